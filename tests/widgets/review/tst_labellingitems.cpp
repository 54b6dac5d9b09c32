#include "currentauthor.h"
#include "evidencepanel.h"
#include "labelleditems.h"
#include "labellingfixture.h"
#include "resulttable.h"
#include "schemedialog.h"
#include "secondpass.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QTableWidget>

using namespace semascope;

namespace {

constexpr auto VictimVariable = "SEMASCOPE_TEST_LABEL_UNTIL_KILLED";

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

class TestLabellingItems : public LabellingFixture
{
    Q_OBJECT

private slots:
    void init() { m_driver.emplace(); }
    void cleanup() { closeWindow(); }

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
    TestLabellingItems test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_labellingitems.moc"
