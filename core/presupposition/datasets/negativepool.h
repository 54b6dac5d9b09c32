#pragma once

#include "scope.h"
#include "triggerdataset.h"
#include "triggerstore.h"

#include <random>

namespace semascope::presupposition {

/// Where a trigger stood, and the case and punctuation that are left on either side.
struct DeletionSite
{
    /// From the governor to the token after the slot.
    int offset = 0;
    char left = 0;
    char right = 0;
};

/// The words of one corpus from which negatives are drawn: those in sentences without a trigger.
class NegativePool
{
public:
    /// A governor's folded form, as its id in the corpus's keys, within one split.
    using Group = std::pair<std::uint32_t, Split>;

    /// \a demand says how many negatives each group will be asked for. \a splits is by document.
    NegativePool(Corpus &corpus, const Scope::Part &part, const TriggerTable &triggers,
                 const std::vector<Split> &splits, const std::map<Group, std::size_t> &demand,
                 std::mt19937 &random, Progress &progress);

    /// A word of the group that has not been drawn before. It looks the same as the positive around the slot,
    /// if there is such a word, so that neither case nor punctuation tells the classes apart.
    std::optional<Position> draw(const Group &group, const DeletionSite &slot);

    /// How often the pool's sentences have this key.
    std::uint32_t occurrences(std::uint32_t key) const { return m_occurrences[key]; }
    qint64 tokens() const { return m_tokens; }

private:
    /// An even sample of a group's words.
    struct Reservoir
    {
        std::vector<Position> positions;
        std::uint32_t capacity = 0;
        std::uint32_t seen = 0;
    };

    void offer(Reservoir &reservoir, Position position);
    int likeness(Position governor, const DeletionSite &slot) const;

    std::mt19937 &m_random;
    /// By position: the token's shape, with the top bit set at the start of a sentence.
    std::vector<std::uint8_t> m_shapes;
    std::vector<std::uint32_t> m_occurrences;
    /// By key and split; 0 for a group that nobody needs.
    std::vector<std::array<std::uint32_t, 3>> m_reservoirOf;
    std::vector<Reservoir> m_reservoirs{1};
    qint64 m_tokens = 0;
};

} // namespace semascope::presupposition
