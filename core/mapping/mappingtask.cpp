#include "mappingtask.h"

#include "shuffling.h"
#include "translate.h"
#include "unicode.h"

#include <numeric>
#include <random>
#include <unordered_map>

namespace semascope::mapping {
namespace {

template <typename Item>
Rows columnOf(const std::vector<Item> &items, VectorRow Item::*member)
{
    Rows rows(items.size());
    std::ranges::transform(items, rows.begin(), member);
    return rows;
}

} // namespace

std::vector<bool> MappingTask::trainingLabels() const
{
    std::vector<bool> isLabel(target->size());
    for (const Rows &rows : {sortedUnique(targetsOf(training)), listedLabels}) {
        for (const VectorRow row : rows) {
            for (const VectorRow namesake : target->rowsOf(target->label(row)))
                isLabel[namesake] = true;
        }
    }
    return isLabel;
}

RowPairs MappingTask::resolve(const std::vector<WordPair> &pairs, Spelling spelling, const QString &origin,
                              SkippedRows &skipped) const
{
    const auto rowsOf = [spelling](const VectorSpace &space, const std::string &word) {
        Rows rows = space.rowsOf(word);
        const auto composed = [](std::string_view text) {
            return toQString(text).normalized(QString::NormalizationForm_C);
        };
        if (spelling == Spelling::Exact && !rows.empty() &&
            composed(space.label(rows.front())) != composed(word))
            rows.clear();
        return rows;
    };
    RowPairs resolved;
    for (const auto &[first, second] : pairs) {
        const Rows sources = rowsOf(*source, first);
        const Rows answers = rowsOf(*target, second);
        if (sources.empty() || answers.empty()) {
            skipped.add(Failure::inFile(
                origin,
                Tr::tr("There is no vector for “%1”.").arg(toQString(sources.empty() ? first : second))));
            continue;
        }
        for (const VectorRow row : sources)
            resolved.push_back({row, answers.front()});
    }
    return resolved;
}

RowPairs MappingTask::pairsByLabel() const
{
    RowPairs pairs;
    for (VectorRow row = 0; row < source->size(); ++row) {
        if (const std::optional<VectorRow> answer = target->find(source->label(row)))
            pairs.push_back({row, *answer});
    }
    return pairs;
}

std::vector<Query> MappingTask::queriesOf(const RowPairs &pairs) const
{
    std::vector<Query> queries;
    std::unordered_map<VectorRow, std::size_t> places;
    for (const RowPair &pair : pairs) {
        const auto [place, isNew] = places.try_emplace(pair.source, queries.size());
        if (isNew)
            queries.push_back({pair.source});
        if (Query &query = queries[place->second]; !query.accepts(pair.target))
            std::ranges::copy(target->rowsOf(target->label(pair.target)), std::back_inserter(query.gold));
    }
    return queries;
}

PairSplit MappingTask::split(const RowPairs &pairs, double from, double to, int seed) const
{
    Lexicon labels;
    for (const RowPair &pair : pairs)
        labels.intern(source->label(pair.source));
    const Rows places = shuffledRows(labels.size(), quint32(seed));
    PairSplit parts;
    for (const RowPair &pair : pairs) {
        const double along = (places[labels.intern(source->label(pair.source))] + 0.5) / labels.size();
        (along >= from && along < to ? parts.heldOut : parts.kept).push_back(pair);
    }
    return parts;
}

Rows sourcesOf(const RowPairs &pairs)
{
    return columnOf(pairs, &RowPair::source);
}

Rows sourcesOf(const std::vector<Query> &queries)
{
    return columnOf(queries, &Query::source);
}

Rows targetsOf(const RowPairs &pairs)
{
    return columnOf(pairs, &RowPair::target);
}

Rows sortedUnique(Rows rows)
{
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

Rows firstRows(std::size_t count)
{
    Rows rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

Rows shuffledRows(std::size_t count, quint32 seed)
{
    Rows rows = firstRows(count);
    std::mt19937 random(seed);
    shuffleReproducibly(rows, random);
    return rows;
}

} // namespace semascope::mapping
