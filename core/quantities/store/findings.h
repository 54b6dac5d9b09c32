#pragma once

#include "database.h"
#include "description.h"
#include "layer.h"
#include "lexicon.h"
#include "measurement.h"
#include "merger.h"
#include "relocation.h"
#include "resource.h"

namespace semascope::quantities {

/// Measurements are stored twice, so that the usual query does not load the many words of the windows.
enum class Tier : std::uint8_t { Attached, Windows };

/// A measurement as it is stored. Strings are numbers in Findings::names, where 0 is the empty string.
struct MeasurementRecord
{
    double low = 0;
    double high = 0;
    /// The same in a repeat of its sentence.
    std::uint64_t fingerprint = 0;
    Position position = 0;
    std::uint32_t document = 0;
    std::uint32_t currency = 0;
    std::uint32_t attribute = 0;
    std::uint32_t part = 0;
    std::uint16_t length = 0;
    Dimension dimension = Dimension::Length;
    Qualifier qualifier = Qualifier::Typical;
    Sex sex = Sex::Unstated;
    Stage stage = Stage::Unstated;
    /// Leaves no padding, whose bytes would differ from run to run.
    std::array<std::uint8_t, 6> unused{};
};

/// Pairs a term with a measurement.
struct Mention
{
    enum Flag : std::uint8_t { InCompound = 1, Facet = 2 };

    std::uint32_t term = 0;
    std::uint32_t head = 0;
    std::uint32_t record = 0;
    /// In words, from the nearest edges; 1 for neighbours.
    std::uint16_t distance = 0;
    WordClass wordClass = WordClass::Noun;
    std::uint8_t flags = 0;
};

/// What was found in one batch of sentences, or in a whole corpus.
struct Findings
{
    Findings() { names.intern({}); }

    /// The records and mentions of a corpus, with the mentions in order of term.
    static Findings load(Database &database, ResourceId corpus, Tier tier);

    /// Of loaded findings.
    std::span<const Mention> mentionsOf(std::uint32_t term) const;

    Lexicon names;
    std::vector<MeasurementRecord> records;
    std::vector<Mention> mentions;
};

/// Findings ready to be written, so that the transaction has nothing to compute.
class PackedFindings
{
public:
    static constexpr auto Table = "measurement_batch";
    static const char *schema();

    PackedFindings(const Findings &findings, Tier tier);

    void store(Database &database, ResourceId corpus) const;

private:
    Tier m_tier;
    std::string m_names;
    std::string m_records;
    std::string m_mentions;
};

/// The attached measurements only: the words of the windows would give the text away.
PortableFindings portableMeasurements();
/// See FindingsMerger::append.
void appendMeasurements(const MergePart &corpus, Database &to, Progress &progress);

} // namespace semascope::quantities
