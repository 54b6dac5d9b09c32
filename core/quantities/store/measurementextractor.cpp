#include "measurementextractor.h"

#include "attacher.h"
#include "documentsubject.h"
#include "findings.h"
#include "measurementreader.h"
#include "unicode.h"

namespace semascope::quantities {
namespace {

/// FNV-1a, which is the same on every system. Conversions are left out, as editions of a text differ in them.
std::uint64_t fingerprintOf(const Sentence &sentence, std::span<const Measurement> measurements)
{
    std::uint64_t hash = 0xCBF29CE484222325;
    for (int word = 0; word < int(sentence.words.size()); ++word) {
        const auto converts = [&](const Measurement &each) { return word >= each.last && word < each.reach; };
        if (std::ranges::any_of(measurements, converts))
            continue;
        for (const unsigned char byte : foldedKey(sentence.words[word].form))
            hash = (hash ^ byte) * 0x100000001B3;
    }
    return hash;
}

void addRecord(Findings &findings, MeasurementRecord record, const Measurement &measurement,
               const Description &description, std::span<const Term> terms)
{
    record.currency = findings.names.intern(measurement.unit.currency);
    record.attribute = findings.names.intern(description.attribute);
    record.part = findings.names.intern(description.part);
    for (const Term &term : terms) {
        const int distance = std::max(measurement.first - term.word, term.word - measurement.reach + 1);
        findings.mentions.push_back({findings.names.intern(term.text), findings.names.intern(term.head),
                                     std::uint32_t(findings.records.size()),
                                     std::uint16_t(term.word < 0 ? 0 : distance), term.wordClass,
                                     std::uint8_t((term.isInCompound ? Mention::InCompound : 0) |
                                                  (term.isFacet ? Mention::Facet : 0))});
    }
    findings.records.push_back(record);
}

DocumentSubject subjectOfDocument(const SentenceBatch &batch, std::uint32_t document)
{
    const auto origins = std::ranges::equal_range(batch.origins, document, {}, &SentenceOrigin::document);
    const auto first = std::size_t(origins.begin() - batch.origins.begin());
    return {batch.documents.value(document).title, std::span(batch.sentences).subspan(first, origins.size()),
            origins.front().codePoint == 0};
}

std::span<const Sentence> sentencesBefore(const SentenceBatch &batch, std::size_t index)
{
    const auto start =
        std::ranges::lower_bound(batch.origins, batch.origins[index].document, {}, &SentenceOrigin::document);
    return std::span(batch.sentences).first(index).subspan(std::size_t(start - batch.origins.begin()));
}

} // namespace

const char *MeasurementExtractor::schema() const
{
    return PackedFindings::schema();
}

QStringList MeasurementExtractor::tables() const
{
    return {PackedFindings::Table};
}

bool MeasurementExtractor::hasCue(const Sentence &sentence) const
{
    return !readMeasurements(sentence, *m_lexicon).empty();
}

Extractor::Store MeasurementExtractor::extract(const SentenceBatch &batch) const
{
    Findings attached;
    Findings windows;
    std::map<std::uint32_t, DocumentSubject> subjects;
    for (const std::size_t index : batch.cued) {
        const Sentence &sentence = batch.sentences[index];
        const SentenceOrigin &origin = batch.origins[index];
        if (!subjects.contains(origin.document))
            subjects[origin.document] = subjectOfDocument(batch, origin.document);

        const std::vector<Measurement> measurements = readAllMeasurements(sentence, *m_lexicon);
        const MeasuredTree tree(sentence, measurements, *m_lexicon);
        const std::vector<Term> terms = allTerms(tree);
        std::uint64_t fingerprint = fingerprintOf(sentence, measurements);
        for (const Measurement &measurement : measurements) {
            if (measurement.exclusion != Exclusion::None)
                continue;
            Description description = describe(tree, measurement);
            subjects[origin.document].complete(description, sentencesBefore(batch, index), *m_lexicon);
            const MeasurementRecord record{.low = measurement.low,
                                           .high = measurement.high,
                                           .fingerprint = ++fingerprint,
                                           .position = origin.position + Position(measurement.first),
                                           .document = origin.document,
                                           .length = std::uint16_t(measurement.last - measurement.first),
                                           .dimension = measurement.unit.dimension,
                                           .qualifier = description.isRecord ? Qualifier::Record
                                                                             : measurement.qualifier,
                                           .sex = description.sex,
                                           .stage = description.stage};
            addRecord(attached, record, measurement, description, description.terms);
            addRecord(windows, record, measurement, description, terms);
        }
    }
    if (attached.records.empty())
        return [](Database &) {};
    return [corpus = batch.corpus, first = PackedFindings(attached, Tier::Attached),
            second = PackedFindings(windows, Tier::Windows)](Database &database) {
        first.store(database, corpus);
        second.store(database, corpus);
    };
}

} // namespace semascope::quantities
