#pragma once

#include "labeltarget.h"
#include "pairstore.h"

#include <deque>
#include <mutex>

namespace semascope::preferences {

/// The kind of the labels that say whether a sentence really has a pair in its relation.
constexpr auto OccurrenceLabelKind = "dependency";
/// The kind of the labels that say whether a pair is plausible.
constexpr auto PairLabelKind = "preference";

LabelTarget labelTargetOf(const Dependency &pair);

/// Where a pair was counted.
struct PairOccurrence
{
    TextSpan head;
    TextSpan argument;

    /// Points at the argument, and names the pair.
    LabelTarget labelTarget(Corpus &corpus, const Dependency &pair) const;
};

/// A pair's occurrences in the order of the text, those that are labelled wrong included. Their number is
/// stored, so the text is read only as far as they are asked for. Any thread may ask.
class PairOccurrences
{
public:
    PairOccurrences(Workspace &workspace, const Scope &scope, Dependency pair, Progress &progress);

    qint64 size() const { return m_size; }
    std::vector<PairOccurrence> range(Workspace &workspace, qint64 first, qint64 count, Progress &progress);

private:
    struct Unread
    {
        Scope::Part part;
        /// Its span and count shrink as it is read.
        PairInStretch rest;
    };

    void readOn(Workspace &workspace, qint64 wanted, Progress &progress);

    Dependency m_pair;
    qint64 m_size = 0;
    std::mutex m_mutex;
    std::deque<Unread> m_unread;
    std::vector<PairOccurrence> m_found;
};

/// All of them.
std::vector<PairOccurrence> occurrencesOf(Workspace &workspace, const Scope &scope, const Dependency &pair,
                                          Progress &progress);

/// What the user's labels take off a pair's counts.
struct Correction
{
    qint64 count = 0;
    qint64 documents = 0;
};

/// For the pairs that have occurrences labelled wrong: all, or those of one \a lemma.
std::map<Dependency, Correction> correctionsOf(Workspace &workspace, const Scope &scope,
                                               std::string_view lemma, Progress &progress);

} // namespace semascope::preferences
