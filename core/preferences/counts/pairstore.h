#pragma once

#include "paircounts.h"
#include "stretchcounts.h"

namespace semascope::preferences {

/// Stores the counts of whatever is wholly parsed and not stored yet, so that no later session need make
/// them.
void storePairCounts(Workspace &workspace, const QList<Resource> &corpora, Progress &progress);

/// What a stretch holds of one pair.
struct PairInStretch
{
    TextSpan span;
    qint64 count = 0;
    /// The numbers in Layer::Form under which the two lemmas occur.
    Column headForms;
    Column argumentForms;
};

/// The dependency counts of a scope, as far as it is parsed. What is not stored (a sub-corpus, or text that
/// the second pass is at work on) is counted when first asked for, and kept in the workspace's cache.
class ScopeCounts
{
public:
    ScopeCounts(Workspace &workspace, const Scope &scope, Progress &progress);

    /// Whether storePairCounts() would save the next session some counting.
    bool lacksStoredCounts() const { return m_lacksStoredCounts; }

    WordCounts of(std::string_view lemma) const;
    /// In the order of the text.
    std::vector<PairInStretch> stretchesWith(const Dependency &pair) const;

    /// Among the \a words commonest, the pairs that occur at least \a leastCount times.
    PairCounts gather(std::uint32_t words, std::uint32_t leastCount, Progress &progress) const;

private:
    struct Piece;
    struct Vocabulary;

    std::string partOf(const Piece &piece, std::size_t part) const;
    LemmaRecord recordOf(const Piece &piece, std::string_view lemma) const;
    std::shared_ptr<const Vocabulary> vocabulary() const;
    /// \a visit takes the piece's index, a word of the vocabulary and its record.
    void forEachRecord(const std::function<void(std::size_t, std::uint32_t, const LemmaRecord &)> &visit,
                       Progress &progress) const;

    Workspace &m_workspace;
    std::vector<std::shared_ptr<const Piece>> m_pieces;
    std::size_t m_version = 0;
    bool m_lacksStoredCounts = false;
};

} // namespace semascope::preferences
