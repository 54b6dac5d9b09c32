#include "benchmark.h"
#include "diskwidget.h"
#include "graphfile.h"
#include "hypernymimporter.h"
#include "induction.h"
#include "statistics.h"
#include "taxonomyevaluation.h"
#include "training.h"
#include "treeviewpoint.h"
#include "unicode.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>

using namespace semascope;
using namespace semascope::taxonomy;

namespace {

void benchmarkSvd(const IsaGraph &graph, const QString &counts)
{
    constexpr int Rank = 50;
    LowRankModel model;
    const bench::Timing ours = bench::measureBest(2, [&] { model = {graph, Weighting::Ppmi, Rank, {}}; });
    const QJsonObject peer = bench::runPeer("peer_taxonomy.py", {"svd", counts, QString::number(Rank)});
    bench::reportAgainst("PPMI-SVD of rank 50", ours.cpuSeconds, "SciPy", peer["seconds"].toDouble());
    bench::report("Its 50th singular value", model.singularValues().back(), "");
    bench::report("SciPy's", peer["least"].toDouble(), "");
}

void benchmarkMammals(const test::Scratch &scratch, const QString &wordNet)
{
    Progress progress;
    const Source gold{
        .models = ModelSet{std::make_shared<const IsaGraph>(readWordNet(wordNet, "noun", progress).graph)}};
    ModelSet models{std::make_shared<const IsaGraph>(
        gold.graph().below(gold.graph().find("mammal")).transitiveClosure())};
    const IsaGraph &mammals = *models.graph;
    const EmbeddingOptions options{.dimensions = 5, .epochs = 500, .negatives = 10};
    const bench::Timing ours = bench::measure([&] { models.poincare = trainPoincare(mammals, options); });
    const double speed = double(mammals.edges().size()) * options.epochs / ours.cpuSeconds;
    bench::report("Poincare training on WordNet's mammals", speed, "edges per CPU second");
    bench::report("Its mean average precision",
                  evaluateReconstruction(models, Model::Poincare, gold, "mammal", progress).last().value, "");

    QByteArray edges;
    for (const IsaEdge &edge : mammals.edges())
        edges += QByteArray::number(edge.child) + '\t' + QByteArray::number(edge.parent) + '\n';
    const double peer = bench::runPeer("peer_taxonomy.py", {"poincare", scratch.write("mammals.tsv", edges),
                                                            "5", "10", "10"})["edges_per_second"]
                            .toDouble();
    bench::reportAgainst("A million edges of Poincare training", 1e6 / speed, "gensim",
                         peer > 0 ? 1e6 / peer : 0);
}

/// A frame is one mouse move, and the painting of the whole widget that follows it.
void benchmarkDragging(const std::shared_ptr<const Taxonomy> &taxonomy, TermId focus)
{
    constexpr int Frames = 300;
    DiskWidget disk;
    disk.resize(1920, 1080);
    disk.setViewpoint(std::make_shared<TreeViewpoint>(taxonomy), focus, false);
    QImage screen(disk.size(), QImage::Format_RGB32);
    const auto send = [&disk](QEvent::Type type, int frame) {
        const QPointF at =
            disk.rect().center() + 380 * QPointF(std::sin(frame / 24.0), std::sin(frame / 37.0));
        QMouseEvent event(type, at, at, Qt::LeftButton, Qt::LeftButton, {});
        QApplication::sendEvent(&disk, &event);
    };
    disk.render(&screen);
    send(QEvent::MouseButtonPress, 0);
    std::vector<double> milliseconds;
    for (int frame = 1; frame <= Frames; ++frame) {
        milliseconds.push_back(1000 * bench::measure([&] {
                                          send(QEvent::MouseMove, frame);
                                          disk.render(&screen);
                                      }).cpuSeconds);
    }
    std::ranges::sort(milliseconds);
    const QString what = "Dragging at 1920x1080 around " + taxonomy->title(focus);
    bench::report(what + ", median", median(milliseconds), "CPU ms a frame");
    bench::report(what + ", 95th percentile", milliseconds[Frames * 95 / 100], "CPU ms a frame");
}

/// The arguments name the parts to run: svd, poincare, train, drag. With none, all run.
void benchmarkTaxonomy()
{
    const QStringList parts = QCoreApplication::arguments().mid(1);
    const auto wants = [&parts](const char *part) { return parts.isEmpty() || parts.contains(part); };
    const test::Scratch scratch;
    Workspace workspace(WorkspaceFile::create(scratch.path("hearst.semascope")));
    Progress progress;
    const QString counts = test::sharedPath("data/hypernymy/hearst_counts.txt.gz");
    HypernymImporter().add(workspace, {counts}, progress);

    if (wants("svd"))
        benchmarkSvd(openSource(workspace, {}, {}, progress)->graph(), counts);
    if (const QString wordNet = qEnvironmentVariable("WNSEARCHDIR", "/usr/share/wordnet"); wants("poincare"))
        benchmarkMammals(scratch, wordNet);
    if (wants("train")) {
        const bench::Timing timing = bench::measure([&] { train(workspace, {}, progress); });
        bench::report("Training all models on the Hearst counts", timing.wallSeconds, "s");
        bench::report("The same", timing.cpuSeconds, "CPU s");
    }
    if (wants("drag")) {
        std::shared_ptr<const Taxonomy> taxonomy;
        bench::report("Inducing the taxonomy",
                      bench::measure([&] { taxonomy = openTaxonomy(workspace, {}, progress); }).cpuSeconds,
                      "CPU s");
        for (const TermId focus :
             {taxonomy->top(), taxonomy->require("animal"), taxonomy->require("company")})
            benchmarkDragging(taxonomy, focus);
    }
}

} // namespace

int main(int argc, char **argv)
{
    return bench::run(argc, argv, benchmarkTaxonomy);
}
