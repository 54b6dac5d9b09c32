#include "sentenceranking.h"

#include "cancellablesort.h"
#include "largebuffer.h"
#include "scopefingerprint.h"
#include "sentencescores.h"

#include <QHash>

#include <bit>

namespace semascope::fluency {
namespace {

/// Numbers the wordings by their hashes, in a table that is small enough for millions.
class WordingNumbers
{
public:
    explicit WordingNumbers(std::size_t most) : m_slots(std::bit_ceil(most + most / 2 + 1), Free)
    {
        m_hashes.reserve(most);
    }

    std::uint32_t numberOf(std::uint64_t hash)
    {
        const std::size_t mask = m_slots.size() - 1;
        std::size_t slot = (hash >> 32) & mask;
        while (m_slots[slot] != Free && m_hashes[m_slots[slot]] != hash)
            slot = (slot + 1) & mask;
        if (m_slots[slot] == Free) {
            m_slots[slot] = std::uint32_t(m_hashes.size());
            m_hashes.push_back(hash);
        }
        return m_slots[slot];
    }

private:
    static constexpr std::uint32_t Free = ~0U;

    Column m_slots;
    std::vector<std::uint64_t> m_hashes;
};

void addSentences(SentenceRanking &ranking, WordingNumbers &numbers, const Corpus &corpus,
                  const Scope::Part &part, std::span<const ScoredSentence> sentences, Progress &progress)
{
    for (std::uint32_t document = 0; document < corpus.documentCount(); ++document) {
        const TextSpan whole = part.contains(document) ? corpus.documentSpan(document) : TextSpan();
        for (Position at = whole.begin; at < whole.end; sentences = sentences.subspan(1)) {
            progress.throwIfCancelled();
            requireIntact(!sentences.empty() && at + sentences.front().length <= whole.end);
            const ScoredSentence &sentence = sentences.front();
            const TextSpan span{corpus.id(), at, at + sentence.length};
            const std::uint32_t wording = numbers.numberOf(sentence.hash);
            if (wording == ranking.wordings.size())
                ranking.wordings.push_back({span, sentence.bits});
            ++ranking.wordings[wording].copies;
            ranking.copies.push_back({span, wording});
            ranking.tokens += sentence.length;
            at = span.end;
        }
    }
}

} // namespace

std::shared_ptr<const SentenceRanking> SentenceRanking::of(Workspace &workspace, const Resource &model,
                                                           const Scope &scope, Progress &progress)
{
    return workspace.cached(model.id, "ranking", qint64(fingerprintOf(scope)), [&] {
        std::vector<std::vector<ScoredSentence>> scores;
        std::size_t count = 0;
        for (const Scope::Part &part : scope.parts)
            count += scores.emplace_back(scoreSentences(workspace, model, part, progress)).size();

        SentenceRanking ranking;
        reserveLarge(ranking.wordings, count);
        reserveLarge(ranking.copies, count);
        WordingNumbers numbers(count);
        for (std::size_t index = 0; index < scores.size(); ++index)
            addSentences(ranking, numbers, Corpus(workspace, scope.parts[index].corpus.id),
                         scope.parts[index], std::exchange(scores[index], {}), progress);

        std::vector<std::pair<float, std::uint32_t>> sorted;
        sorted.reserve(ranking.wordings.size());
        for (const Wording &wording : ranking.wordings)
            sorted.emplace_back(wording.bits, std::uint32_t(sorted.size()));
        std::ranges::sort(sorted, cancellable(progress));
        for (const auto &[bits, wording] : sorted)
            ranking.order.push_back(wording);
        return ranking;
    });
}

const SentenceRanking::Copy *SentenceRanking::copyAt(const TextSpan &span) const
{
    const TextSpan first{span.corpus, span.begin, span.begin + 1};
    const auto found =
        std::ranges::lower_bound(copies, std::pair(first.corpus, first.end), {},
                                 [](const Copy &copy) { return std::pair(copy.span.corpus, copy.span.end); });
    return found != copies.end() && found->span.contains(first) ? &*found : nullptr;
}

Hits SentenceRanking::copiesOf(std::uint32_t wording) const
{
    Hits spans;
    for (const Copy *copy = copyAt(wordings[wording].span); spans.size() < wordings[wording].copies; ++copy) {
        if (copy->wording == wording)
            spans.push_back(copy->span);
    }
    return spans;
}

} // namespace semascope::fluency
