#include "lexicaltable.h"

#include <utility>

namespace semascope::translation {
namespace {

/// Every stem is taken to have been seen this often with translations chosen at random, so that a rare one
/// does not claim all the words around it.
constexpr float UnseenCount = 1;
constexpr float CognateCount = 2;
/// What likeness multiplies a probability by before anything has been counted.
constexpr float CognateStart = 30;

void updateUnlinked(std::vector<LexicalTable::Unlinked> &stems)
{
    double total = UnseenCount;
    for (const LexicalTable::Unlinked &stem : stems)
        total += stem.count;
    for (LexicalTable::Unlinked &stem : stems)
        stem = {float((stem.count + UnseenCount / float(stems.size())) / total)};
}

} // namespace

LexicalTable::LexicalTable(const WordStems &sources, const WordStems &targets)
    : m_sources(sources), m_targets(targets), m_unlinkedSources(sources.size(), {1}),
      m_unlinkedTargets(targets.size(), {1})
{
}

std::uint32_t LexicalTable::add(std::size_t slot, std::uint32_t source, std::uint32_t target)
{
    const auto entry = std::uint32_t(m_entries.size());
    const float likeness = m_sources.likeness(source, m_targets, target);
    const float start = 1 + CognateStart * likeness;
    m_entries.push_back({.forward = start, .backward = start, .prior = CognateCount * likeness});
    m_stems.emplace_back(source, target);
    m_slots[slot] = {source, target, entry};

    if (m_entries.size() * 2 > m_slots.size()) {
        const std::vector<Slot> old = std::exchange(m_slots, std::vector<Slot>(m_slots.size() * 2));
        const std::size_t mask = m_slots.size() - 1;
        for (const Slot &moved : old) {
            if (moved.entry == Free)
                continue;
            std::size_t at = hashOf(moved.source, moved.target) & mask;
            while (m_slots[at].entry != Free)
                at = (at + 1) & mask;
            m_slots[at] = moved;
        }
    }
    return entry;
}

void LexicalTable::update(const Progress &progress)
{
    std::vector<double> sourceTotals(m_sources.size(), UnseenCount);
    std::vector<double> targetTotals(m_targets.size(), UnseenCount);
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        progress.throwIfCancelled();
        Entry &entry = m_entries[index];
        entry.count += entry.prior;
        sourceTotals[m_stems[index].first] += entry.count;
        targetTotals[m_stems[index].second] += entry.count;
    }
    const float unseenTarget = UnseenCount / float(m_targets.size());
    const float unseenSource = UnseenCount / float(m_sources.size());
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        progress.throwIfCancelled();
        Entry &entry = m_entries[index];
        entry.forward = (entry.count + unseenTarget) / float(sourceTotals[m_stems[index].first]);
        entry.backward = (entry.count + unseenSource) / float(targetTotals[m_stems[index].second]);
        entry.count = 0;
    }
    updateUnlinked(m_unlinkedSources);
    updateUnlinked(m_unlinkedTargets);
}

} // namespace semascope::translation
