#include "benchmark.h"
#include "parallelreader.h"
#include "rulecoverage.h"
#include "wordaligner.h"

#include <QJsonArray>

using namespace semascope;
using namespace semascope::translation;

namespace {

ParallelCorpus readShared(const QString &path, const char *option, const QString &otherPath)
{
    Progress progress;
    return readParallel({.path = test::sharedPath(path), .options = {{option, test::sharedPath(otherPath)}}},
                        progress)
        .corpus;
}

/// The peer gets the same tokens, in lower case.
QByteArray linesForPeer(const ParallelCorpus &corpus)
{
    std::string lines;
    for (std::uint32_t pair = 0; pair < corpus.size(); ++pair) {
        for (const ParallelSide *side : {&corpus.source, &corpus.target}) {
            for (const std::uint32_t word : side->words(pair))
                lines.append(side->spelling(word)).push_back(' ');
            lines.pop_back();
            lines += side == &corpus.source ? " ||| " : "\n";
        }
    }
    return QByteArray::fromStdString(lines);
}

std::vector<Links> linksFromPeer(const QJsonArray &pairs)
{
    std::vector<Links> found;
    for (const auto &pair : pairs) {
        Links &links = found.emplace_back();
        for (const QJsonValue link : pair.toArray())
            links.push_back({std::uint16_t(link[0].toInt()), std::uint16_t(link[1].toInt())});
        std::ranges::sort(links);
    }
    return found;
}

void benchmarkAligner()
{
    const QString folder = "data/corpora/parallel/";
    const ParallelCorpus gold =
        readShared(folder + "enfr.src-tgt", paralleloption::Links, folder + "enfr.gold");
    const ParallelCorpus captions =
        readShared(folder + "multi30k-train.en.gz", paralleloption::Target, folder + "multi30k-train.fr.gz");
    Progress progress;
    const auto reportError = [&gold](const QString &what, const std::vector<Links> &found) {
        bench::report(what, scoreAlignment(gold.links, found).errorRate, "alignment error rate");
    };
    reportError("Hansards, learning from its 447 pairs alone", alignWords(gold, {}, progress));
    reportError("Hansards, also learning from Multi30k", alignWords(gold, {&captions}, progress));

    const test::Scratch scratch;
    const QJsonObject peer = bench::runPeer(
        "peer_translation.py", {scratch.write("pairs.txt", linesForPeer(gold) + linesForPeer(captions)),
                                QString::number(gold.size())});
    if (!peer.isEmpty())
        reportError("    fast_align", linksFromPeer(peer["links"].toArray()));
    const double seconds = bench::measureBest(2, [&] { alignWords(captions, {&gold}, progress); }).cpuSeconds;
    bench::reportAgainst("Learning from both, and aligning Multi30k", seconds, "fast_align",
                         peer["seconds"].toDouble());
}

void benchmarkRules(const QString &language, int composed)
{
    ParallelCorpus corpus = readShared("data/treebanks/en_pud-ud-test.conllu.xz", paralleloption::Target,
                                       "data/treebanks/" + language + "_pud-ud-test.conllu.xz");
    Progress progress;
    corpus.links = alignWords(corpus, {}, progress);
    const QList<RuleCoverage> rows =
        measureRuleCoverage(corpus, *Annotator::english(), composed, 30, {2, 5, 8}, progress);
    const RuleCoverage &list = rows[1];
    for (const RuleCoverage &row : rows) {
        const QString name =
            QString("PUD en-%1, up to %2 joined, %3").arg(language).arg(composed).arg(row.method);
        bench::report(name, 100 * row.inPlace, "% of the gold trees' rules");
        if (row.method.startsWith("forest"))
            bench::reportAgainst("    parsing included", row.seconds, list.method, list.seconds);
        else
            bench::report("    parsing included", row.seconds, "s");
    }
}

void benchmarkTranslation()
{
    benchmarkAligner();
    benchmarkRules("de", 1);
    benchmarkRules("de", RuleLimits().composed);
    benchmarkRules("zh", RuleLimits().composed);
}

} // namespace

int main(int argc, char **argv)
{
    return bench::run(argc, argv, benchmarkTranslation);
}
