#include "embeddingviewpoint.h"
#include "review.h"
#include "taxonomybench.h"
#include "taxonomyevaluation.h"
#include "taxonomyexport.h"
#include "training.h"
#include "treeviewpoint.h"

#include <QXmlStreamReader>

using namespace semascope;
using namespace semascope::taxonomy;

class TestTaxonomy : public QObject
{
    Q_OBJECT

private slots:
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
};

QTEST_GUILESS_MAIN(TestTaxonomy)
#include "tst_taxonomy.moc"
