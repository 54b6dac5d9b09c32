#include "addparalleldialog.h"
#include "alignmentdiagram.h"
#include "analyses.h"
#include "chart.h"
#include "driver.h"
#include "formdialog.h"
#include "pairlinetable.h"
#include "pairsimporter.h"
#include "resulttable.h"
#include "toyparallel.h"
#include "verdictcolumn.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

using namespace semascope;
using namespace semascope::translation;

class TestTranslationView : public QObject
{
    Q_OBJECT

private slots:
    void takesOnlyFilesThatArePlainlyParallel_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("kind");
        const auto row = [](const char *name, const QByteArray &contents, const QString &kind) {
            QTest::newRow(name) << name << contents << kind;
        };
        const QByteArray sentences =
            "The old bridge is shut today.\tLe vieux pont est fermé aujourd'hui.\nWe shall take the ferry instead.\tNous prendrons plutôt le bac.\n";
        row("bars.txt", "a cat ||| un chat\n", "parallel");
        row("memory.xml", "<?xml version='1.0'?><tmx><body/></tmx>", "parallel");
        row("linked.tsv", "a cat\tun chat\t0-0 1-1\n", "parallel");
        row("news.en-fr.tsv", sentences, "parallel");
        row("named.tsv", "English\tFrench\n" + sentences, "parallel");
        row("unnamed.tsv", sentences, "corpus");
        row("news-en-fr.tsv", "title\ttext\nBridge\tThe old bridge is shut today, and we take the ferry.\n",
            "corpus");
        row("dated.tsv",
            "source\ttext\tdate\nTimes\tThe old bridge is shut today, and we take the ferry.\t2019-05\n",
            "corpus");
        row("prose.txt",
            "Yes, the old bridge is shut.\nNo, we shall not swim ||| today.\nWell, that is that.\n",
            "corpus");
        row("en-fr.txt", "cat chat\ndog chien\n", "pairs");
        row("words.tsv", "english\tfrench\ncat\tchat\ndog\tchien\n", "pairs");
    }

    void takesOnlyFilesThatArePlainlyParallel()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, contents);
        QFETCH(QString, kind);
        const test::Scratch scratch;
        QCOMPARE(detectImporter(scratch.write(name, contents)).kind(), kind);
    }

    void addsTwoFilesAndLabelsTheirLinks()
    {
        test::Driver driver;
        QByteArray sides[2];
        for (const QString &line : QString(test::toyParallel(false)).split('\n', Qt::SkipEmptyParts)) {
            sides[0] += line.section("|||", 0, 0).toUtf8() + '\n';
            sides[1] += line.section("|||", 1).toUtf8() + '\n';
        }
        driver.open("translation");
        QVERIFY(driver.view().message().contains("no translations"));
        const QList<QPushButton *> buttons = driver.view().findChildren<QPushButton *>();
        driver.click(*std::ranges::find_if(buttons, &QPushButton::isVisible));
        driver.find<QLineEdit>("source")->setText(driver.scratch().write("toy.en", sides[0]));
        driver.wait();
        QVERIFY(!driver.find<QPushButton>("add")->isEnabled());
        driver.find<QLineEdit>("target")->setText(driver.scratch().write("toy.fr", sides[1]));
        driver.wait();
        driver.click(driver.find<QPushButton>("add"));
        QVERIFY(driver.evidence().rowCount() > 0);

        driver.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&driver.window()));
        driver.search("yellow");
        auto *lines = driver.find<PairLineTable>();
        const QAbstractItemModelTester tester(lines->model());
        QVERIFY(driver.find<QLabel>("summary")->text().startsWith("18 hit"));
        QCOMPARE(driver.evidence().item(0).evidence.remark, "yellow → jaune");
        driver.press(Qt::Key_W);
        QCOMPARE(lines->currentIndex().row(), 1);
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(lines->currentIndex().row(), 0);
        driver.press(Qt::Key_W);
        QCOMPARE(lines->currentIndex().row(), 1);
        lines->chooseLine(0);
        auto *diagram = driver.find<AlignmentDiagram>();
        QCOMPARE(diagram->trustedLinks().size(), 5U);
        driver.click(diagram->viewport(), diagram->positionOf(Side::Target, 3));
        QCOMPARE(driver.evidence().item(0).evidence.remark, "car → voiture");

        driver.go("translation/yellow?marked=wrong");
        QCOMPARE(lines->model()->rowCount(), 1);
        QVERIFY(driver.view().figure().paint);
        QCOMPARE(driver.failures(), QStringList());
    }

    void answersHowAdjectiveAndNounArePut()
    {
        test::Driver driver;
        driver.add(
            "toy.txt",
            test::toyParallel(true) +
                "Old pilots watched ships leaving harbours with borrowed telescopes ||| a b c d e f g h i ||| 0-0 1-1 2-2 3-3 4-4 5-5 6-6 7-7 8-8\n");
        driver.open("translation/adjective + noun");
        driver.click(driver.find<QPushButton>("messageButton"));
        driver.find<FormDialog>()->accept();
        driver.wait();
        driver.open("translation");
        QCOMPARE(driver.place(), "translation/adjective + noun");
        QVERIFY(driver.find<Chart>()->data().x.ticks.first().label.startsWith("noun + adjective"));
        auto *rules = driver.find<ResultTable>("Rules");
        QCOMPARE(rules->cell(0, 1).toString(), "x2 x1");
        QCOMPARE(driver.evidence().list().count, 55);
        QVERIFY(driver.evidence().item(1).evidence.link);

        driver.press(Qt::Key_R);
        QCOMPARE(rules->findChild<VerdictColumn *>()->verdictAt(rules->currentIndex()), Verdict::Right);
        driver.go(driver.evidence().item(0).evidence.link->toString());
        QCOMPARE(driver.find<PairLineTable>()->model()->rowCount(), 54);
        driver.go("translation/adjective + noun?tab=sentences");
        QCOMPARE(driver.find<PairLineTable>()->model()->rowCount(), 54);

        driver.go("translation?tab=rules");
        driver.click(driver.find<QCheckBox>("missed"), {8, 10});
        QVERIFY(!rules->table().rows.isEmpty());
        for (const QVariantList &row : rules->table().rows)
            QCOMPARE(row[2].toString(), "◆");
        driver.go("translation?rule=nonsense");
        QVERIFY(driver.view().message().contains("has no rule"));
        QCOMPARE(driver.failures(), QStringList());
    }

    void alignsAnewAndEvaluatesTheAligner()
    {
        test::Driver driver;
        driver.add("toy.txt", test::toyParallel(true));
        driver.open("translation");
        const auto run = [&driver](int action) {
            driver.find<QPushButton>("more")->menu()->actions().at(action)->trigger();
            driver.find<FormDialog>()->accept();
            driver.wait();
        };
        run(2);
        QVERIFY(driver.find<ResultTable>("Figures")->cell(0, 0).toDouble() > 0.5);
        driver.find<QDialog>()->reject();
        run(1);
        QCOMPARE(driver.view().place().option("corpus"), "toy copy");
        QVERIFY(driver.find<QLabel>("summary")->text().contains("links from the aligner"));
        QCOMPARE(driver.failures(), QStringList());
    }

    void evaluatesTheRulesAgainstGivenTrees()
    {
        test::Driver driver;
        const test::Scratch &files = driver.scratch();
        const QByteArray tree =
            "1 She she PRON PRP _ 2 nsubj _ _\n2 buys buy VERB VBZ _ 0 root _ _\n3 a a DET DT _ 5 det _ _\n"
            "4 red red ADJ JJ _ 5 amod _ _\n5 car car NOUN NN _ 2 obj _ _\n\n";
        test::runCli({"add", driver.workspace().file().path,
                      files.write("en.conllu", QByteArray(tree).replace(' ', '\t')), "--target",
                      files.write("fr.txt", "Elle achète une voiture rouge\n"), "--links",
                      files.write("links.txt", "0-0 1-1 2-2 3-4 4-3\n")});
        driver.open("translation");
        driver.find<QPushButton>("more")->menu()->actions().last()->trigger();
        driver.find<FormDialog>()->accept();
        driver.wait();
        const auto *figures = driver.find<ResultTable>("Figures");
        QVERIFY(figures->cell(0, 1).toInt() > 5);
        QVERIFY(figures->cell(0, 2).toDouble() > 0.9);
        QCOMPARE(driver.failures(), QStringList());
    }

    void addsWordPairsWithoutTheWrongOnes()
    {
        test::Driver driver;
        driver.add("toy.txt", test::toyParallel(true));
        driver.open("translation/door?tab=words");
        QCOMPARE(driver.evidence().item(0).evidence.text, "door → porte");
        QCOMPARE(driver.highlighted(1), "door");
        driver.press(Qt::Key_W);
        driver.click(driver.find<QPushButton>("addPairs"));
        SkippedRows skipped;
        const std::vector<WordPair> pairs = mapping::loadPairs(driver.workspace(), "toy words", skipped);
        QCOMPARE(pairs.size(), 11U);
        QCOMPARE(std::ranges::count(pairs, WordPair{"car", "voiture"}), 1);
        QCOMPARE(std::ranges::count(pairs, "door", &WordPair::first), 0);
    }

    void worksOnTheCommandLine()
    {
        const test::Scratch scratch;
        const QString workspace = scratch.path("w.semascope");
        QCOMPARE(test::runCli({"add", workspace, scratch.write("toy.txt", test::toyParallel(true))}).status,
                 0);
        const QList<QJsonObject> rules =
            test::runCli({"rules", "extract", workspace, "toy", "--json"}).rows();
        const auto swap = std::ranges::find_if(
            rules, [](const QJsonObject &rule) { return rule["source"] == "NP(x1:ADJ/amod x2:NOUN)"; });
        QVERIFY(swap != rules.end());
        QCOMPARE((*swap)["target"], "x2 x1");
        QVERIFY((*swap)["count"].toDouble() > 40 && (*swap)["count"].toDouble() <= 54);
        QCOMPARE(test::runCli(
                     {"rules", "examples", workspace, "toy", "NP(x1:ADJ/amod x2:NOUN)", "x2 x1", "--json"})
                     .rows()
                     .size(),
                 54);
        QCOMPARE(test::runCli({"rules", "order", workspace, "toy", "adjective + noun", "--json"})
                     .rows()
                     .value(0)["order"],
                 "21");
        QCOMPARE(test::runCli({"parallel", "eval", workspace, "toy", "--json"}).rows().value(0)["error_rate"],
                 0);
        QCOMPARE(test::runCli({"rules", "extract", workspace, "toy", "--prune", "99"}).status, 2);
        QCOMPARE(test::runCli({"rules", "eval", workspace, "toy"}).status, 1);

        const QStringList add{"add",
                              workspace,
                              scratch.write("a.en", "One cat\n"),
                              scratch.write("a.fr", "Un chat\n"),
                              "--kind",
                              "parallel",
                              "--name",
                              "two"};
        QCOMPARE(test::runCli(add).status, 0);
        QCOMPARE(test::runCli({"parallel", "links", workspace, "two", "--json"}).rows().value(0)["target"],
                 "Un chat");
    }
};

QTEST_MAIN(TestTranslationView)
#include "tst_translationview.moc"
