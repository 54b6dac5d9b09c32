#include "alignedwords.h"

#include "cancellablesort.h"
#include "keyedvalues.h"
#include "parallelstore.h"
#include "translationlabels.h"
#include "unicode.h"

#include <algorithm>
#include <unordered_map>

namespace semascope::translation {
namespace {

std::string spellingBetween(const ParallelSide &side, std::uint32_t pair, std::size_t begin, std::size_t end)
{
    std::string text;
    for (const std::uint32_t word : side.words(pair).subspan(begin, end - begin))
        text += side.spelling(word);
    return text;
}

/// Calls visit(hit, source, target) for each pair of linked words.
template <typename Visitor>
void forEachLinkedPair(const ParallelCorpus &corpus, std::uint32_t pair, const Links &links,
                       const Visitor &visit)
{
    const auto isLinked = [&](int source, int target) {
        return std::ranges::binary_search(links, Link{std::uint16_t(source), std::uint16_t(target)});
    };
    for (const Link &link : links) {
        if (!link.isSure ||
            (corpus.source.continuesWord(pair, link.source) && isLinked(link.source - 1, link.target)) ||
            (corpus.target.continuesWord(pair, link.target) && isLinked(link.source, link.target - 1)))
            continue;
        std::uint16_t sourceEnd = link.source + 1;
        while (isLinked(sourceEnd, link.target) && corpus.source.continuesWord(pair, sourceEnd))
            ++sourceEnd;
        std::uint16_t targetEnd = link.target + 1;
        while (isLinked(link.source, targetEnd) && corpus.target.continuesWord(pair, targetEnd))
            ++targetEnd;
        visit(ParallelHit{pair, link.source, sourceEnd},
              spellingBetween(corpus.source, pair, link.source, sourceEnd),
              spellingBetween(corpus.target, pair, link.target, targetEnd));
    }
}

std::vector<AlignedWords> countLinks(Workspace &workspace, const Resource &parallel, Progress &progress)
{
    const std::shared_ptr<const ParallelCorpus> corpus = loadParallel(workspace, parallel, progress);
    const TrustedLinks links(workspace, corpus);
    // How many links each word has.
    KeyedValues<qint64> sources;
    KeyedValues<qint64> targets;
    std::unordered_map<std::uint64_t, qint64> counts;
    for (std::uint32_t pair = 0; pair < corpus->size(); ++pair) {
        progress.report(pair, corpus->size());
        forEachLinkedPair(*corpus, pair, links.of(pair),
                          [&](const ParallelHit &, const std::string &source, const std::string &target) {
                              const std::uint32_t from = sources.intern(source);
                              const std::uint32_t to = targets.intern(target);
                              ++sources.values[from];
                              ++targets.values[to];
                              ++counts[std::uint64_t(from) << 32 | to];
                          });
    }

    std::vector<AlignedWords> pairs;
    for (const auto &[key, count] : counts) {
        progress.throwIfCancelled();
        const auto source = std::uint32_t(key >> 32);
        const auto target = std::uint32_t(key);
        if (!hasLetter(sources.keys[source]) || !hasLetter(targets.keys[target]))
            continue;
        pairs.push_back({std::string(sources.keys[source]), std::string(targets.keys[target]), count,
                         double(count) / double(sources.values[source]),
                         double(count) / double(targets.values[target])});
    }
    readVerdicts(workspace, parallel.name, pairs);
    std::ranges::sort(pairs, cancellable(progress), [](const AlignedWords &words) {
        return std::tuple(-words.count, std::string_view(words.source), std::string_view(words.target));
    });
    return pairs;
}

} // namespace

bool DictionaryLimits::accepts(const AlignedWords &words) const
{
    if (words.verdict != Verdict::None)
        return words.verdict == Verdict::Right;
    return words.count >= count && std::min(words.shareOfSource, words.shareOfTarget) >= share;
}

std::vector<AlignedWords> countAlignedWords(Workspace &workspace, const Resource &parallel,
                                            Progress &progress)
{
    return *workspace.cached(parallel.id, "alignedWords", LabelStore(workspace).revision(),
                             [&] { return countLinks(workspace, parallel, progress); });
}

void readVerdicts(Workspace &workspace, const QString &corpusName, std::span<AlignedWords> pairs)
{
    const QHash<QString, Verdict> verdicts = LabelStore(workspace).verdicts(WordPairLabelKind);
    for (AlignedWords &words : pairs) {
        words.verdict = verdicts.isEmpty()
                            ? Verdict::None
                            : verdicts.value(wordPairTarget(corpusName, words.source, words.target).item);
    }
}

ParallelHits findAlignedWords(const ParallelCorpus &corpus, std::string_view source, std::string_view target,
                              Progress &progress)
{
    std::vector<bool> beginsSource(corpus.source.vocabulary().size());
    for (std::uint32_t word = 0; word < beginsSource.size(); ++word)
        beginsSource[word] = source.starts_with(corpus.source.spelling(word));
    ParallelHits hits;
    for (std::uint32_t pair = 0; pair < corpus.size(); ++pair) {
        progress.throwIfCancelled();
        if (std::ranges::none_of(corpus.source.words(pair),
                                 [&](std::uint32_t word) { return beginsSource[word]; }))
            continue;
        forEachLinkedPair(corpus, pair, corpus.links[pair],
                          [&](const ParallelHit &hit, const std::string &from, const std::string &to) {
                              if (from == source && to == target)
                                  hits.push_back(hit);
                          });
    }
    return hits;
}

void writeAlignedWords(std::span<const AlignedWords> pairs, TableSink &sink)
{
    sink.begin({"source", "target", "count", "share_of_source", "share_of_target", "marked"});
    for (const AlignedWords &words : pairs) {
        sink.addRow({toQString(words.source), toQString(words.target), words.count, words.shareOfSource,
                     words.shareOfTarget, verdictCell(words.verdict)});
    }
}

} // namespace semascope::translation
