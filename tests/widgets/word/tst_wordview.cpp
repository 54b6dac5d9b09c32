#include "barsmark.h"
#include "driver.h"
#include "linkbutton.h"
#include "mealsandtools.h"
#include "resulttable.h"

#include <QCheckBox>
#include <QJsonArray>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

using namespace semascope;
using word::Mark;

class TestWordView : public QObject
{
    Q_OBJECT

    static void addAnimals(test::Driver &driver)
    {
        driver.add(
            "animals.txt",
            "The lion weighs 190 kg. The tiger weighs 220 kg. The mouse weighs 20 g. The rat weighs 300 g. "
            "A lion weighs 150 kg. The lion roared again. The leopard slept.\n");
        driver.add("kinds.tsv",
                   "hyponym\thypernym\nlion\tcat\ntiger\tcat\nleopard\tcat\nmouse\trodent\nrat\trodent\n"
                   "vole\trodent\ncat\tanimal\nrodent\tanimal\n");
    }

    static void addVectors(test::Driver &driver)
    {
        driver.add("words.vec", "4 3\nlion 1 0.1 0\ntiger 0.9 0.2 0\nmouse 0 1 0.1\nrat 0 0.9 0.3\n");
    }

    static QString textOf(const test::Driver &driver, int row)
    {
        return driver.evidence().index(row, 0).data().toString();
    }

    static bool has(const test::Driver &driver, const QString &key)
    {
        return driver.view().findChild<Mark *>(key) != nullptr;
    }

    static void markCurrentItemWrong(test::Driver &driver, int row)
    {
        driver.press(Qt::Key_E, Qt::ControlModifier);
        for (int step = 0; step < row; ++step)
            driver.press(Qt::Key_Down);
        driver.press(Qt::Key_W);
    }

private slots:
    void asksForDataWhenThereIsNone()
    {
        test::Driver driver;
        driver.open("word");
        QVERIFY(driver.view().message().contains("Add texts"));
    }

    void showsEveryPartWithItsEvidence()
    {
        test::Driver driver;
        addAnimals(driver);
        addVectors(driver);
        driver.open("word/lion");
        QVERIFY(driver.find<QLabel>("frequency")->text().startsWith("3 time"));
        QVERIFY(driver.evidence().rowCount() > 0);

        auto *mass = driver.find<word::BarsMark>("mass:lion");
        driver.click(mass, {5, 5});
        QCOMPARE(driver.evidence().rowCount(), 2);
        driver.click(driver.find<Mark>("near:lion:tiger"));
        QVERIFY(textOf(driver, 0).contains("is used like"));
        QCOMPARE(driver.place(), "word/lion?at=near:lion:tiger");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.place(), "word/tiger");
        driver.press(Qt::Key_Left, Qt::AltModifier);
        QVERIFY(driver.find<Mark>("near:lion:tiger")->isChecked());

        driver.search("roared");
        QVERIFY(driver.find<QLabel>("subtitle")->text().contains("roar"));
        driver.click(driver.find<Mark>("trigger:roar:again"));
        QCOMPARE(driver.highlighted(0), "again");

