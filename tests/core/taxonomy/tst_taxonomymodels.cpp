#include "lorentz.h"
#include "taxonomybench.h"
#include "taxonomyevaluation.h"
#include "training.h"

using namespace semascope;
using namespace semascope::taxonomy;

namespace {

std::vector<double> fromBall(std::span<const double> point)
{
    const double squared = std::inner_product(point.begin(), point.end(), point.begin(), 0.0);
    std::vector<double> result{(1 + squared) / (1 - squared)};
    for (const double coordinate : point)
        result.push_back(2 * coordinate / (1 - squared));
    return result;
}

std::vector<double> toBall(lorentz::Point point)
{
    std::vector<double> result;
    for (const double coordinate : point.subspan(1))
        result.push_back(coordinate / (1 + point[0]));
    return result;
}

} // namespace

class TestTaxonomyModels : public QObject
{
    Q_OBJECT

private slots:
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
            QVERIFY(isNear(lorentz::coneEnergy(fromBall(known.child), fromBall(known.parent)),
                           std::max(0.0, known.angle - known.aperture)));
        }
        std::vector<double> child = fromBall(std::vector{0.6, 0.3});
        std::vector<double> parent = fromBall(std::vector{0.5, 0.0});
        lorentz::descend(child, parent, 0.1);
        QVERIFY(isNear(toBall(child)[0], 0.621516) && isNear(toBall(parent)[1], 0.056453));
        QVERIFY(isNear(lorentz::coneEnergy(child, parent), 0.734654));
    }

    void trainingNeverGivesNaN()
    {
        for (const double norm : {0.3, 0.99999999}) {
            std::vector<double> child = fromBall(std::vector{norm, 0.0});
            std::vector<double> parent = child;
            for (int step = 0; step < 1000; ++step)
                lorentz::descend(child, parent, 1);
            QVERIFY(std::isfinite(lorentz::coneEnergy(child, parent)));
            QVERIFY(std::hypot(toBall(child)[0], toBall(child)[1]) < 1);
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
        const ModelSet &models = first->models.loaded();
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
        QCOMPARE(bench.source()->models.loaded().score(Model::Blend, "owl", "fish"),
                 models.score(Model::Blend, "owl", "fish"));
        train(bench.workspace, {.models = {Model::Cones}, .loss = ConeLoss::Margin}, bench.progress);
        QVERIFY(bench.source()->models.loaded().score(Model::Cones, "owl", "bird") >
                bench.source()->models.loaded().score(Model::Cones, "bird", "owl"));
        bench.progress.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, train(bench.workspace, {.name = "other"}, bench.progress));
        QCOMPARE(bench.workspace.resources(TaxonomyKind).size(), 1);
    }

    void theStoredTreeIsWhatInductionGives()
    {
        Bench bench;
        bench.add("a.tsv", countedPairs() + "object\tsaw\t90\nwren\tanimal\t1\nanimal\tsmall bird\t30\n");
        const Resource trained = train(bench.workspace, {.rank = 4}, bench.progress);
        const auto describe = [](const Taxonomy &tree) {
            QStringList links;
            for (const Link &link : tree.links())
                links << QString("%1 %2 %3 %4 %5")
                             .arg(link.child)
                             .arg(link.parent)
                             .arg(link.confidence)
                             .arg(int(link.objection))
                             .arg(tree.isInTree(link));
            return links;
        };
        const QStringList unedited = describe(*bench.tree());
        const QList<Label> undo =
            bench.label(bench.tree()->edits().judge({"turkey", "country"}, Verdict::Wrong));
        const QStringList edited = describe(*bench.tree());
        QVERIFY(edited != unedited);

        bench.workspace.database().run("DELETE FROM blobs WHERE resource = ? AND name = 'tree.links'",
                                       trained.id);
        QVERIFY(bench.workspace.database().changedRows() > 0);
        Workspace reopened(WorkspaceFile::at(bench.workspace.file().path));
        QCOMPARE(describe(*openTaxonomy(reopened, {}, bench.progress)), edited);
        bench.label(undo);
        QCOMPARE(describe(*openTaxonomy(reopened, {}, bench.progress)), unedited);
    }

    void baselinesMatchTheReference()
    {
        REQUIRE_SHARED();
        Bench bench;
        const QString folder = test::sharedPath("data/hypernymy") + '/';
        bench.addPath(folder + "hearst_counts.txt.gz");
        train(bench.workspace, {.models = {Model::CountSvd, Model::PpmiSvd}}, bench.progress);
        const ModelSet &models = bench.source()->models.loaded();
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

QTEST_GUILESS_MAIN(TestTaxonomyModels)
#include "tst_taxonomymodels.moc"
