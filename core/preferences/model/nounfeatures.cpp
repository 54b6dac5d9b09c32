#include "nounfeatures.h"

#include "largebuffer.h"
#include "parallelwork.h"
#include "unicode.h"

namespace semascope::preferences {
namespace {

void addContexts(std::vector<NounFeatures::Entry> &entries, const PairCounts &counts, std::uint32_t noun,
                 std::uint32_t slot)
{
    using Entry = NounFeatures::Entry;
    // The weakest contexts of a common noun add time, and nothing else.
    constexpr std::size_t MaxContexts = 100;
    constexpr float Length = 0.7F;
    // Keeps the one or two contexts of a rare noun from counting for as much as the hundred of a common one.
    constexpr float LeastSquares = 20;

    const Role role = nounRoles()[slot];
    const std::size_t first = entries.size();
    for (const PairCounts::Link &link : counts.links(role, noun)) {
        if (const float weight = contextWeight(counts.association(role, noun, link)); weight > 0)
            entries.push_back({link.word * NounFeatures::SlotCount + slot, weight});
    }
    if (entries.size() - first > MaxContexts) {
        const auto begin = entries.begin() + std::ptrdiff_t(first);
        std::nth_element(
            begin, begin + MaxContexts, entries.end(), [](const Entry &left, const Entry &right) {
                return left.value != right.value ? left.value > right.value : left.feature < right.feature;
            });
        entries.resize(first + MaxContexts);
        std::ranges::sort(std::span(entries).subspan(first), {}, &Entry::feature);
    }

    const std::span<Entry> added = std::span(entries).subspan(first);
    float squares = LeastSquares;
    for (const Entry &entry : added)
        squares += entry.value * entry.value;
    for (Entry &entry : added)
        entry.value *= Length / std::sqrt(squares);
}

/// The contexts of neighbouring words.
struct ContextRun
{
    std::vector<NounFeatures::Entry> entries;
    /// By word and slot.
    std::vector<std::size_t> starts{0};
};

constexpr std::size_t WordsPerRun = 512;

std::vector<ContextRun> findContexts(const PairCounts &counts, const Progress &progress)
{
    std::vector<ContextRun> runs(counts.words().size() / WordsPerRun + 1);
    inParallelRuns(counts.words().size(), WordsPerRun, [&](std::size_t first, std::size_t end) {
        progress.throwIfCancelled();
        ContextRun &run = runs[first / WordsPerRun];
        for (auto word = std::uint32_t(first); word < end; ++word) {
            for (std::uint32_t slot = 0; slot < NounFeatures::ClusterSlot; ++slot) {
                addContexts(run.entries, counts, word, slot);
                run.starts.push_back(run.entries.size());
            }
        }
    });
    return runs;
}

} // namespace

NounFeatures::NounFeatures(const PairCounts &counts, NounVectors vectors, const PreferenceSettings &settings,
                           const Progress &progress)
    : m_groups(settings.groups), m_vectors(std::move(vectors))
{
    Q_ASSERT(nounRoles().size() == ClusterSlot);
    constexpr std::size_t MostOtherEntries = NounVectors::ClustersPerNoun + 4;
    const std::uint32_t words = counts.words().size();
    const std::vector<ContextRun> runs = findContexts(counts, progress);
    std::size_t size = words * MostOtherEntries;
    for (const ContextRun &run : runs)
        size += run.entries.size();
    reserveLarge(m_entries, size);
    m_starts.reserve(words * SlotCount + 1);

    Lexicon shapes;
    for (std::uint32_t word = 0; word < words; ++word) {
        m_isNoun.push_back(
            std::ranges::any_of(nounRoles(), [&](Role role) { return counts.total(role, word) > 0; }));
        const ContextRun &run = runs[word / WordsPerRun];
        const auto starts = std::span(run.starts).subspan(word % WordsPerRun * ClusterSlot);
        for (std::uint32_t slot = 0; slot < SlotCount; ++slot) {
            if (slot < ClusterSlot)
                m_entries.insert(m_entries.end(), run.entries.data() + starts[slot],
                                 run.entries.data() + starts[slot + 1]);
            else if (slot == ClusterSlot)
                addClusters(word);
            else if (isNoun(word))
                addForm(counts.words()[word], counts.uses(word), shapes);
            m_starts.push_back(m_entries.size());
        }
    }
    m_featureCount = std::size_t(std::max(words + 1, shapes.size())) * SlotCount;
}

void NounFeatures::addClusters(std::uint32_t noun)
{
    constexpr std::array<float, NounVectors::ClustersPerNoun> Strengths{0.35F, 0.22F, 0.15F};
    for (std::size_t rank = 0; rank < Strengths.size() && !m_vectors.clusters.empty(); ++rank) {
        if (const std::uint32_t cluster = m_vectors.clusters[noun * Strengths.size() + rank]; cluster > 0)
            m_entries.push_back({cluster * SlotCount + ClusterSlot, Strengths[rank]});
    }
}

void NounFeatures::addForm(std::string_view spelling, const WordUses &uses, Lexicon &shapes)
{
    constexpr float Strong = 0.5F;
    constexpr float Weak = 0.2F;
    constexpr std::size_t EndingBytes = 3;
    const auto add = [&](std::string_view shape, float value) {
        if (value > 0)
            m_entries.push_back({shapes.intern(shape) * SlotCount + FormSlot, value});
    };
    const auto holds = [spelling](const char *characters) {
        return spelling.find_first_of(characters) != std::string_view::npos ? Strong : 0;
    };
    add("is a name", Strong * float(uses.asName()) / float(uses.as(PartOfSpeech::Noun) + 1));
    add("has a digit", holds("0123456789"));
    add("has several parts", holds("- "));
    if (spelling.size() > EndingBytes + 1)
        add(spelling.substr(spelling.size() - EndingBytes), Weak);
}

NounFeatures::View::View(const NounFeatures &features, Relation relation)
    : m_features(features), m_ownSlot(std::uint32_t(nounRoles().indexOf(Role::ofNounIn(relation))))
{
    for (std::uint32_t slot = 0; slot < SlotCount; ++slot) {
        if (!features.m_groups[std::size_t(groupOf(slot))])
            continue;
        if (m_slotRuns.empty() || m_slotRuns.back().second != slot)
            m_slotRuns.emplace_back(slot, slot);
        ++m_slotRuns.back().second;
    }
}

FeatureGroup NounFeatures::View::groupOf(std::uint32_t feature) const
{
    const std::uint32_t slot = feature % SlotCount;
    if (slot >= ClusterSlot)
        return slot == ClusterSlot ? FeatureGroup::Clusters : FeatureGroup::Form;
    return slot == m_ownSlot ? FeatureGroup::Predicates : FeatureGroup::Relations;
}

std::span<const float> NounFeatures::View::vector(std::uint32_t noun) const
{
    return m_features.m_vectors.vectors.row(noun);
}

FeatureWeights NounFeatures::View::zeros() const
{
    return {std::vector<float>(m_features.m_featureCount),
            std::vector<float>(m_features.m_vectors.vectors.columns())};
}

float NounFeatures::View::dot(const FeatureWeights &weights, std::uint32_t noun) const
{
    // Several sums, so that an addition need not wait for the one before.
    std::array<float, 4> sums{weights.bias, dotProduct(weights.dense, vector(noun))};
    for (const auto &[first, end] : m_slotRuns) {
        std::span<const Entry> entries = m_features.entries(noun, first, end);
        for (; entries.size() >= sums.size(); entries = entries.subspan(sums.size())) {
            for (std::size_t lane = 0; lane < sums.size(); ++lane)
                sums[lane] += weights.sparse[entries[lane].feature] * entries[lane].value;
        }
        for (const Entry &entry : entries)
            sums[0] += weights.sparse[entry.feature] * entry.value;
    }
    return sums[0] + sums[1] + sums[2] + sums[3];
}

void NounFeatures::View::add(FeatureWeights &weights, std::uint32_t noun, float factor) const
{
    weights.bias += factor;
    addScaled(weights.dense, vector(noun), factor);
    forEach(noun, [&](const Entry &entry) { weights.sparse[entry.feature] += factor * entry.value; });
}

void NounFeatures::View::clear(FeatureWeights &weights, std::uint32_t noun) const
{
    forEach(noun, [&](const Entry &entry) { weights.sparse[entry.feature] = 0; });
}

float NounFeatures::View::squaredLength(std::uint32_t noun) const
{
    float sum = 1 + dotProduct(vector(noun), vector(noun));
    forEach(noun, [&sum](const Entry &entry) { sum += entry.value * entry.value; });
    return sum;
}

float NounFeatures::View::ownValue(std::uint32_t predicate, std::uint32_t noun) const
{
    if (!m_features.m_groups[std::size_t(FeatureGroup::Predicates)])
        return 0;
    const std::span<const Entry> entries = m_features.entries(noun, m_ownSlot, m_ownSlot + 1);
    const auto entry = std::ranges::lower_bound(entries, ownFeature(predicate), {}, &Entry::feature);
    return entry != entries.end() && entry->feature == ownFeature(predicate) ? entry->value : 0;
}

} // namespace semascope::preferences
