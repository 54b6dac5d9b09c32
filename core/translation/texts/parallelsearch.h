#pragma once

#include "labelfilter.h"
#include "parallelcorpus.h"
#include "table.h"

namespace semascope::translation {

enum class Side { Source, Target };

/// Adjacent words on one side of a sentence pair, or with none the whole pair.
struct ParallelHit
{
    std::uint32_t pair = 0;
    std::uint16_t begin = 0;
    std::uint16_t end = 0;
    Side side = Side::Source;

    bool isWholePair() const { return begin == end; }
    bool operator==(const ParallelHit &) const = default;
};

using ParallelHits = std::vector<ParallelHit>;

/// A hit's own words, and those on the other side that are linked to them.
struct MarkedWords
{
    WordPositions source;
    WordPositions target;

    MarkedWords() = default;
    MarkedWords(const ParallelCorpus &corpus, const ParallelHit &hit);
};

/// The query is a phrase in any letter case, in whose words `*` is any letters, `?` one, and `|` sets apart
/// alternatives. An empty one gives every pair. Without a \a side, the target is searched if the source has
/// no hit.
ParallelHits searchPairs(const ParallelCorpus &corpus, const QString &query, std::optional<Side> side,
                         Progress &progress);

/// What stands for the hit on the other side; a dash if nothing does.
QString equivalentOf(const ParallelCorpus &corpus, const ParallelHit &hit);
/// With their counts, commonest first.
QList<std::pair<QString, qint64>> countEquivalents(const ParallelCorpus &corpus, const ParallelHits &hits,
                                                   Progress &progress);
void keepEquivalent(const ParallelCorpus &corpus, ParallelHits &hits, const QString &equivalent,
                    Progress &progress);

LabelTarget hitTarget(const ParallelCorpus &corpus, const ParallelHit &hit);
void keepAccepted(const ParallelCorpus &corpus, ParallelHits &hits, const LabelFilter &filter,
                  Progress &progress);

void writePairHits(const ParallelCorpus &corpus, const ParallelHits &hits, TableSink &sink,
                   Progress &progress);
/// Every pair with its words set apart by spaces, as its links count them.
void writeAlignment(const ParallelCorpus &corpus, TableSink &sink, Progress &progress);

/// The commonest source words first, then the target's.
QStringList completeParallelWord(const ParallelCorpus &corpus, const QString &prefix, int count);
/// A common word that is long enough to mean something.
QString exampleSourceWord(const ParallelCorpus &corpus);

} // namespace semascope::translation
