#pragma once

#include "clauses.h"
#include "study.h"

namespace semascope::presupposition {

/// The cue that the governor's lemma has come before, anywhere in the example.
constexpr auto RepeatedGovernorCue = "(governor repeated)";
/// In a filter: some cue of the workspace's list, and none of them.
constexpr auto AnyCue = "(any listed)";
constexpr auto NoCue = "(none listed)";

/// Where in an example a phrase counts.
enum class CueReach { Sentence, Context };

/// The cues that are always reported. The user can edit them.
QStringList listedCues(Workspace &workspace);
void setListedCues(Workspace &workspace, const QStringList &cues);
/// Adds the list of \a from, if it has one of its own, to that of \a to.
void mergeListedCues(Workspace &from, Workspace &to);

/// An example made ready for matching.
struct CueText
{
    Example example;
    /// The first token within reach.
    int first = 0;
    /// By token, folded.
    std::vector<std::string> forms;

    CueText(Example whole, CueReach reach);
};

/// Words in a row, each of which matches a form or a lemma.
class CuePhrase
{
public:
    explicit CuePhrase(const QString &text);

    /// Ranges of tokens, in order and apart.
    std::vector<WordRange> findIn(const CueText &text) const;
    bool isIn(const CueText &text) const { return !findIn(text).empty(); }

private:
    bool m_isRepetition;
    std::vector<std::string> m_words;
};

} // namespace semascope::presupposition
