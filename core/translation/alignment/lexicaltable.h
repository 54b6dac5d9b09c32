#pragma once

#include "progress.h"
#include "wordstems.h"

namespace semascope::translation {

/// The probabilities with which stems translate each other, both ways, and the counts for the next estimate.
class LexicalTable
{
public:
    struct Entry
    {
        /// Of the target given the source, and the reverse.
        float forward = 0;
        float backward = 0;
        float count = 0;
        /// The count that likeness of spelling is worth.
        float prior = 0;
    };

    /// A stem that translates nothing.
    struct Unlinked
    {
        float probability = 0;
        float count = 0;
    };

    LexicalTable(const WordStems &sources, const WordStems &targets);

    /// The number of the entry for two stems, which is added if it is new.
    std::uint32_t find(std::uint32_t source, std::uint32_t target)
    {
        const std::size_t mask = m_slots.size() - 1;
        for (std::size_t at = hashOf(source, target) & mask;; at = (at + 1) & mask) {
            const Slot &slot = m_slots[at];
            if (slot.entry == Free)
                return add(at, source, target);
            if (slot.source == source && slot.target == target)
                return slot.entry;
        }
    }

    Entry &operator[](std::uint32_t entry) { return m_entries[entry]; }
    Unlinked &unlinkedSource(std::uint32_t stem) { return m_unlinkedSources[stem]; }
    Unlinked &unlinkedTarget(std::uint32_t stem) { return m_unlinkedTargets[stem]; }

    /// Turns the counts into probabilities, and clears them.
    void update(const Progress &progress);

private:
    static constexpr std::uint32_t Free = ~0U;

    struct Slot
    {
        std::uint32_t source = 0;
        std::uint32_t target = 0;
        std::uint32_t entry = Free;
    };

    static std::size_t hashOf(std::uint32_t source, std::uint32_t target)
    {
        return std::size_t((source * 0x9E3779B97F4A7C15ULL + target * 0xC2B2AE3D27D4EB4FULL) >> 32);
    }

    std::uint32_t add(std::size_t slot, std::uint32_t source, std::uint32_t target);

    const WordStems &m_sources;
    const WordStems &m_targets;
    std::vector<Slot> m_slots = std::vector<Slot>(1024);
    std::vector<Entry> m_entries;
    /// By entry.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_stems;
    std::vector<Unlinked> m_unlinkedSources;
    std::vector<Unlinked> m_unlinkedTargets;
};

} // namespace semascope::translation
