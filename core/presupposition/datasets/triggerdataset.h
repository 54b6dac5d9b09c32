#pragma once

#include "corpus.h"
#include "triggerprior.h"

namespace semascope::presupposition {

/// The Resource::kind of a dataset. Its items are its examples.
constexpr auto DatasetKind = "triggers";

constexpr int MaxDatasetTriggers = 100;
constexpr int MaxDatasetExamples = 2'000'000;

enum class Split : std::uint8_t { Training, Development, Test };

/// "train", "dev" and "test", in the order of Split.
QStringList splitNames();

/// An example's label, and where it comes from.
struct ExampleInfo
{
    ResourceId corpus = 0;
    std::uint32_t document = 0;
    /// In the corpus.
    Position governor = 0;
    /// The deleted trigger in the corpus; both 0 in a negative.
    Position triggerBegin = 0;
    Position triggerEnd = 0;
    /// The example's token before which the trigger stood. A negative has it as far from its governor as its
    /// positive has, within its sentence.
    std::uint16_t slot = 0;
    /// An index into the dataset's triggers. A negative has that of the positive it was drawn for.
    std::uint8_t trigger = 0;
    bool isPositive = false;
    Split split = Split::Training;
};

/// Passages with and without a trigger. A positive is followed by its negatives, and an example's index is
/// its id in exports. The task of one trigger is the examples that have it as ExampleInfo::trigger.
class Dataset
{
public:
    Dataset() = default;
    explicit Dataset(QStringList triggers) : m_triggers(std::move(triggers)) {}

    /// Loaded once for all threads.
    static std::shared_ptr<const Dataset> of(Workspace &workspace, const Resource &dataset);
    /// The dataset of that name; with no name, the newest. Throws a Failure that says how to make one.
    static Resource named(Workspace &workspace, const QString &name);

    const QStringList &triggers() const { return m_triggers; }
    const SamplingRates &rates() const { return m_rates; }

    std::size_t size() const { return m_infos.size(); }
    const ExampleInfo &info(std::size_t index) const { return m_infos[index]; }
    /// Takes a few microseconds.
    Example example(std::size_t index) const;
    std::size_t tokenCount(std::size_t index) const { return m_starts[index + 1] - m_starts[index]; }
    /// In lower case.
    std::string governorLemma(std::size_t index) const;

    /// The examples of a split in one trigger's task, or with no \a task in that of all. Throws a Failure for
    /// a trigger that the dataset lacks.
    std::vector<std::size_t> select(Split split, const QString &task = {}) const;

    void add(const ExampleInfo &info, const Example &example);
    /// Puts the example that is now at `order[i]` at i.
    void arrange(std::span<const std::size_t> order);
    void setRates(SamplingRates rates) { m_rates = std::move(rates); }
    void save(BlobStore &blobs, Progress &progress) const;

private:
    /// A token in eight bytes, as there are tens of millions.
    struct PackedToken
    {
        /// In m_words.
        std::uint32_t word = 0;
        std::int16_t head = 0;
        std::uint8_t relation = 0;
        /// Whether it starts a sentence, whether a space follows, and how many deleted tokens precede it.
        std::uint8_t flags = 0;
    };

    static Dataset load(BlobStore &blobs);
    void checkIntact() const;

    QStringList m_triggers;
    SamplingRates m_rates;
    std::vector<ExampleInfo> m_infos;
    std::vector<std::uint32_t> m_starts{0};
    std::vector<std::uint8_t> m_governors;
    std::vector<PackedToken> m_tokens;
    /// Form, lemma and the two tags, joined.
    Lexicon m_words;
    Lexicon m_relations;
};

} // namespace semascope::presupposition
