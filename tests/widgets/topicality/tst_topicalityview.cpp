#include "chart.h"
#include "driver.h"
#include "resulttable.h"
#include "toyprose.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>

using namespace semascope;

class TestTopicalityView : public QObject
{
    Q_OBJECT

    static void addNotes(test::Driver &driver)
    {
        driver.add("general.jsonl", test::generalNotes(), {{"no-parse", "yes"}});
        driver.add("jaguars.jsonl", test::jaguarNotes(), {{"no-parse", "yes"}});
    }

private slots:
    void savesTheAnimalWithoutTheCar()
    {
        test::Driver driver;
        addNotes(driver);
        driver.open("topicality");
        QCOMPARE(driver.place(), "topicality/jaguar");
        auto *documents = driver.find<ResultTable>("Documents");
        QVERIFY(documents->cell(0, 0).toString().startsWith("Cat"));
        QVERIFY(driver.find<QLabel>("coreWords")->text().contains("jungle"));
        QCOMPARE(driver.highlighted(0), "Jaguar");
        QVERIFY(driver.evidence().item(0).evidence.highlights.size() > 1);

        documents->setFocus();
        driver.press(Qt::Key_W);
        QCOMPARE(documents->chosenRow(), 1);
        QCOMPARE(documents->cell(0, 2), "rest, marked");

        driver.click(driver.find<QPushButton>("saveCore"));
        driver.find<QDialog>()->accept();
        driver.wait();
        QCOMPARE(driver.workspace().require("jaguar, core").items, 15);

        driver.go("topicality/jaguar?marked=wrong");
        QCOMPARE(documents->model()->rowCount(), 1);
        driver.go("topicality/jaguar?towards=engine wheels");
        QVERIFY(documents->cell(0, 0).toString().startsWith("Car"));
        QCOMPARE(driver.failures(), QStringList());
    }

    void keywordsLeadToTheirLines()
    {
        test::Driver driver;
        addNotes(driver);
        driver.open("topicality?in=jaguars&against=general&tab=keywords");
        auto *keywords = driver.find<ResultTable>("Keywords");
        QCOMPARE(keywords->cell(0, 0), "jaguar");
        QCOMPARE(driver.evidence().list().count, 40);
        QVERIFY(driver.view().figure().paint && driver.view().table());

        driver.go("topicality?in=jaguars&tab=keywords&by=avoided");
        QCOMPARE(driver.highlighted(0), "weather");
        driver.go("topicality?in=jaguars&tab=test");
        QCOMPARE(driver.find<ResultTable>("Methods")->model()->rowCount(), 3);
    }

    void saysWhatIsWrong()
    {
        test::Driver driver;
        driver.open("topicality");
        QVERIFY(driver.view().message().contains("no text"));
        addNotes(driver);
        driver.open("topicality/zebra");
        QVERIFY(driver.view().message().contains("Nothing was found"));
        driver.go("topicality?in=jaguars&against=jaguars");
        QVERIFY(driver.view().message().contains("no text outside"));
    }

    void theCommandsAgree()
    {
        test::Driver driver;
        addNotes(driver);
        const QString path = driver.workspace().file().path;
        const auto ranked = test::runCli({"topic", path, "jaguars", "--against", "general", "--save", "cats",
                                          "--core", "16", "--json"})
                                .rows();
        QCOMPARE(ranked.size(), 40);
        QVERIFY(ranked[15]["document"].toString().startsWith("Cat"));
        QVERIFY(ranked[0]["score"].toDouble() > ranked[39]["score"].toDouble());
        QCOMPARE(test::runCli({"keywords", path, "--hits", "jaguar", "--limit", "3", "--json"}).rows().size(),
                 3);
        QCOMPARE(test::runCli({"topic", "eval", path, "cats", "--noise", "general", "--json"})
                     .rows()
                     .first()["precision"],
                 1);
        QCOMPARE(test::runCli({"topic", path}).status, 2);
        QCOMPARE(test::runCli({"topic", path, "jaguars", "--against", "nothing"}).status, 1);
    }
};

QTEST_MAIN(TestTopicalityView)
#include "tst_topicalityview.moc"
