#include "hitgroups.h"

#include "dispersion.h"
#include "parallelwork.h"
#include "shuffling.h"
#include "unicode.h"

#include <QRegularExpression>
#include <QtEndian>

#include <numeric>
#include <random>

namespace semascope {
namespace {

constexpr std::size_t HitsBetweenReports = 4096;

HitGroups groupByField(Workspace &workspace, const Hits &hits, const QString &field)
{
    HitGroups groups;
    Corpora corpora(workspace);
    TextSpan document;
    std::uint32_t group = 0;
    for (const TextSpan &hit : hits) {
        if (!document.contains(hit)) {
            Corpus &corpus = corpora[hit.corpus];
            const std::uint32_t number = corpus.documentAt(hit.begin);
            document = corpus.documentSpan(number);
            group = groups.values.intern((field == "corpus" ? workspace.resource(hit.corpus).name
                                                            : corpus.document(number).field(field))
                                             .toStdString());
        }
        groups.groupOfHit.push_back(group);
    }
    return groups;
}

std::string withoutCaseAndAccents(std::string_view value)
{
    std::string letters = foldedKey(value);
    if (countCodePoints(letters) == letters.size())
        return letters;
    return toQString(letters)
        .normalized(QString::NormalizationForm_D)
        .removeIf([](QChar character) { return character.unicode() >= 0x300 && character.unicode() < 0x370; })
        .toStdString();
}

/// Alphabetical whatever the case and accents, with numbers in their own order.
Column ranksOf(const Lexicon &values)
{
    struct Entry
    {
        double number = 0;
        /// The first letters, which decide nearly every comparison.
        quint64 start = 0;
        std::uint32_t id = 0;
    };
    std::vector<std::string> letters(values.size());
    std::vector<Entry> entries(values.size());
    inParallelRuns(values.size(), HitsBetweenReports, [&](std::size_t first, std::size_t end) {
        for (auto id = std::uint32_t(first); id < end; ++id) {
            letters[id] = withoutCaseAndAccents(values[id]);
            std::array<char, sizeof(quint64)> start{};
            letters[id].copy(start.data(), start.size());
            entries[id] = {parseNumber(letters[id]).value_or(std::numeric_limits<double>::infinity()),
                           qFromBigEndian<quint64>(start.data()), id};
        }
    });
    std::ranges::sort(entries, {}, [&letters](const Entry &entry) {
        return std::tie(entry.number, entry.start, letters[entry.id], entry.id);
    });
    Column ranks(values.size());
    for (std::uint32_t rank = 0; rank < entries.size(); ++rank)
        ranks[entries[rank].id] = rank;
    return ranks;
}

/// The groups of several keys on one attribute, in one reading of the text.
std::vector<Column> readTokens(AttributeValues &tokens, const Hits &hits, const std::vector<int> &offsets,
                               Progress &progress)
{
    std::vector<Column> groups(offsets.size(), Column(hits.size()));
    TextSpan document;
    for (std::size_t index = 0; index < hits.size(); ++index) {
        if (index % HitsBetweenReports == 0)
            progress.report(qint64(index), std::ssize(hits));
        const TextSpan &hit = hits[index];
        if (!document.contains(hit))
            document =
                tokens.corpus(hit.corpus).documentSpan(tokens.corpus(hit.corpus).documentAt(hit.begin));
        for (std::size_t key = 0; key < offsets.size(); ++key) {
            const qint64 position =
                offsets[key] > 0 ? qint64(hit.end) - 1 + offsets[key] : qint64(hit.begin) + offsets[key];
            if (offsets[key] == 0)
                groups[key][index] = tokens.of(hit);
            else if (position >= document.begin && position < document.end)
                groups[key][index] = tokens.at(hit.corpus, Position(position));
        }
    }
    return groups;
}

std::vector<HitKey> sortKeys(const QString &order)
{
    constexpr std::size_t Depth = 3;
    std::vector<HitKey> keys;
    for (const QString &name : order.split(',', Qt::SkipEmptyParts))
        keys.push_back(HitKey::parse(name.trimmed()));
    while (!keys.empty() && keys.size() < Depth && keys.back().attribute)
        keys.push_back({keys.back().attribute, keys.back().offset + (keys.back().offset < 0 ? -1 : 1)});
    return keys;
}

} // namespace

HitKey HitKey::parse(const QString &text)
{
    static const QRegularExpression place(R"(^(?:(\w+)@)?(?:([1-9]\d?)([LR])|([LR])([1-9]\d?)|match)$)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (const std::optional<Attribute> attribute = Attribute::named(text))
        return {attribute};
    const QRegularExpressionMatch match = place.match(text);
    const std::optional<Attribute> attribute =
        Attribute::named(match.capturedLength(1) > 0 ? match.captured(1) : "lc");
    if (!match.hasMatch() || !attribute)
        return {std::nullopt, 0, text};
    const int distance = (match.captured(2) + match.captured(5)).toInt();
    return {attribute, (match.captured(3) + match.captured(4)).toUpper() == "L" ? -distance : distance};
}

HitGroups HitGroups::make(Workspace &workspace, const Hits &hits, const HitKey &key, Progress &progress)
{
    if (!key.attribute)
        return groupByField(workspace, hits, key.field);
    HitGroups groups;
    AttributeValues tokens(workspace, *key.attribute);
    groups.groupOfHit = std::move(readTokens(tokens, hits, {key.offset}, progress).front());
    groups.values = std::move(tokens).values();
    return groups;
}

Hits HitGroups::members(const Hits &hits, std::uint32_t group) const
{
    Hits chosen;
    for (std::size_t index = 0; index < hits.size(); ++index) {
        if (groupOfHit[index] == group)
            chosen.push_back(hits[index]);
    }
    return chosen;
}

Hits sortHits(Workspace &workspace, const Hits &hits, const QString &order, Progress &progress)
{
    Hits sorted = hits;
    if (order == "random") {
        std::mt19937_64 random(1);
        shuffleReproducibly(sorted, random);
        return sorted;
    }

    // A counting sort for each key, the last first. Neighbouring keys on one attribute are read together.
    Column indices(hits.size());
    std::iota(indices.begin(), indices.end(), 0U);
    const auto sortBy = [&indices](const Column &groupOfHit, const Column &ranks) {
        Column starts(ranks.size());
        for (const std::uint32_t group : groupOfHit)
            ++starts[ranks[group]];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const std::uint32_t index : Column(indices))
            indices[starts[ranks[groupOfHit[index]]]++] = index;
    };
    for (std::vector<HitKey> keys = sortKeys(order); !keys.empty();) {
        const HitKey last = keys.back();
        if (!last.attribute) {
            const HitGroups groups = groupByField(workspace, hits, last.field);
            sortBy(groups.groupOfHit, ranksOf(groups.values));
            keys.pop_back();
            continue;
        }
        std::vector<int> offsets;
        for (; !keys.empty() && keys.back().attribute == last.attribute; keys.pop_back())
            offsets.push_back(keys.back().offset);
        AttributeValues tokens(workspace, *last.attribute);
        const std::vector<Column> groups = readTokens(tokens, hits, offsets, progress);
        const Column ranks = ranksOf(tokens.values());
        for (const Column &groupOfHit : groups)
            sortBy(groupOfHit, ranks);
    }
    std::ranges::transform(indices, sorted.begin(), [&hits](std::uint32_t index) { return hits[index]; });
    return sorted;
}

std::vector<FrequencyRow> countGroups(Workspace &workspace, const Scope &scope, const Hits &hits,
                                      const HitKey &key, const HitGroups &groups)
{
    std::vector<FrequencyRow> rows(groups.values.size());
    std::vector<const DocumentHits *> lastSeenIn(rows.size());
    std::vector<qint64> words(rows.size());
    qint64 allWords = 0;
    const std::vector<DocumentHits> documents = hitsByDocument(workspace, scope, hits);
    for (const DocumentHits &document : documents) {
        allWords += document.words;
        if (const auto group =
                key.attribute ? std::nullopt : groups.values.find(document.field(key.field).toStdString()))
            words[*group] += document.words;
        for (const std::uint32_t group :
             std::span(groups.groupOfHit).subspan(document.firstHit, document.hitCount)) {
            rows[group].group = group;
            ++rows[group].hits;
            rows[group].documents += int(std::exchange(lastSeenIn[group], &document) != &document);
        }
    }
    std::erase_if(rows, [](const FrequencyRow &row) { return row.hits == 0; });
    for (FrequencyRow &row : rows)
        row.perMillionWords = perMillion(row.hits, key.attribute ? allWords : words[row.group]);
    std::ranges::sort(rows, {}, [&groups](const FrequencyRow &row) {
        return std::pair(-row.hits, groups.values[row.group]);
    });
    return rows;
}

} // namespace semascope
