#include "cycles.h"
#include "embeddingviewpoint.h"
#include "hearstmatcher.h"
#include "hypernymimporter.h"
#include "induction.h"
#include "lorentz.h"
#include "review.h"
#include "taxonomyevaluation.h"
#include "taxonomyexport.h"
#include "testsupport.h"
#include "training.h"
#include "treeviewpoint.h"
#include "unicode.h"

#include <QXmlStreamReader>

using namespace semascope;
using namespace semascope::taxonomy;

namespace {

/// Two domains of two classes each. Members are mostly said to be of their class, and "tuna" once a tool.
QByteArray countedPairs()
{
    QByteArray rows =
        "tuna\ttool\t1\nanimal\tbird\t2\nturkey\tbird\t9\nturkey\tcountry\t12\nfrance\tcountry\t30\n"
        "wren\tsmall bird\t6\n";
    const QList<std::tuple<QByteArray, QByteArray, QByteArrayList>> classes{
        {"animal", "bird", {"wren", "owl", "crow", "swan", "gull", "lark"}},
        {"animal", "fish", {"cod", "tuna", "pike", "carp", "eel", "sole"}},
        {"object", "tool", {"saw", "axe", "drill", "file", "rake", "hoe"}},
        {"object", "vehicle", {"car", "bus", "van", "tram", "cart", "sled"}}};
    for (const auto &[domain, kind, members] : classes) {
        rows += kind + '\t' + domain + "\t80\n";
        for (const QByteArray &member : members) {
            rows += member + '\t' + kind + "\t40\n";
            if (member != members.last())
                rows += member + '\t' + domain + "\t15\n";
        }
    }
    return rows;
}

QStringList edgesOf(const IsaGraph &graph)
{
    QStringList edges;
    for (const IsaEdge &edge : graph.edges())
        edges << QString("%1>%2:%3")
                     .arg(toQString(graph.name(edge.child)), toQString(graph.name(edge.parent)))
                     .arg(edge.count);
    edges.sort();
    return edges;
}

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

bool isNear(double value, double expected, double tolerance = 1e-5)
{
    return std::abs(value - expected) <= tolerance;
}

} // namespace

class Bench
{
public:
    ImportResult add(const QString &name, const QByteArray &contents,
                     const QMap<QString, QString> &options = {})
    {
        return addPath(scratch.write(name, contents), options);
    }
    ImportResult addPath(const QString &path, const QMap<QString, QString> &options = {})
    {
        return HypernymImporter().add(workspace, {.path = path, .options = options}, progress);
    }
    std::shared_ptr<const Source> source(const QString &name = {})
    {
        return openSource(workspace, name, {}, progress);
    }
    std::shared_ptr<const Taxonomy> tree(const TaxonomyChoice &choice = {})
    {
        return openTaxonomy(workspace, choice, progress);
    }
    QList<Label> label(const QList<Label> &labels) { return LabelStore(workspace).set(labels, {"me", "Me"}); }
    QString parentOf(const QString &term, const TaxonomyChoice &choice = {})
    {
        const auto taxonomy = tree(choice);
        return toQString(taxonomy->name(taxonomy->parent(taxonomy->require(term))));
    }
    Link link(const QString &child, const QString &parent)
    {
        const auto taxonomy = tree();
        const Link *found = taxonomy->link(taxonomy->require(child), taxonomy->require(parent));
        return found ? *found : throw Failure("No such link");
    }

    test::Scratch scratch;
    Workspace workspace{WorkspaceFile::create(scratch.path("w.semascope"))};
    Progress progress;
};

