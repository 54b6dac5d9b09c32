#pragma once

#include "scope.h"
#include "triggerdataset.h"
#include "triggerstore.h"

#include <random>

namespace semascope::presupposition {

/// Where a trigger stood, and the case and punctuation that are left on either side.
struct DeletionSite
{
    /// Of the two tokens before the slot and the two after it.
    using Shapes = std::array<char, 4>;

    /// From the governor to the token after the slot.
    int offset = 0;
    Shapes shapes{};
    /// Among the dataset's triggers.
    std::size_t trigger = 0;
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

    /// A word of the group that has not been drawn before. Around the slot it looks like the positive, so
    /// that neither case nor punctuation tells the classes apart. Where a rare governor has no such word, a
    /// later draw makes up for it.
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
    /// The index of the word that is most like \a wanted, looking from \a first on.
    std::size_t likest(const std::vector<Position> &positions, std::size_t first, int offset,
                       const DeletionSite::Shapes &wanted) const;
    DeletionSite::Shapes shapesAround(Position governor, int offset) const;

    std::mt19937 &m_random;
    /// By position: the token's shape, with the top bit set at the start of a sentence.
    std::vector<std::uint8_t> m_shapes;
    std::vector<std::uint32_t> m_occurrences;
    /// By key and split; 0 for a group that nobody needs.
    std::vector<std::array<std::uint32_t, 3>> m_reservoirOf;
    std::vector<Reservoir> m_reservoirs{1};
    /// By task, split and the shapes that negatives had, the shapes that they should have had.
    std::map<std::tuple<std::size_t, Split, DeletionSite::Shapes>, std::vector<DeletionSite::Shapes>> m_owed;
    qint64 m_tokens = 0;
};

} // namespace semascope::presupposition
