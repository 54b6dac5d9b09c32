#pragma once

#include "pairtable.h"
#include "vectorspace.h"

#include <memory>

namespace semascope::mapping {

struct RowPair
{
    VectorRow source = 0;
    VectorRow target = 0;
};

using RowPairs = std::vector<RowPair>;
using Rows = std::vector<VectorRow>;

/// A source row and its right answers, of which there may be none that are known.
struct Query
{
    VectorRow source = 0;
    Rows gold;

    bool accepts(VectorRow answer) const { return std::ranges::find(gold, answer) != gold.end(); }
};

struct PairSplit
{
    RowPairs kept;
    RowPairs heldOut;
};

/// Loose is as VectorSpace::find() has it.
enum class Spelling { Exact, Loose };

/// Two spaces, and what is known of how they correspond.
struct MappingTask
{
    std::shared_ptr<const VectorSpace> source;
    std::shared_ptr<const VectorSpace> target;
    RowPairs training;
    /// Target rows that the user's own model was trained on.
    Rows listedLabels;

    /// By target row.
    std::vector<bool> trainingLabels() const;
    MappingTask withTraining(RowPairs pairs) const
    {
        return {source, target, std::move(pairs), listedLabels};
    }

    /// Each source row of the first word with the second word. Pairs that lack a vector are counted in
    /// \a skipped, under the name of their \a origin.
    RowPairs resolve(const std::vector<WordPair> &pairs, Spelling spelling, const QString &origin,
                     SkippedRows &skipped) const;
    /// Each source row whose label is in the target space too.
    RowPairs pairsByLabel() const;
    /// One query for each source row, in the order of first mention.
    std::vector<Query> queriesOf(const RowPairs &pairs) const;
    /// Holds out the source labels whose place in a seeded random order is in [from, to) of the way along.
    PairSplit split(const RowPairs &pairs, double from, double to, int seed) const;
};

Rows sourcesOf(const RowPairs &pairs);
Rows sourcesOf(const std::vector<Query> &queries);
Rows targetsOf(const RowPairs &pairs);
Rows sortedUnique(Rows rows);
Rows firstRows(std::size_t count);
/// The same order on every system, which std::shuffle does not promise.
Rows shuffledRows(std::size_t count, quint32 seed);

} // namespace semascope::mapping
