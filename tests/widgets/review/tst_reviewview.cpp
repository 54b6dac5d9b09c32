#include "capture.h"
#include "labellingfixture.h"
#include "maptraining.h"
#include "precision.h"
#include "resulttable.h"
#include "twospaces.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

using namespace semascope;

class TestReviewView : public LabellingFixture
{
    Q_OBJECT

    Sample draw(int size, const QString &stratifiedBy = {}, bool isBlind = false)
    {
        trigger("drawSample");
        m_driver->find<QSpinBox>("Items")->setValue(size);
        m_driver->find<QComboBox>("Stratify by")->setCurrentText(stratifiedBy);
        m_driver->find<QCheckBox>("Blind")->setChecked(isBlind);
        acceptDialog();
        return SampleStore(m_driver->workspace()).read(m_driver->view().place().option("sample"));
    }

private slots:
    void init() { m_driver.emplace(); }
    void cleanup() { closeWindow(); }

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

    void drawsTheSameFindingsOnTheCommandLine()
    {
        QByteArray text;
        for (int number = 0; number < 40; ++number)
            text += "The goat weighs " + QByteArray::number(90 - number) + " kg. It bleated again at gate " +
                    QByteArray::number(number) + ".\n";
        m_driver->add("goats.txt", text);
        const QMap<QString, QStringList> options{
            {"quantities/goat/mass", {"goat", "--of", "measurements", "--dimension", "mass"}},
            {"presupposition/again", {"again", "--of", "triggers"}}};
        for (const auto &[place, arguments] : options.asKeyValueRange()) {
            m_driver->open(place);
            const Sample inWindow = draw(5);
            QCOMPARE(run("sample draw", QStringList{place, "--size", "5"} + arguments).rows().size(), 5);
            const Sample byCommand = SampleStore(m_driver->workspace()).read(place);
            QCOMPARE(byCommand.place, place);
            for (int index = 0; index < 5; ++index)
                QCOMPARE(byCommand.items[index].card.toJson(), inWindow.items[index].card.toJson());
        }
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
};

QTEST_MAIN(TestReviewView)
#include "tst_reviewview.moc"
