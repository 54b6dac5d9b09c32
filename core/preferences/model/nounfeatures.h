#pragma once

#include "nounvectors.h"

namespace semascope::preferences {

/// A weight for each feature: one predicate's classifier, or one noun spread out.
struct FeatureWeights
{
    std::vector<float> sparse;
    std::vector<float> dense;
    float bias = 0;
};

/// The features of every noun. They follow from the counts and the vectors, and so are not stored.
class NounFeatures
{
public:
    struct Entry
    {
        std::uint32_t feature = 0;
        float value = 0;
    };

    /// Feature numbers have a slot for each of nounRoles(), and then these.
    enum Slot : std::uint32_t { ClusterSlot = 6, FormSlot, SlotCount };

    /// The features as the classifiers of one relation see them.
    class View
    {
    public:
        View(const NounFeatures &features, Relation relation);

        FeatureWeights zeros() const;
        float dot(const FeatureWeights &weights, std::uint32_t noun) const;
        /// weights += factor * noun
        void add(FeatureWeights &weights, std::uint32_t noun, float factor) const;
        /// Sets to 0 the sparse weights of the noun's features.
        void clear(FeatureWeights &weights, std::uint32_t noun) const;
        float squaredLength(std::uint32_t noun) const;

        /// That a noun occurs with the predicate is what its classifier is to predict, so it may not see
        /// that.
        std::uint32_t ownFeature(std::uint32_t predicate) const { return predicate * SlotCount + m_ownSlot; }
        float ownValue(std::uint32_t predicate, std::uint32_t noun) const;

        FeatureGroup groupOf(std::uint32_t feature) const;
        /// Calls \a visit with each of the noun's entries.
        template <typename Visit>
        void forEach(std::uint32_t noun, Visit visit) const
        {
            for (const auto &[first, end] : m_slotRuns) {
                for (const Entry &entry : m_features.entries(noun, first, end))
                    visit(entry);
            }
        }

        std::span<const float> vector(std::uint32_t noun) const;

    private:
        const NounFeatures &m_features;
        std::uint32_t m_ownSlot;
        /// The slots whose groups are switched on.
        std::vector<std::pair<std::uint32_t, std::uint32_t>> m_slotRuns;
    };

    NounFeatures(const PairCounts &counts, NounVectors vectors, const PreferenceSettings &settings,
                 const Progress &progress);

    const NounVectors &vectors() const { return m_vectors; }
    /// Whether the word occurs as a noun in any pair.
    bool isNoun(std::uint32_t word) const { return m_isNoun[word]; }

private:
    std::span<const Entry> entries(std::uint32_t noun, std::uint32_t firstSlot, std::uint32_t endSlot) const
    {
        const std::size_t begin = m_starts[noun * SlotCount + firstSlot];
        return {m_entries.data() + begin, m_starts[noun * SlotCount + endSlot] - begin};
    }

    void addClusters(std::uint32_t noun);
    void addForm(std::string_view spelling, const WordUses &uses, Lexicon &shapes);

    std::bitset<FeatureGroupCount> m_groups;
    NounVectors m_vectors;
    std::vector<bool> m_isNoun;
    std::vector<Entry> m_entries;
    /// By noun and slot.
    std::vector<std::size_t> m_starts{0};
    std::size_t m_featureCount = 0;
};

} // namespace semascope::preferences