        for (const auto &[heading, view] :
             {std::pair("Frequency", "concordance"), std::pair("Quantities", "quantities"),
              std::pair("Taxonomy", "taxonomy"), std::pair("Triggers", "presupposition")}) {
            driver.go("word/lion");
            driver.click(driver.find<word::LinkButton>(heading));
            QVERIFY2(driver.place().startsWith(view), heading);
        }
        QCOMPARE(driver.failures(), QStringList());
    }

    void makesDoWithOneSortOfData()
    {
        test::Driver driver;
        addVectors(driver);
        driver.open("word");
        QCOMPARE(driver.place(), "word/lion");
        QVERIFY(driver.find<Mark>("near:lion:tiger")->isChecked());
        driver.search("[<b>");
        QCOMPARE(driver.view().message(), QString());
        QCOMPARE(driver.failures(), QStringList());
    }

    void sketchesLabelsAndCompares()
    {
        test::Driver driver;
        driver.add("meals.conllu", test::mealsAndTools());
        driver.open("word/hammer");
        driver.click(driver.find<Mark>("obj-of:hammer:forge"));
        driver.press(Qt::Key_Down);
        QCOMPARE(driver.place(), "word/hammer?at=obj-of:hammer:grip");

        driver.click(driver.find<Mark>("obj-of:hammer:eat"));
        QCOMPARE(driver.evidence().rowCount(), 2);
        QCOMPARE(driver.highlighted(1), "eat");
        markCurrentItemWrong(driver, 1);
        QVERIFY(!has(driver, "obj-of:hammer:eat"));
        QCOMPARE(driver.evidence().rowCount(), 2);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(has(driver, "obj-of:hammer:eat"));

        auto *versus = driver.find<QLineEdit>("versus");
        driver.click(versus);
        QTest::keyClicks(versus, "apple");
        driver.press(Qt::Key_Return);
        QCOMPARE(driver.place(), "word/hammer?versus=apple");
        QVERIFY(has(driver, "obj-of:hammer:peel"));
        driver.click(driver.find<word::LinkButton>("obj-of"));
        QCOMPARE(driver.find<ResultTable>()->table().rows.size(), 12);
        QCOMPARE(driver.failures(), QStringList());
    }

    void trainsAModelAndShowsItsOpinions()
    {
        test::Driver driver;
        driver.add("meals.conllu", test::mealsAndTools());
        driver.open("word/eat");
        QVERIFY(!has(driver, "unseen:obj:eat:fig"));
        driver.click(driver.find<QToolButton>("model"));
        driver.find<QCheckBox>("form")->setChecked(false);
        driver.click(driver.find<QPushButton>("heldOut"));
        QVERIFY(!driver.find<ResultTable>("Figures")->table().rows.isEmpty());
        driver.click(driver.find<QPushButton>("train"));
        QCOMPARE(driver.workspace().require("preferences").settings["features"].toArray().size(), 4);

        QVERIFY(has(driver, "odd:obj:eat:hammer"));
        driver.click(driver.find<Mark>("unseen:obj:eat:fig"));
        QCOMPARE(textOf(driver, 0).left(7), "eat fig");
        QVERIFY(driver.evidence().rowCount() > 1);
        QCOMPARE(driver.failures(), QStringList());
    }

    void marksEstimatesAndHeedsLabelsOnTheirWords()
    {
        test::Driver driver;
        addAnimals(driver);
        driver.open("word/leopard");
        QVERIFY(driver.find<Mark>("mass:leopard")->accessibleName().contains("estimated"));

        driver.go("quantities/leopard/mass");
        const QString before = driver.find<QLabel>("estimate")->text();
        QVERIFY(before.startsWith("Estimated, not measured"));
        const QString first = driver.highlighted(0);
        QVERIFY(first == "lion" || first == "tiger");
        markCurrentItemWrong(driver, 0);
        QVERIFY(driver.find<QLabel>("estimate")->text() != before);
        QVERIFY(driver.find<ResultTable>()->cell(0, 0) != first);
        QCOMPARE(driver.failures(), QStringList());
    }

    void estimatesOnTheCommandLine()
    {
        test::Driver driver;
        addAnimals(driver);
        const QString path = driver.workspace().file().path;
        const QJsonObject leopard =
            test::runCli({"quantity", "show", path, "leopard", "mass", "--json"}).rows().value(0);
        QVERIFY(leopard["estimated"].toBool() && leopard["count"] == 0);
        QVERIFY(leopard["median"].toDouble() > 150 && leopard["median"].toDouble() < 220);
        QVERIFY(leopard["rests_on"].toArray().contains("tiger"));
        const QJsonObject lion = test::runCli({"quantity", "show", path, "lion", "--json"}).rows().value(0);
        QVERIFY(lion["estimated"] == false && lion["median"] == 170);
        QVERIFY(test::runCli({"quantity", "show", path, "unicorn", "mass", "--json"}).rows().isEmpty());

        const QStringList compare{"quantity", "compare", path, "-", "--dimension", "mass", "--json"};
        const QJsonObject guessed = test::runCli(compare, "vole\tlion\n").rows().value(0);
        QVERIFY(guessed["answer"] == "less" && guessed["first_estimated"] == true &&
                guessed["second_estimated"] == false);
        QVERIFY(test::runCli(compare + QStringList{"--estimates", "none"}, "vole\tlion\n")
                    .rows()
                    .value(0)["answer"]
                    .isNull());
        const QString pairs = driver.scratch().write("pairs.txt", "leopard vole\nlion rat\nunicorn rat\n");
        const QJsonObject figures =
            test::runCli({"quantity", "eval", path, pairs, "--dimension", "mass", "--json"}).rows().value(0);
        QVERIFY(figures["answered"] == 2 && figures["right"] == 2);

        const QByteArray profile = test::runCli({"word", "profile", path, "lion"}).output;
        QVERIFY(profile.contains("hypernym") && profile.contains("quantity") &&
                profile.contains("dispersion"));
    }

    void sketchesAndScoresOnTheCommandLine()
    {
        test::Driver driver;
        driver.add("meals.conllu", test::mealsAndTools());
        const QString path = driver.workspace().file().path;
        QCOMPARE(test::runCli({"word", "sketch", path, "hammers", "--json"}).rows().size(), 9);
        QCOMPARE(test::runCli({"word", "evidence", path, "hammer", "amod", "rusty", "--json"}).rows().size(),
                 7);

        const QStringList score{"preferences", "score", path, "-", "--relation", "obj", "--json"};
        QCOMPARE(test::runCli(score, "eat\tfig\n").status, 1);
        QCOMPARE(test::runCli({"preferences", "train", path, "--without", "colour"}).status, 2);
        QCOMPARE(test::runCli({"preferences", "train", path}).status, 0);
        const QList<QJsonObject> rows =
            test::runCli(score, "Eat\tfig\neat\taxe\neat\tunicorn\nEat\tfig\n").rows();
        QCOMPARE(rows.size(), 4);
        QVERIFY(rows[0]["head"] == "Eat" && rows[0]["pmi"].isNull() && rows[0] == rows[3]);
        QVERIFY(rows[0]["score"].toDouble() > rows[1]["score"].toDouble() && rows[2]["score"].isNull());
        QCOMPARE(test::runCli({"word", "plausible", path, "eat", "--json"}).rows().value(0)["partner"],
                 "fig");
    }
};

QTEST_MAIN(TestWordView)
#include "tst_wordview.moc"