class TestTaxonomy : public QObject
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
        const ModelSet &models = bench.source()->models;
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

    void geometryMatchesTheTestVectors()
    {
        struct Case
        {
            std::vector<double> child, parent;
            double distance, aperture, angle;
        };
        for (const Case &known : {Case{{0.6, 0.3}, {0.5, 0}, 0.948747, 0.150568, 1.460139},
                                  Case{{0.5, 0}, {0.6, 0.3}, 0.948747, 0.082081, 2.567288},
                                  Case{{0.3, 0.5, 0.4}, {0.1, 0.2, 0.2}, 1.156895, 0.308189, 0.282935}}) {
            Embedding embedding(2, known.child.size());
            embedding.setBallPoint(0, known.child);
            embedding.setBallPoint(1, known.parent);
            QVERIFY(isNear(embedding.distance(0, 1), known.distance));
            QVERIFY(isNear(embedding.aperture(1), known.aperture));
            QVERIFY(isNear(embedding.turnIntoCone(0, 1), known.angle - known.aperture));
            QVERIFY(
                isNear(lorentz::coneEnergy(lorentz::fromBall(known.child), lorentz::fromBall(known.parent)),
                       std::max(0.0, known.angle - known.aperture)));
        }
        std::vector<double> child = lorentz::fromBall(std::vector{0.6, 0.3});
        std::vector<double> parent = lorentz::fromBall(std::vector{0.5, 0.0});
        lorentz::descend(child, parent, 0.1);
        QVERIFY(isNear(lorentz::toBall(child)[0], 0.621516) && isNear(lorentz::toBall(parent)[1], 0.056453));
        QVERIFY(isNear(lorentz::coneEnergy(child, parent), 0.734654));
    }

    void trainingNeverGivesNaN()
    {
        for (const double norm : {0.3, 0.99999999}) {
            std::vector<double> child = lorentz::fromBall(std::vector{norm, 0.0});
            std::vector<double> parent = child;
            for (int step = 0; step < 1000; ++step)
                lorentz::descend(child, parent, 1);
            QVERIFY(std::isfinite(lorentz::coneEnergy(child, parent)));
            QVERIFY(std::hypot(lorentz::toBall(child)[0], lorentz::toBall(child)[1]) < 1);
        }
        Bench bench;
        bench.add("a.tsv", countedPairs());
        for (const auto trainer : {trainCones, trainConesWithMargin, trainPoincare}) {
            const Embedding embedding =
                trainer(bench.source()->graph(), {.dimensions = 2, .epochs = 500, .rate = 100});
            for (TermId term = 0; term < embedding.size(); ++term) {
                QVERIFY(std::hypot(embedding.ballPoint(term)[0], embedding.ballPoint(term)[1]) < 1);
                QVERIFY(std::isfinite(embedding.turnIntoCone(term, 0)));
            }
        }
    }

    void modelsLearnAndRepeat()
    {
        Bench bench;
        bench.add("a.tsv", countedPairs());
        train(bench.workspace, {.rank = 4}, bench.progress);
        const auto first = bench.source();
        const ModelSet &models = first->models;
        QCOMPARE(models.available().size(), 7);
        for (const Model model : models.available()) {
            QVERIFY2(models.score(model, "owl", "bird") > models.score(model, "bird", "owl"),
                     qPrintable(modelKey(model)));
            QVERIFY(models.score(model, "owl", "bird") > models.score(model, "owl", "vehicle"));
            QVERIFY(!models.score(model, "xyzzy", "bird"));
        }
        QVERIFY(models.score(Model::Blend, "lark", "animal") > 0.5);
        QVERIFY(models.score(Model::Blend, "snowy owls", "bird") > 0.5);
        QVERIFY(models.score(Model::Blend, "snowy owl", "owl") > 0.5);
        QVERIFY(models.score(Model::Blend, "handrill", "tool") &&
                !models.score(Model::Blend, "handrill", "fish"));
        QVERIFY(models.score(Model::Blend, "owl", "snowy owl") < 0.5);

        train(bench.workspace, {.rank = 4}, bench.progress);
        QCOMPARE(bench.source()->models.score(Model::Blend, "owl", "fish"),
                 models.score(Model::Blend, "owl", "fish"));
        train(bench.workspace, {.models = {Model::Cones}, .loss = ConeLoss::Margin}, bench.progress);
        QVERIFY(bench.source()->models.score(Model::Cones, "owl", "bird") >
                bench.source()->models.score(Model::Cones, "bird", "owl"));
        bench.progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, train(bench.workspace, {.name = "other"}, bench.progress));
        QCOMPARE(bench.workspace.resources(TaxonomyKind).size(), 1);
    }

    void inductionCleansTheGraph()
    {
        Bench bench;
        bench.add("a.tsv", countedPairs());
        train(bench.workspace, {.rank = 4}, bench.progress);
        QCOMPARE(bench.parentOf("owl"), "bird");
        QCOMPARE(bench.parentOf("bird"), "animal");
        QCOMPARE(bench.link("animal", "bird").objection, Objection::Reversed);
        QCOMPARE(bench.link("small bird", "bird").status(), LinkStatus::Inferred);
        QVERIFY(bench.link("tuna", "tool").confidence < bench.link("tuna", "animal").confidence);
        const auto tree = bench.tree();
        const Link *inferred = tree->link(tree->find("lark"), tree->find("animal"));
        QVERIFY(inferred && inferred->status() == LinkStatus::Inferred);
        QCOMPARE(tree->pairOf(*supportFor(*tree, *inferred).chain.at(1)), TermPair("bird", "animal"));

        QCOMPARE(bench.tree({.root = "tool"})->size(), 7U);
        VERIFY_FAILS_WITH("cannot be the root", bench.tree({.root = "xyzzy"}));
        const TaxonomyChoice listed{.root = "animal", .terms = {"Cod", "fish", "salt cod", "quagga"}};
        QCOMPARE(bench.tree(listed)->size(), 5U);
        QCOMPARE(bench.parentOf("salt cod", listed), "cod");
        QCOMPARE(bench.parentOf("quagga", listed), "animal");
    }

    void editsHoldAndSurviveRetraining()
    {
        Bench bench;
        bench.add("a.tsv", countedPairs());
        bench.label(bench.tree()->edits().judge({"owl", "bird"}, Verdict::Wrong));
        bench.label(bench.tree()->renaming(bench.tree()->find("owl"), "Barn Owl"));
        bench.label(bench.tree()->adding("dodo", "bird"));
        bench.label(bench.tree()->moving(bench.tree()->find("eel"), "tool"));
        bench.label(Edits::split("turkey", "turkey (country)", {{"turkey", "country"}}));
        const QList<Label> unmerge = bench.label(Edits::rename("van", "car"));
        VERIFY_FAILS_WITH("under it", bench.tree()->moving(bench.tree()->find("bird"), "crow"));
        VERIFY_FAILS_WITH("cycle", bench.tree()->adding("animal", "crow"));
        VERIFY_FAILS_WITH("already", bench.tree()->renaming(bench.tree()->find("cod"), "carp"));

        for (int round = 0; round < 2; ++round) {
            QCOMPARE(bench.link("barn owl", "bird").objection, Objection::User);
            QCOMPARE(bench.parentOf("barn owl"), "animal");
            QCOMPARE(bench.link("dodo", "bird").status(), LinkStatus::Added);
            QCOMPARE(bench.parentOf("eel"), "tool");
            QCOMPARE(bench.parentOf("turkey"), "bird");
            QCOMPARE(bench.parentOf("turkey (country)"), "country");
            QCOMPARE(bench.link("car", "vehicle").count, 80);
            if (round == 0)
                train(bench.workspace, {.rank = 4}, bench.progress);
        }
        bench.label(unmerge);
        QCOMPARE(bench.link("van", "vehicle").count, 40);
        bench.label(bench.tree()->edits().judge({"barn owl", "bird"}, Verdict::None));
        QVERIFY(bench.link("barn owl", "bird").objection != Objection::User);
    }

    void goldDisagreementsAreListed()
    {
        Bench bench;
        bench.add("mine.tsv", "whale\tfish\ncod\tfish\nanimal\tfish\ndog\tmammal\n");
        bench.add("gold.tsv", "whale\tmammal\ncod\tfish\nfish\tanimal\n", {{"gold", "1"}});
        QStringList found;
        for (const Finding &finding :
             review(bench.workspace, *bench.tree(), ReviewList::Gold, {}, 9, bench.progress).shown)
            found << finding.edge.first + '>' + finding.edge.second + ' ' + finding.note;
        found.sort();
        QCOMPARE(found, QStringList({"animal>fish reversed in gold", "fish>animal only in gold",
                                     "whale>fish not in gold", "whale>mammal only in gold"}));
    }

    void exportsAreWellFormed()
    {
        Bench bench;
        bench.add("a.tsv", "löwe\tbig <cat> & \"co\"\ntiger\tbig <cat> & \"co\"\n");
        for (const char *name : {"out.tsv", "out.csv", "out.ttl", "out.rdf"})
            saveTaxonomy(*bench.tree(), ExportedEdges::Tree, bench.scratch.path(name));
        for (const char *format : {"tsv", "csv"}) {
            Bench other;
            other.addPath(bench.scratch.path(QString("out.") + format));
            QCOMPARE(edgesOf(other.source()->graph()), edgesOf(bench.source()->graph()));
        }
        const QByteArray turtle = test::fileContents(bench.scratch.path("out.ttl"));
        QVERIFY(turtle.contains("skos:prefLabel \"big <cat> & \\\"co\\\"\"") &&
                turtle.contains("<urn:semascope:a:l%C3%B6we>"));
        QXmlStreamReader xml(test::fileContents(bench.scratch.path("out.rdf")));
        int broader = 0;
        while (!xml.atEnd())
            broader += xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"broader" ? 1 : 0;
        QVERIFY(!xml.hasError());
        QCOMPARE(broader, 2);
    }

    void theDiskMovesRigidlyAtAnyDepth()
    {
        QByteArray chain;
        for (int depth = 1; depth < 5000; ++depth)
            chain += QString("t%1\tt%2\nleaf%1\tt%2\n").arg(depth).arg(depth - 1).toUtf8();
        Bench bench;
        bench.add("a.tsv", chain);
        const auto tree = bench.tree();
        TreeViewpoint viewpoint(tree);
        const auto positionOf = [&](const char *name) {
            const Scene scene = viewpoint.scene(0.01);
            return scene.nodes.at(std::size_t(scene.indexOf(tree->find(name)))).position;
        };
        const auto apart = [&] {
            return std::abs(Isometry::slide(positionOf("t4000")).inverse()(positionOf("t4001")));
        };
        viewpoint.beginFlight(tree->find("t4000"));
        viewpoint.setFlight(1);
        QVERIFY(std::abs(positionOf("t4000")) < 1e-9);
        QVERIFY(viewpoint.scene(0.01).nodes.size() < 100);
        const double before = apart();
        const DiskPoint target(0.2, -0.3);
        viewpoint.move(Isometry::slide(positionOf("t4002"), target));
        QVERIFY(std::abs(positionOf("t4002") - target) < 1e-9);
        QVERIFY(isNear(apart(), before));

        // Seen from one of its ends, a geodesic is straight.
        std::vector<DiskPoint> points;
        traceGeodesic({0.7, 0.1}, {-0.1, 0.8}, 1e-3, points);
        const Isometry fromEnd = Isometry::slide(points.front()).inverse();
        QVERIFY(points.size() > 4);
        QVERIFY(isNear(std::arg(fromEnd(points[2])), std::arg(fromEnd(points.back()))));
    }

    void baselinesMatchTheReference()
    {
        REQUIRE_SHARED();
        Bench bench;
        const QString folder = test::sharedPath("data/hypernymy") + '/';
        bench.addPath(folder + "hearst_counts.txt.gz");
        train(bench.workspace, {.models = {Model::CountSvd, Model::PpmiSvd}}, bench.progress);
        const ModelSet &models = bench.source()->models;
        QCOMPARE(models.graph->termCount(), 243'289U);
        QVERIFY(isNear(*models.score(Model::Ppmi, "cat", "animal"), 4.394125));
        QVERIFY(isNear(*models.score(Model::CountSvd, "cat", "animal"), 317.265564, 0.1));
        QVERIFY(isNear(*models.score(Model::PpmiSvd, "lion", "mammal"), 1.759877, 0.005));

        const QList<std::pair<Model, QList<double>>> reference{
            {Model::Count, {0.4865, 0.4823, 0.3685, 0.7105, 0.2883, 0.7444, 0.6903, 0.6170, 0.6163}},
            {Model::Ppmi, {0.4485, 0.4823, 0.3408, 0.7073, 0.2774, 0.7337, 0.6824, 0.6113, 0.5970}},
            {Model::CountSvd, {0.6042, 0.9291, 0.4469, 0.7748, 0.4045, 0.9156, 0.8420, 0.8021, 0.4499}},
            {Model::PpmiSvd, {0.7640, 0.9697, 0.4651, 0.8301, 0.3962, 0.9587, 0.8707, 0.8474, 0.5160}}};
        for (const auto &[model, expected] : reference) {
            EvaluationFigures figures;
            for (const char *name : {"bless", "eval", "leds", "shwartz", "wbless", "bibless", "hyperlex_rnd"})
                figures << evaluatePairs(models, model, folder + name + ".tsv", "test");
            // In the reference, chance decides the direction of unknown pairs.
            figures.removeAt(1);
            QCOMPARE(figures.size(), expected.size());
            for (qsizetype index = 0; index < expected.size(); ++index)
                QVERIFY2(isNear(figures[index].value, expected[index], model <= Model::Ppmi ? 1e-4 : 0.004),
                         qPrintable(QString("%1 on %2: %3")
                                        .arg(modelKey(model), figures[index].benchmark)
                                        .arg(figures[index].value)));
        }
    }
};

QTEST_GUILESS_MAIN(TestTaxonomy)
#include "tst_taxonomy.moc"
