#include "sentencejoin.h"

#include <mutex>

namespace semascope {
namespace {

struct KnownSentences
{
    std::mutex mutex;
    QHash<std::uint32_t, std::shared_ptr<const Column>> startsByBlock;
};

std::shared_ptr<const Column> sentenceStartsIn(Corpus &corpus, std::uint32_t block)
{
    const std::shared_ptr<KnownSentences> known = *corpus.workspace().cached(
        corpus.id(), "sentenceStarts", 0, [] { return std::make_shared<KnownSentences>(); });
    const std::scoped_lock lock(known->mutex);
    std::shared_ptr<const Column> &starts = known->startsByBlock[block];
    if (!starts) {
        const TextSpan span = corpus.blockSpan(block);
        Column read{span.begin};
        while (read.back() < span.end)
            read.push_back(corpus.sentenceSpan(read.back()).end);
        starts = std::make_shared<const Column>(read);
    }
    return starts;
}

} // namespace

const TextSpan *SentenceJoin::firstBeside(const TextSpan &place)
{
    constexpr auto Reach = Position(Sentence::MaxWords);
    const TextSpan around{place.corpus, place.begin - std::min(place.begin, Reach), place.end + Reach};
    return m_near.firstIn(around) ? m_within.firstIn(sentenceAt(place)) : nullptr;
}

TextSpan SentenceJoin::sentenceAt(const TextSpan &place)
{
    if (!m_block.contains({place.corpus, place.begin, place.begin + 1})) {
        Corpus &corpus = m_corpora[place.corpus];
        const std::uint32_t block = corpus.blockAt(place.begin);
        m_starts = sentenceStartsIn(corpus, block);
        m_block = corpus.blockSpan(block);
    }
    const auto end = std::ranges::upper_bound(*m_starts, place.begin);
    return {place.corpus, *(end - 1), *end};
}

} // namespace semascope
