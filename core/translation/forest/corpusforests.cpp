#include "corpusforests.h"

#include "forestbuilder.h"

#include <QtConcurrentRun>

namespace semascope::translation {
namespace {

/// Enough for the parser's full speed, and few enough to cancel promptly.
constexpr std::size_t ForestBatchWords = 4000;

std::vector<ParseForest> parseToForests(const ParallelCorpus &corpus, std::span<const std::uint32_t> pairs,
                                        const Annotator &annotator, float beam, const Progress &progress)
{
    std::vector<Sentence> sentences;
    for (std::size_t words = 0; words < ForestBatchWords && sentences.size() < pairs.size();) {
        sentences.push_back(corpus.sourceSentence(pairs[sentences.size()]));
        words += sentences.back().words.size();
    }
    std::vector<ParseForest> forests;
    for (const syntax::ParseAlternatives &alternatives : annotator.alternatives(std::move(sentences), beam)) {
        progress.throwIfCancelled();
        forests.push_back(buildForest(alternatives));
    }
    return forests;
}

} // namespace

void forEachForest(const ParallelCorpus &corpus, std::span<const std::uint32_t> pairs,
                   const Annotator *annotator, float beam, Progress &progress, const ForestVisitor &visit)
{
    std::size_t done = 0;
    const auto handOver = [&](const ParseForest &forest) {
        progress.report(qint64(done), std::ssize(pairs));
        visit(pairs[done++], forest);
    };
    if (!annotator) {
        for (const std::uint32_t pair : pairs)
            handOver(forestOfTree(corpus.givenTree(pair)));
        return;
    }

    QThreadPool parser;
    const auto parseFrom = [&](std::size_t first) {
        return QtConcurrent::run(&parser, [&corpus, rest = pairs.subspan(first), annotator, beam, &progress] {
            return parseToForests(corpus, rest, *annotator, beam, progress);
        });
    };
    for (QFuture<std::vector<ParseForest>> next = parseFrom(0); done < pairs.size();) {
        const std::vector<ParseForest> forests = next.takeResult();
        next = parseFrom(done + forests.size());
        std::ranges::for_each(forests, handOver);
    }
}

} // namespace semascope::translation
