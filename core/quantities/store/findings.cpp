#include "findings.h"

#include "input.h"
#include "packing.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace semascope::quantities {
namespace {

static_assert(sizeof(MeasurementRecord) == 56 && sizeof(Mention) == 16);

constexpr auto InsertBatch =
    "INSERT INTO measurement_batch (resource, tier, names, records, mentions) VALUES (?, ?, ?, ?, ?)";

template <typename Value>
std::string packArray(const std::vector<Value> &values)
{
    return compress({reinterpret_cast<const char *>(values.data()), values.size() * sizeof(Value)});
}

/// Gives the values that were added.
template <typename Value>
std::span<Value> appendArray(std::vector<Value> &values, std::string_view packed)
{
    const std::string bytes = decompress(packed, MaxRecordBytes);
    requireIntact(bytes.size() % sizeof(Value) == 0);
    const std::size_t first = values.size();
    values.resize(first + bytes.size() / sizeof(Value));
    bytes.copy(reinterpret_cast<char *>(values.data() + first), bytes.size());
    return std::span(values).subspan(first);
}

void appendBatch(Findings &findings, const Statement &row)
{
    const StringList names = StringList::fromBytes(decompress(row.bytes(0), MaxRecordBytes));
    Column idOfName(names.size());
    for (std::uint32_t name = 0; name < names.size(); ++name)
        idOfName[name] = findings.names.intern(names[name]);
    const auto renumber = [&](std::uint32_t &name) {
        requireIntact(name < idOfName.size());
        name = idOfName[name];
    };

    const auto firstRecord = std::uint32_t(findings.records.size());
    const std::span<MeasurementRecord> records = appendArray(findings.records, row.bytes(1));
    for (MeasurementRecord &record : records) {
        requireIntact(record.dimension <= Dimensions.back() && record.qualifier <= Qualifier::Record &&
                      record.sex <= Sex::Female && record.stage <= Stage::Young && record.length > 0 &&
                      std::isfinite(record.low + record.high));
        renumber(record.currency);
        renumber(record.attribute);
        renumber(record.part);
    }
    for (Mention &mention : appendArray(findings.mentions, row.bytes(2))) {
        requireIntact(mention.record < records.size() && mention.wordClass <= WordClass::Verb);
        mention.record += firstRecord;
        renumber(mention.term);
        renumber(mention.head);
    }
}

Statement batchesOf(Database &database, ResourceId corpus, Tier tier)
{
    return database.query(
        "SELECT names, records, mentions FROM measurement_batch WHERE resource = ? AND tier = ? ORDER BY id",
        corpus, int(tier));
}

/// Joins the small batches of the second pass into large ones, which compress better.
void forEachLargeBatch(Database &database, ResourceId corpus, const std::function<void(Findings &)> &take)
{
    constexpr std::size_t Records = 200'000;
    if (!database.hasTable(PackedFindings::Table))
        return;
    Findings findings;
    for (Statement rows = batchesOf(database, corpus, Tier::Attached); rows.next();) {
        appendBatch(findings, rows);
        if (findings.records.size() >= Records) {
            take(findings);
            findings = {};
        }
    }
    if (!findings.records.empty())
        take(findings);
}

TextSpan spanOfRecord(const MeasurementRecord &record, ResourceId corpus)
{
    return {corpus, record.position, record.position + record.length};
}

void listMeasurementSpans(Database &database, ResourceId corpus, std::vector<TextSpan> &spans)
{
    forEachLargeBatch(database, corpus, [&](const Findings &findings) {
        for (const MeasurementRecord &record : findings.records)
            spans.push_back(spanOfRecord(record, corpus));
    });
}

void copyMeasurements(Database &from, Database &to, ResourceId corpus, const Relocation &relocation)
{
    to.execute(PackedFindings::schema());
    forEachLargeBatch(from, corpus, [&](Findings &findings) {
        for (MeasurementRecord &record : findings.records) {
            const Relocation::Place &place = relocation[spanOfRecord(record, corpus)];
            record.position = place.span.begin;
            record.document = place.document;
        }
        PackedFindings(findings, Tier::Attached).store(to, corpus);
    });
}

void orderByTerm(Findings &findings)
{
    std::vector<std::size_t> next(findings.names.size() + 1);
    for (const Mention &mention : findings.mentions)
        ++next[mention.term + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<Mention> ordered(findings.mentions.size());
    for (const Mention &mention : findings.mentions)
        ordered[next[mention.term]++] = mention;
    findings.mentions = std::move(ordered);
}

} // namespace

Findings Findings::load(Database &database, ResourceId corpus, Tier tier)
{
    Findings findings;
    if (!database.hasTable(PackedFindings::Table))
        return findings;
    for (Statement rows = batchesOf(database, corpus, tier); rows.next();)
        appendBatch(findings, rows);
    orderByTerm(findings);
    return findings;
}

std::span<const Mention> Findings::mentionsOf(std::uint32_t term) const
{
    return std::ranges::equal_range(mentions, term, {}, &Mention::term);
}

const char *PackedFindings::schema()
{
    return R"(
        CREATE TABLE IF NOT EXISTS measurement_batch (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            resource INTEGER NOT NULL,
            tier INTEGER NOT NULL,
            names BLOB NOT NULL,
            records BLOB NOT NULL,
            mentions BLOB NOT NULL
        ) STRICT;
        CREATE INDEX IF NOT EXISTS measurement_batch_by_tier ON measurement_batch (resource, tier);
    )";
}

PackedFindings::PackedFindings(const Findings &findings, Tier tier)
    : m_tier(tier), m_names(compress(findings.names.strings().bytes())),
      m_records(packArray(findings.records)), m_mentions(packArray(findings.mentions))
{
}

void PackedFindings::store(Database &database, ResourceId corpus) const
{
    database.run(InsertBatch, corpus, int(m_tier), Blob{m_names}, Blob{m_records}, Blob{m_mentions});
}

PortableFindings portableMeasurements()
{
    return {listMeasurementSpans, copyMeasurements};
}

void appendMeasurements(const MergePart &corpus, Database &to, Progress &progress)
{
    Database &from = corpus.workspace.database();
    if (!from.hasTable(PackedFindings::Table))
        return;
    to.execute(PackedFindings::schema());
    const MergeDestination destination = corpus.destination();
    for (const Tier tier : {Tier::Attached, Tier::Windows}) {
        for (Statement row = batchesOf(from, corpus.resource.id, tier); row.next();) {
            progress.throwIfCancelled();
            std::vector<MeasurementRecord> records;
            for (MeasurementRecord &record : appendArray(records, row.bytes(1))) {
                record.position += destination.position;
                record.document += destination.document;
            }
            to.run(InsertBatch, destination.resource, int(tier), Blob{row.bytes(0)}, Blob{packArray(records)},
                   Blob{row.bytes(2)});
        }
    }
}

} // namespace semascope::quantities
