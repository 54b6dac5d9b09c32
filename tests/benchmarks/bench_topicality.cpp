// bench_topicality [WORKSPACE]: precision on planted cores of 30%, beside scikit-learn's one-class SVM. The
// workspace, if given, holds all the shared corpora.

#include "benchmark.h"
#include "corpusimporter.h"
#include "plantedcore.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <numeric>

using namespace semascope;
using namespace semascope::topicality;

namespace {

struct Case
{
    /// Conditions: the core meets both, unless it is a corpus of its own.
    QString noise;
    QString core;
};

/// The methods were tuned on other topics than these.
QList<Case> testCases()
{
    return {{"corpus~enwiki", "title~Pope"},         {"corpus~enwiki", "title~Geography of"},
            {"corpus~enwiki", "title~language"},     {"corpus~enwiki", "title~Battle of"},
            {"corpus~enwiki", "title~University"},   {"corpus~simplewiki", "title~language"},
            {"corpus~simplewiki", "title~F.C."},     {"corpus~simplewiki", "title~(moon)"},
            {"corpus~simplewiki", "title~Province"}, {"corpus~oanc", "title~travel_guides"},
            {"corpus~oanc", "title~plos"},           {"corpus~simplewiki", "corpus=recipes"},
            {"corpus~enwiki", "corpus~speeches"}};
}

/// The documents as their word counts, so that neither side is timed for reading.
QJsonObject forPeer(const Collection &collection, const Scope &planted)
{
    QJsonArray documents;
    QJsonArray isPlanted;
    for (const Collection::Document &document : collection.documents) {
        QJsonObject counts;
        for (const Collection::WordCount &each : document.counts)
            counts[QString::number(each.word)] = qint64(each.count);
        documents << counts;
        isPlanted << planted.contains(document.corpus, document.number);
    }
    return {{"documents", documents}, {"planted", isPlanted}};
}

void benchmarkPlantedCores(Workspace &workspace)
{
    constexpr int Trials = 3;
    const QList<Case> cases = testCases();
    const Scope everything = Scope::named(workspace, {});
    Progress progress;
    std::vector<double> means(methodNames().size());
    QByteArray firstTrials;
    double firstPrecision = 0;
    double seconds = 0;
    for (const Case &each : cases) {
        const MetadataCondition noise = MetadataCondition::parse(each.noise);
        QList<MetadataCondition> core{MetadataCondition::parse(each.core)};
        if (core.first().field != "corpus")
            core << noise;
        const PlantingResult result = runPlanting(
            workspace, {Scope::matching(workspace, core), Scope::matching(workspace, {noise}), everything},
            Trials, 1, progress);
        for (std::size_t method = 0; method < means.size(); ++method) {
            const std::vector<double> &precisions = result.precisions[method];
            const double mean = std::accumulate(precisions.begin(), precisions.end(), 0.0) / Trials;
            means[method] += mean / double(cases.size());
            if (method == 0)
                bench::report(
                    QString("%1 among %2, %3 documents").arg(each.core, each.noise).arg(result.documents),
                    mean, "");
        }
        firstPrecision += result.precisions[0][0] / double(cases.size());
        seconds += bench::measure([&] { Clustering::of(*result.firstCollection, {}, progress); }).cpuSeconds;
        firstTrials += QJsonDocument(forPeer(*result.firstCollection, result.firstPlanted))
                           .toJson(QJsonDocument::Compact) +
                       '\n';
    }
    for (std::size_t method = 0; method < means.size(); ++method)
        bench::report("Mean precision, " + methodNames().at(qsizetype(method)), means[method], "");

    const test::Scratch scratch;
    const QJsonObject peer =
        bench::runPeer("peer_topicality.py", {scratch.write("trials.jsonl", firstTrials)});
    bench::report("Mean precision in the first trials", firstPrecision, "");
    if (!peer.isEmpty())
        bench::report("    one-class SVM", peer["precision"].toDouble(), "");
    bench::reportAgainst("Ranking the first trials", seconds, "scikit-learn", peer["seconds"].toDouble());
}

} // namespace

int main(int argc, char **argv)
{
    return bench::run(argc, argv, [] {
        const test::Scratch scratch;
        const QString given = QCoreApplication::arguments().value(1);
        Workspace workspace(given.isEmpty() ? WorkspaceFile::create(scratch.path("all.semascope"))
                                            : WorkspaceFile{given, true});
        Progress progress;
        if (given.isEmpty()) {
            for (const QFileInfo &file : QDir(test::sharedPath("data/corpora")).entryInfoList({"*.jsonl.xz"}))
                CorpusImporter().add(workspace, {file.filePath()}, progress);
        }
        benchmarkPlantedCores(workspace);
    });
}
