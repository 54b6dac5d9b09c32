#include "symboltext.h"

#include <numeric>

namespace semascope::fluency {

std::vector<Trigram> trigramsOf(Symbols sentences, Distances distances)
{
    std::vector<Trigram> trigrams(sentences.size());
    for (std::size_t at = 0, start = 0; at < sentences.size(); ++at) {
        const auto before = [&](std::size_t distance) {
            return at >= start + distance ? sentences[at - distance] : Start;
        };
        trigrams[at] = {before(distances.farther), before(distances.nearer), sentences[at]};
        if (sentences[at] == End)
            start = at + 1;
    }
    return trigrams;
}

void sortTrigrams(std::vector<Trigram> &trigrams, std::initializer_list<Symbol Trigram::*> keys,
                  Symbol symbolCount, Progress &progress)
{
    std::vector<Trigram> sorted(trigrams.size());
    for (std::size_t rank = keys.size(); rank-- > 0;) {
        const auto key = keys.begin()[rank];
        std::vector<std::uint32_t> places(symbolCount);
        for (const Trigram &trigram : trigrams)
            ++places[trigram.*key];
        std::exclusive_scan(places.begin(), places.end(), places.begin(), 0U);
        for (const Trigram &trigram : trigrams) {
            progress.throwIfCancelled();
            sorted[places[trigram.*key]++] = trigram;
        }
        trigrams.swap(sorted);
    }
}

} // namespace semascope::fluency
