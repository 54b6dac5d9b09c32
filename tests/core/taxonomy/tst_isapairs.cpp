#include "cycles.h"
#include "embeddingviewpoint.h"
#include "hearstmatcher.h"
#include "review.h"
#include "taxonomybench.h"
#include "training.h"

using namespace semascope;
using namespace semascope::taxonomy;

namespace {

QString pairsIn(const QString &text, const QString &patterns = builtInPatternText())
{
    QStringList pairs;
    Progress progress;
    Input input = Input::fromBytes("text", text.toUtf8());
    findHypernymsInLines(
        input, PatternSet::parse(patterns, "patterns"),
        [&](qint64, const HearstMatch &match) { pairs << toQString(match.hyponym + '>' + match.hypernym); },
        progress);
    return pairs.join(';');
}

} // namespace

class TestIsaPairs : public QObject
{
    Q_OBJECT

private slots:
    void tablesAreReadAsSaved_data()
    {
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("edges");
        const QString plain = "big cat>cat:1 lion>big cat:1";
        const QString counted = "big cat>cat:2 lion>big cat:7";
        QTest::newRow("tabs") << QByteArray("lion\tbig cat\nbig cat\tcat\n") << plain;
        QTest::newRow("blanks") << QByteArray("Lion big_cat\n\nbig_cat  CAT") << plain;
        QTest::newRow("ids") << QByteArray("0\tlion\tbig cat\r\n1\tbig cat\tcat\r\n") << plain;
        QTest::newRow("header reversed") << QByteArray("Parent;Child\nbig cat;lion\ncat;big cat\n") << plain;
        QTest::newRow("counts") << QByteArray("lion,big cat,3\nbig cat,cat,2\nlion,big cat,4\n") << counted;
        QTest::newRow("counts first") << QByteArray("  7 lion big_cat\n  2 big_cat cat\n") << counted;
        QTest::newRow("title")
            << QByteArray(
                   "\xEF\xBB\xBFMy pairs\n\nhyponym\thypernym\tFreq\nlion\tbig cat\t7\nbig cat\tcat\t2\n")
            << counted;
    }

    void tablesAreReadAsSaved()
    {
        QFETCH(const QByteArray, contents);
        Bench bench;
        const QString path = bench.scratch.write("pairs.txt", contents);
        QVERIFY(HypernymImporter().recognise(FileSample::take(path)) >= Confidence::Possible);
        bench.addPath(path);
        QTEST(edgesOf(bench.source()->graph()).join(' '), "edges");
    }

    void badTablesAreExplained()
    {
        Bench bench;
        const ImportResult result =
            bench.add("a.tsv", "a\tb\t1\nc\td\t5\ne\tf\t1.500\ng\tg\t1\nh\ti\t3\n\tj\t2\n");
        QCOMPARE(result.resource.items, 3);
        QCOMPARE(result.skipped.count, 3);
        QVERIFY(result.skipped.reasons.first().contains("line 3"));
        VERIFY_FAILS_WITH("two terms", bench.add("b.txt", "lion\ntiger\n"));
        QCOMPARE(bench.workspace.resources().size(), 1);
        const QString prose = bench.scratch.write("c.txt", "Well, it rained.\nStill, we went out.\n");
        QCOMPARE(HypernymImporter().recognise(FileSample::take(prose)), Confidence::No);
    }

    void directionIsPreviewedAndTheRootShown()
    {
        Bench bench;
        const QString path = bench.scratch.write("a.tsv", "lion\tcat\ntiger\tcat\ncat\tanimal\n");
        QVERIFY(HypernymImporter().preview({path}).summary.contains("lion is a cat"));
        QVERIFY(HypernymImporter()
                    .preview({.path = path, .options = {{"broader-first", "1"}}})
                    .summary.contains("cat is a lion"));
        bench.addPath(path);
        QCOMPARE(bench.tree()->title(bench.tree()->example()), "animal");
    }

    void aCycleIsNamedAndCut()
    {
        Bench bench;
        QVERIFY(cycleWarning(bench.add("a.tsv", "a\tb\nb\tc\nc\ta\n").resource).contains("a → b → c → a"));
        QCOMPARE(bench.source()->graph().transitiveClosure().edges().size(), 6U);
        const Findings cycles =
            review(bench.workspace, *bench.tree(), ReviewList::Cycles, {}, 10, bench.progress);
        QCOMPARE(cycles.total, 1);
        QCOMPARE(cycles.shown[0].note, "c → a → b → c");
        bench.label(bench.tree()->edits().judge({"c", "a"}, Verdict::Right));
        QCOMPARE(bench.parentOf("c"), "a");
        QCOMPARE(describeCycle(bench.tree()->graphOf(&Link::isKept)), "");
    }

