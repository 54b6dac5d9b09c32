#include "capture.h"
#include "currentauthor.h"
#include "driver.h"
#include "evidencepanel.h"
#include "formdialog.h"
#include "labelleditems.h"
#include "maptraining.h"
#include "precision.h"
#include "resulttable.h"
#include "schemedialog.h"
#include "secondpass.h"
#include "twospaces.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QProcess>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>

using namespace semascope;

namespace {

constexpr auto Farm =
    "The goat weighs 40 kg. A goat weighed 55 kg. The old goat weighs 900 kg. The horse weighs 500 kg. "
    "They keep animals such as goats, sheep and horses. Farmers use tools such as rakes and spades.";
constexpr auto VictimVariable = "SEMASCOPE_TEST_LABEL_UNTIL_KILLED";

QByteArray owls(int count, const QByteArray &verb = "hooted")
{
    QByteArray text;
    for (int number = 0; number < count; ++number)
        text += "The owl " + verb + " at barn " + QByteArray::number(number) + ".\n";
    return text;
}

/// Presses W without pause, and prints each item as soon as the window shows its label.
int labelUntilKilled(const QString &path)
{
    test::Driver driver;
    driver.open();
    driver.window().open(WorkspaceFile::at(path), Place::parse("concordance/owl?tab=frequency&marked=none"));
    driver.wait();
    const EvidenceModel &model = driver.evidence();
    int printed = 0;
    QObject::connect(&model, &EvidenceModel::dataChanged, &model, [&] {
        for (; printed < model.rowCount() && model.item(printed).verdict == Verdict::Wrong; ++printed)
            QTextStream(stdout) << model.item(printed).evidence.target.item << '\n';
    });
    driver.window().evidencePanel().setFocus();
    for (int presses = 0; presses < 2000; ++presses) {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_W);
        QTest::qWait(10);
    }
    return 1;
}

} // namespace

class TestReviewView : public QObject
{
    Q_OBJECT

    std::optional<test::Driver> m_driver;

    QString text(const QString &name) const { return m_driver->find<QLabel>(name)->text(); }
    const EvidenceModel::Item &item(int row = 0) const
    {
        if (row >= m_driver->evidence().rowCount())
            throw Failure("The evidence has no such item at " + m_driver->place());
        return m_driver->evidence().item(row);
    }
    qint64 evidenceCount() const { return m_driver->evidence().list().count; }

    void trigger(const QString &action)
    {
        m_driver->window().findChild<QAction *>(action)->trigger();
        m_driver->wait();
    }

    void focusEvidence()
    {
        m_driver->window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&m_driver->window()));
        m_driver->press(Qt::Key_E, Qt::ControlModifier);
    }

    template <typename Dialog = FormDialog>
    void acceptDialog()
    {
        m_driver->find<Dialog>()->accept();
        m_driver->wait();
        focusEvidence();
    }

    Sample draw(int size, const QString &stratifiedBy = {}, bool isBlind = false)
    {
        trigger("drawSample");
        m_driver->find<QSpinBox>("Items")->setValue(size);
        m_driver->find<QComboBox>("Stratify by")->setCurrentText(stratifiedBy);
        m_driver->find<QCheckBox>("Blind")->setChecked(isBlind);
        acceptDialog();
        return SampleStore(m_driver->workspace()).read(m_driver->view().place().option("sample"));
    }

    test::ProgramResult run(const QString &command, const QStringList &arguments = {})
    {
        return test::runCli(command.split(' ') + QStringList{m_driver->workspace().file().path, "--json"} +
                            arguments);
    }

