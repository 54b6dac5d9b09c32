#include "driver.h"
#include "leftout.h"
#include "resulttable.h"
#include "shadedlist.h"
#include "toyprose.h"

#include <QAbstractItemModelTester>
#include <QDialog>
#include <QLabel>
#include <QPushButton>

using namespace semascope;

class TestFluencyView : public QObject
{
    Q_OBJECT

    static void trainInTheWindow(test::Driver &driver)
    {
        driver.open("fluency?copies=10");
        QVERIFY(driver.view().message().contains("no language model"));
        driver.click(driver.view().findChildren<QPushButton *>().last());
        driver.find<QDialog>()->accept();
        driver.wait();
        driver.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&driver.window()));
    }

    static qint64 triggers(test::Driver &driver)
    {
        return driver.workspace().database().integer(
            "SELECT count(*) FROM trigger_occurrences WHERE word = 'again'");
    }

private slots:
    void leavesOutBoilerplateAndUndoesIt()
    {
        test::Driver driver;
        const Resource notes = driver.add("notes.jsonl", test::fieldNotes());
        trainInTheWindow(driver);
        auto *list = driver.find<fluency::ShadedList>();
        const QAbstractItemModelTester tester(list->model());
        QVERIFY(list->currentIndex().data().toString().startsWith(test::ToyJunk));
        QCOMPARE(driver.highlighted(0), test::ToyJunk);
        QCOMPARE(triggers(driver), 12);

        list->setFocus();
        driver.press(Qt::Key_W);
        QCOMPARE(list->currentIndex().row(), 1);
        QVERIFY(driver.find<QLabel>("amounts")->text().contains("Boilerplate: 12. Junk: 0."));

        driver.click(driver.find<QPushButton>("leaveOut"));
        QTRY_COMPARE(triggers(driver), 0);
        driver.go("fluency?show=left-out");
        QCOMPARE(list->model()->rowCount(), 1);
        QCOMPARE(driver.evidence().list().count, 12);

        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE(triggers(driver), 12);
        QVERIFY(LeftOut::of(driver.workspace(), notes.id)->entries().empty());
        QCOMPARE(driver.failures(), QStringList());
    }

    void showsTheRoundsAndScoresOwnText()
    {
        test::Driver driver;
        driver.add("notes.jsonl", test::fieldNotes(), {{"no-parse", "yes"}});
        trainInTheWindow(driver);
        driver.go("fluency?tab=rounds");
        QVERIFY(driver.find<QLabel>("headline")->text().contains("lower"));
        QVERIFY(driver.find<ResultTable>("Rounds")->model()->rowCount() > 0);
        QVERIFY(driver.evidence().rowCount() > 0);

        driver.go("fluency?tab=text&text=The otter hides. <b>Bees</b> rest.");
        auto *list = driver.find<fluency::ShadedList>();
        QVERIFY(
            list->model()->index(0, 0).data(Qt::AccessibleDescriptionRole).toString().contains("Refining"));
        driver.click(driver.find<QPushButton>("draw"));
        QVERIFY(list->model()->rowCount() >= 3);
        driver.go("fluency/zebra");
        QVERIFY(driver.find<QLabel>("count")->text().contains("no such"));
    }

    void theCommandsAgree()
    {
        test::Driver driver;
        driver.add("notes.jsonl", test::fieldNotes());
        const QString path = driver.workspace().file().path;
        const auto run = [&path](const QString &command, const QStringList &more = {},
                                 const QByteArray &input = {}) {
            return test::runCli(QStringList{"fluency", command, path, "--json"} + more, input);
        };
        QCOMPARE(run("score", {"-"}).status, 1);
        const QList<QJsonObject> trained = run("train").rows();
        QVERIFY(trained.first()["reduction"].toDouble() > 0);
        QCOMPARE(run("eval").rows(), trained);
        QCOMPARE(run("rounds").rows().size(), trained.first()["rounds"].toInt());
        QCOMPARE(run("eval", {"--on", "notes"}).rows().first()["sentences"], 1813);
        QCOMPARE(run("sample", {"--count", "3"}).rows().size(), 3);

        const auto scores =
            run("score", {"-"}, "The bat soon rests in the cave.\r\n\r\nCave the in rests soon bat the.")
                .rows();
        QCOMPARE(scores.last()["line"], 3);
        QVERIFY(scores.first()["log_probability"].toDouble() > scores.last()["log_probability"].toDouble());

        QCOMPARE(run("rank", {"--show", "junk"}).rows().first()["text"], test::ToyJunk);
        QCOMPARE(run("leave-out", {"--copies", "1"}).status, 2);
        QCOMPARE(run("leave-out", {"--copies", "10"}).rows().first()["sentences"], 12);
        QCOMPARE(triggers(driver), 0);
        QCOMPARE(run("put-back").rows().first()["put_back"], 13);
        QCOMPARE(triggers(driver), 12);
    }
};

QTEST_MAIN(TestFluencyView)
#include "tst_fluencyview.moc"