    void wordNetKeepsSensesApart()
    {
        Bench bench;
        bench.scratch.write("wn/data.noun", "  1 A licence\n"
                                            "10 03 n 01 cat 0 000 | a feline  \n"
                                            "20 03 n 01 person 0 000 | a human\n"
                                            "30 03 n 02 lion 0 Panthera_leo 0 001 @ 10 n 0000 | a maned cat\n"
                                            "40 03 n 01 lion 0 002 ~ 10 n 0000 @i 20 n 0000 | a celebrity\n");
        const QByteArray index = "cat n 1 0 1 0 10\nlion n 2 1 @ 2 1 30 40\npanthera_leo n 1 1 @ 1 0 30\n";
        bench.scratch.write("wn/index.noun", index);
        VERIFY_FAILS_WITH("cut short", bench.addPath(bench.scratch.path("wn")));
        bench.scratch.write("wn/index.noun", index + "person n 1 0 1 0 20\n");
        QVERIFY(isGold(bench.addPath(bench.scratch.path("wn")).resource));
        QCOMPARE(edgesOf(bench.source()->graph()), QStringList({"lion (person)>person:1", "lion>cat:1"}));
        QCOMPARE(bench.source()->glossary.definition(bench.tree()->find("Panthera leo")), "a maned cat");
        VERIFY_FAILS_WITH("WordNet", train(bench.workspace, {}, bench.progress));
    }

    void poincareVectorsGiveATree()
    {
        Bench bench;
        bench.add("v.vec", "4 2\nlion 0.8 0.1\ncat 0.5 0.05\nanimal 0.05 0\nbird -0.5 0.1\n");
        QCOMPARE(edgesOf(bench.source()->graph()),
                 QStringList({"bird>animal:1", "cat>animal:1", "lion>cat:1"}));
        const ModelSet &models = bench.source()->models.loaded();
        QVERIFY(models.score(models.preferred(), "lion", "cat") >
                models.score(models.preferred(), "cat", "lion"));
        QVERIFY(isNear(storedPlanePoints(*bench.tree())->front()->real(), 0.8));
        VERIFY_FAILS_WITH("not below 1", bench.add("w.vec", "2 2\na 3 4\nb 0.1 0\n"));
    }

    void patternsFindPairs_data()
    {
        QTest::addColumn<QString>("pairs");
        const QList<std::pair<const char *, QString>> cases{
            {"She plays games such as chess, poker and darts.", "chess>game;poker>game;dart>game"},
            {"We planted oaks, elms or other trees.", "oak>tree;elm>tree"},
            {"We saw polar bears and other large mammals.",
             "polar bear>large mammal;polar bear>mammal;bear>mammal"},
            {"He visited countries in Europe, such as France and Spain.", "france>country;spain>country"},
            {"They sell many kinds of fish, such as cod.", "cod>fish"},
            {"Such authors as Dickens were read aloud.", "dickens>author"},
            {"Like other reptiles, snakes lay eggs.", "snake>reptile"},
            {"The cheetah is the fastest animal.", "cheetah>animal"},
            {"A dog is an animal that barks.", "dog>animal"},
            {"We ate a mango, which is a type of fruit.", "mango>fruit"},
            {"They own dogs, including collies, and the neighbours complain.", "collie>dog"},
            {"No spider is an insect.", ""},
            {"If a bat is a bird, I am wrong.", ""},
            {"This town is a port.", ""},
            {"The wheel is a part of the car.", ""}};
        for (const auto &[sentence, pairs] : cases)
            QTest::newRow(sentence) << pairs;
    }

    void patternsFindPairs() { QTEST(pairsIn(QTest::currentDataTag()), "pairs"); }

    void sharedCasesHold()
    {
        REQUIRE_SHARED();
        const QStringList rows = QString(test::fileContents(test::sharedPath("cases/hypernyms.tsv")))
                                     .split('\n', Qt::SkipEmptyParts);
        QVERIFY(rows.size() > 1);
        for (const QString &row : rows.mid(1))
            QCOMPARE(pairsIn(row.section('\t', 0, 0)), row.section('\t', 1));
    }

    void patternsCanBeEdited()
    {
        QCOMPARE(pairsIn("They grow crops like wheat."), "");
        QCOMPARE(pairsIn("They grow crops like wheat.", "like: Y like X..."), "wheat>crop");
        VERIFY_FAILS_WITH("line 2", PatternSet::parse("# mine\nbad: X such as X", "mine.txt"));
        VERIFY_FAILS_WITH("VERB", PatternSet::parse("bad: X VERB Y", "mine.txt"));
    }
};

QTEST_GUILESS_MAIN(TestIsaPairs)
#include "tst_isapairs.moc"