private slots:
    void init() { m_driver.emplace(); }

    void cleanup()
    {
        const QStringList failures = m_driver->failures();
        m_driver.reset();
        QCOMPARE(failures, QStringList());
    }

    void labelsWithASchemeOneKeyEach()
    {
        m_driver->add("owls.txt", owls(4));
        m_driver->open("concordance/owl?tab=frequency");
        trigger("editSchemes");
        auto *categories = m_driver->find<QTableWidget>("Categories");
        categories->item(0, 0)->setText("name");
        categories->item(1, 0)->setText("idiom");
        qobject_cast<QComboBox *>(categories->cellWidget(1, 2))->setCurrentIndex(int(Verdict::Wrong));
        m_driver->click(m_driver->find<QPushButton>("newScheme"));
        m_driver->find<QLineEdit>("Name")->setText("fluency");
        m_driver->find<QComboBox>("An item takes")->setCurrentIndex(int(LabelScheme::Type::Scale));
        acceptDialog<review::SchemeDialog>();

        m_driver->press(Qt::Key_1);
        m_driver->press(Qt::Key_1);
        // Undoing comes back to the item.
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        m_driver->press(Qt::Key_2);
        m_driver->find<QComboBox>("scheme")->setCurrentText("fluency");
        m_driver->wait();
        m_driver->press(Qt::Key_4);
        QCOMPARE(item(0).labels, (ItemLabels{{"category:error", "name"}}));
        QCOMPARE(item(1).labels, (ItemLabels{{"category:error", "idiom"}, {"verdict", "wrong"}}));
        QCOMPARE(item(2).labels, (ItemLabels{{"scale:fluency", "4"}}));

        auto *filter = m_driver->find<QComboBox>("marked");
        filter->setCurrentText("error: idiom");
        emit filter->activated(filter->currentIndex());
        m_driver->wait();
        QCOMPARE(evidenceCount(), 1);
        QVERIFY(item().evidence.text.contains("barn 1"));
    }

    void takesSeveralCategoriesAndWideScales()
    {
        m_driver->add("owls.txt", owls(3));
        QCOMPARE(run("scheme set", {"use", "literal", "comic", "--several", "--keys", "l,c"}).status, 0);
        QCOMPARE(run("scheme set", {"joy", "--scale=-100..100"}).status, 0);
        m_driver->open("concordance/owl?tab=frequency");
        focusEvidence();
        m_driver->press(Qt::Key_C);
        m_driver->press(Qt::Key_L);
        m_driver->find<QComboBox>("scheme")->setCurrentText("joy");
        m_driver->wait();
        m_driver->press(Qt::Key_S);
        for (const char *number : {"-35", "80"}) {
            QTest::keyClicks(QApplication::focusWidget(), number);
            m_driver->press(Qt::Key_Return);
        }
        QCOMPARE(item(0).labels, (ItemLabels{{"category:use", "literal; comic"}, {"scale:joy", "-35"}}));
        QCOMPARE(item(1).labels, (ItemLabels{{"scale:joy", "80"}}));
    }

    void asksForTheNameOnce()
    {
        m_driver->add("owls.txt", owls(3));
        m_driver->open("concordance/owl");
        m_driver->window().attendToUser();
        focusEvidence();
        m_driver->press(Qt::Key_R);
        LabelStore store(m_driver->workspace());
        QCOMPARE(store.labels().size(), 1);
        m_driver->find<QLineEdit>("Name")->setText("Ada");
        acceptDialog();
        QCOMPARE(store.authors(), (QList<LabelAuthor>{{currentAuthor().id, "Ada"}}));
        m_driver->press(Qt::Key_R);
        QCOMPARE(store.labels().size(), 2);
        VERIFY_FAILS_WITH("No such widget", m_driver->find<FormDialog>());
    }

    void keepsLabelsOfEveryKindWhileTheCorpusIsAway()
    {
        const Resource farm = m_driver->add("farm.txt", Farm);
        m_driver->open();
        const QStringList places{"quantities/goat/mass", "quantities/goat/mass?versus=horse",
                                 "taxonomy/goat/animal", "concordance/rakes", "documents"};
        QList<LabelTarget> targets;
        for (const QString &place : places) {
            m_driver->go(place);
            targets << item().evidence.target;
            focusEvidence();
            m_driver->press(Qt::Key_R);
        }
        m_driver->go("concordance/rakes");
        m_driver->press(Qt::Key_T, Qt::ControlModifier);
        auto *passage = m_driver->find<QDialog>();
        auto *treeLabels = passage->findChild<EvidencePanel *>();
        targets << treeLabels->model().item(0).evidence.target;
        treeLabels->actions().constFirst()->trigger();
        passage->close();
        m_driver->wait();

        QStringList kinds;
        std::ranges::transform(targets, std::back_inserter(kinds), &LabelTarget::kind);
        QCOMPARE(kinds, (QStringList{"measurement", "comparison", "edge", "line", "document", "tree"}));
        const auto goneCount = [&] {
            LabelledItemFinder finder(m_driver->workspace());
            return std::ranges::count_if(targets,
                                         [&](const LabelTarget &target) { return finder.isGone(target); });
        };
        QCOMPARE(goneCount(), 0);
        m_driver->workspace().remove(farm);
        QCOMPARE(goneCount(), targets.size());

        m_driver->add("again.txt", Farm);
        m_driver->open();
        m_driver->window().session().extractAgain();
        m_driver->wait();
        QCOMPARE(run("taxonomy train").status, 0);
        m_driver->open();
        QCOMPARE(goneCount(), 0);
        for (const QString &place : places) {
            m_driver->go(place);
            QVERIFY2(item().verdict == Verdict::Right, qPrintable(place));
        }
        m_driver->go("concordance/label:tree=right");
        QCOMPARE(m_driver->highlighted(0), "Farmers use tools such as rakes and spades.");
    }

    void filtersEachView()
    {
        m_driver->add("farm.txt", Farm);
        m_driver->add("owls.txt", owls(2));
        m_driver->open("quantities/goat/mass");
        focusEvidence();
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_Down, Qt::Key_W})
            m_driver->press(key);
        for (const auto &[filter, expected] :
             {std::pair("right", "40 kg"), {"none", "55 kg"}, {"wrong", "900 kg"}}) {
            m_driver->go(QString("quantities/goat/mass?marked=") + filter);
            QCOMPARE(evidenceCount(), 1);
            QCOMPARE(m_driver->highlighted(0), expected);
        }

        m_driver->go("taxonomy/rake/tool");
        focusEvidence();
        m_driver->press(Qt::Key_W);
        m_driver->go("taxonomy/goat?marked=wrong");
        QCOMPARE(m_driver->find<ResultTable>("Edges to look at")->table().rows.size(), 1);
        QCOMPARE(m_driver->find<ResultTable>("Edges to look at")->cell(0, 0), "rake → tool");

        m_driver->go("documents/owls");
        focusEvidence();
        m_driver->press(Qt::Key_W);
        m_driver->go("documents?marked=wrong");
        QVERIFY(text("summary").startsWith("1 of 2"));
    }

    void samplesNeighboursWhoseLabelsOutliveTraining()
    {
        const test::TwoSpaces files(0.9F);
        m_driver->add("a.vec", files.source);
        m_driver->add("b.vec", files.target);
        const auto train = [&](const QString &name) {
            Progress progress;
            mapping::trainMapping(m_driver->workspace(),
                                  {name,
                                   "a",
                                   "b",
                                   m_driver->scratch().write("train.tsv", files.training),
                                   m_driver->scratch().write("test.tsv", files.test),
                                   0,
                                   {}},
                                  progress);
        };
        train("first");
        m_driver->open("mapping");
        const Sample sample = draw(10, "outcome", true);
        QCOMPARE(sample.population(), 40);
        QVERIFY(item().evidence.remark.isEmpty() && !item().evidence.isGone);
        m_driver->press(Qt::Key_W);

        train("second");
        const LabelTarget &target = sample.items[0].card.target;
        m_driver->open("mapping/" + target.terms().first() + "?model=second&marked=wrong");
        QCOMPARE(evidenceCount(), 1);
        QCOMPARE(item().evidence.target, target);
    }

    void reviewsAStratifiedSampleBlind()
    {
        m_driver->add("many.txt", owls(30));
        const Resource few = m_driver->add("few.txt", owls(10, "slept"));
        m_driver->open("concordance/owl?sort=1R");
        const Sample sample = draw(4, "corpus", true);
        QCOMPARE(sample.strata, (QMap<QString, qint64>{{"few", 10}, {"many", 30}}));
        LabelStore(m_driver->workspace())
            .set({Label::verdict(sample.items[1].card.target, Verdict::Wrong)}, {"2", "Ben"});

        for (const Sample::Item &next : sample.items) {
            QCOMPARE(item().evidence.target, next.card.target);
            QVERIFY(item().evidence.source.isEmpty() && item().verdict == Verdict::None);
            QVERIFY(text("precision").contains("when you have labelled"));
            m_driver->press(next.stratum == "few" ? Qt::Key_W : Qt::Key_R);
        }
        QVERIFY2(text("precision").startsWith("Precision 75.0% (95% interval 30.1% to 95.4%)"),
                 qPrintable(text("precision")));
        m_driver->find<QWidget>("Item under review")->setFocus();
        m_driver->press(Qt::Key_Left);
        QVERIFY(text("position").startsWith("Item 3 of 4"));
        m_driver->find<ResultTable>("Results")->chooseRow(0);
        m_driver->wait();
        QCOMPARE(evidenceCount(), 4);
        QVERIFY(item().evidence.text.contains("slept"));

        const QList<QJsonObject> again =
            run("sample draw", {"again", "owl", "--size", "4", "--by", "corpus"}).rows();
        QCOMPARE(again.size(), 4);
        for (int number = 0; number < again.size(); ++number)
            QCOMPARE(again[number]["text"], sample.items[number].card.text);

        m_driver->workspace().remove(few);
        m_driver->open("review?sample=again&marked=wrong");
        QVERIFY(item().evidence.isGone && item().verdict == Verdict::Wrong);
    }

    void samplesEdgesAndMeasurementsAlikeAfterLabelling()
    {
        m_driver->add("farm.txt", Farm);
        m_driver->open();
        for (const char *place : {"taxonomy/goat", "quantities/goat/mass"}) {
            m_driver->go(place);
            const Sample first = draw(2);
            m_driver->press(Qt::Key_W);
            m_driver->press(Qt::Key_Z, Qt::ControlModifier);
            QVERIFY(text("position").startsWith("Item 1 of 2 · 0"));
            m_driver->press(Qt::Key_W);
            m_driver->go(place);
            const Sample second = draw(2);
            QCOMPARE(second.population(), first.population());
            QCOMPARE(second.items[0].card.target, first.items[0].card.target);
            QVERIFY(text("position").startsWith("Item 2 of 2 · 1"));
        }
    }

    void keepsBookmarksAndOpensOnThem()
    {
        m_driver->add("owls.txt", owls(2));
        m_driver->open("concordance/barn?sort=1L");
        m_driver->press(Qt::Key_B, Qt::ControlModifier);
        acceptDialog();
        QCOMPARE(run("bookmark add", {"concordance/owl", "--note", "Start here", "--open-first"}).status, 0);
        m_driver->open();
        QCOMPARE(m_driver->find<QListWidget>("Bookmarks")->count(), 2);
        m_driver->click(m_driver->find<QPushButton>("Down"));
        QCOMPARE(run("bookmark list").rows().value(0)["note"], "Start here");
        m_driver->click(m_driver->find<QPushButton>("Go There"));
        QCOMPARE(m_driver->place(), "concordance/barn?sort=1L");

        QCOMPARE(run("bookmark remove", {"concordance/owl"}).status, 0);
        m_driver->open();
        QCOMPARE(m_driver->place(), "concordance/barn?sort=1L");
    }

    void copiesAndReports()
    {
        m_driver->add("farm.txt", Farm);
        m_driver->open("quantities/goat/mass");
        focusEvidence();
        m_driver->press(Qt::Key_R);
        m_driver->press(Qt::Key_A, Qt::ControlModifier);
        trigger("gb4e");
        QCOMPARE(QApplication::clipboard()->text().count("\\ex "), 3);
        trigger("copyLatex");
        QVERIFY(QApplication::clipboard()->text().contains("\\toprule"));
        for (const char *action : {"reportFigure", "reportTable", "reportExamples"})
            trigger(action);
        m_driver->go("review?tab=report");
        m_driver->click(m_driver->find<QPushButton>("Remove"));
        QCOMPARE(run("report list").rows().size(), 2);
        m_driver->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(run("report list").rows().value(0)["type"], "figure");

        const QString page = m_driver->scratch().path("report.html");
        QCOMPARE(run("report write", {page}).status, 0);
        const QByteArray html = test::fileContents(page);
        for (const char *part :
             {"data:image/png;base64,iVBOR", "<b>40 kg</b>", "✓ right", "quantities/goat/mass", "farm.txt"})
            QVERIFY2(html.contains(part), part);
        QVERIFY(!QImage::fromData(
                     QByteArray::fromBase64(
                         QString::fromUtf8(html).section("base64,", 1).section('"', 0, 0).toLatin1()))
                     .isNull());
        const QString pdf = m_driver->scratch().path("report.pdf");
        capture(m_driver->window(), m_driver->workspace().file(), Place::parse("review?tab=report"), pdf, {});
        QVERIFY(test::fileContents(pdf).contains("/Subtype /Image"));
    }

    void reviewsOnTheCommandLine()
    {
        m_driver->add("owls.txt", owls(20));
        QCOMPARE(run("scheme set", {"error", "name", "idiom", "--marks", "wrong"}).rows().size(), 2);
        QCOMPARE(run("sample draw", {"s", "owl", "--size", "5"}).rows().size(), 5);
        QCOMPARE(run("sample draw", {"s", "owl"}).status, 1);
        QCOMPARE(run("sample draw", {"t", "owl", "--by", "yeer"}).status, 2);
        QCOMPARE(run("sample label", {"s", "1", "right"}).status, 0);
        QCOMPARE(run("sample label", {"s", "2", "error=idiom", "note=a=b"}).status, 0);
        QCOMPARE(run("sample label", {"s", "3", "right", "error=verb"}).status, 1);
        QCOMPARE(run("sample label", {"s", "6", "right"}).status, 1);
        QCOMPARE(run("sample results", {"s"}).rows().value(0)["estimate"], 0.5);
        QCOMPARE(run("sample items", {"s", "--marked", "wrong"}).rows().value(0)["note"], "a=b");
        QCOMPARE(run("search", {"owl", "--marked", "none", "--count"}).rows().value(0)["count"], 18);
        QVERIFY(
            run("sample examples", {"s", "--style", "linguex"}).output.startsWith("\\ex. The \\textbf{owl}"));
        QCOMPARE(run("report add", {"s"}).rows().size(), 1);
        QCOMPARE(run("sample remove", {"s"}).status, 0);
        QCOMPARE(run("sample list").rows().size(), 0);
    }

    void losesNoShownLabelWhenKilled()
    {
        m_driver->add("owls.txt", owls(600), {{NoParseOption, "true"}});
        for (const int labelsBeforeTheKill : {1, 2, 5, 13, 34}) {
            // A copy, so that no other connection is open when the process dies.
            const WorkspaceFile file = m_driver->workspace().saveCopy(
                m_driver->scratch().path(QString("killed %1.semascope").arg(labelsBeforeTheKill)));
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(VictimVariable, file.path);
            environment.insert("TMPDIR", m_driver->scratch().path({}));
            QProcess victim;
            victim.setProcessEnvironment(environment);
            victim.start(QCoreApplication::applicationFilePath(), {});
            QByteArray shown;
            while (shown.count('\n') < labelsBeforeTheKill && victim.waitForReadyRead(-1))
                shown += victim.readAllStandardOutput();
            victim.kill();
            victim.waitForFinished(-1);
            QCOMPARE(victim.exitStatus(), QProcess::CrashExit);

            QStringList items =
                QString::fromUtf8(shown + victim.readAllStandardOutput()).remove('\r').split('\n');
            items.removeLast();
            QVERIFY(items.size() >= labelsBeforeTheKill);
            Workspace workspace(file);
            workspace.checkIntegrity();
            for (const QString &shownItem : std::as_const(items))
                QCOMPARE(LabelStore(workspace).verdict({"line", shownItem}), Verdict::Wrong);
        }
    }
};

int main(int argc, char **argv)
{
    const QApplication application(argc, argv);
    if (qEnvironmentVariableIsSet(VictimVariable))
        return labelUntilKilled(qEnvironmentVariable(VictimVariable));
    TestReviewView test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_reviewview.moc"
