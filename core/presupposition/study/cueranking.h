#pragma once

#include "studyfilter.h"
#include "table.h"

namespace semascope::presupposition {

struct CueRanking
{
    /// How many phrases are ranked besides the listed ones.
    static constexpr int Ranked = 40;

    /// Rows of `cue, listed, log_odds, z, examples, triggers, accuracy_with, accuracy_without,
    /// accuracy_deleted`, by falling z. The log odds are those of a trigger with the cue against without it;
    /// the last is the accuracy on the examples that have the cue once it is taken out of them.
    Table table;
    /// By row, the held-out examples that have the cue.
    std::vector<StudiedExamples> examples;
    /// The number of held-out examples that the filter lets through.
    qint64 total = 0;

    /// Phrases of up to three words are ranked on the training split, so that their accuracies are fair. A
    /// sample has none, and is ranked on itself.
    static CueRanking of(Workspace &workspace, const Study &study, const StudyFilter &filter,
                         Progress &progress);
};

} // namespace semascope::presupposition
