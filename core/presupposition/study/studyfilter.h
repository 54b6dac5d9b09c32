#pragma once

#include "cuephrases.h"
#include "labelstore.h"

namespace semascope::presupposition {

/// Indices into a dataset.
using StudiedExamples = std::vector<std::size_t>;

/// Whatever is left empty lets everything through. The study's scope always applies.
struct StudyFilter
{
    /// The task: the uses of this trigger, and the negatives drawn for them.
    QString trigger;
    /// A lemma.
    QString governor;
    /// A query that must have a hit in the governor's sentence.
    QString sentenceHas;
    /// The text of a LabelFilter.
    QString marked;
    /// The least probability of the answer that the model gives, from 0.5 to 1.
    double confidence = 0;
    /// A phrase, RepeatedGovernorCue, or with AnyCue and NoCue the workspace's list.
    QString cue;
    CueReach cueReach = CueReach::Sentence;
};

StudiedExamples filterExamples(Workspace &workspace, const Study &study, StudiedExamples examples,
                               const StudyFilter &filter, Progress &progress);

/// The model's false positives, surest first. Here StudyFilter::trigger is the one that it would put.
StudiedExamples findPlacesForTriggers(Workspace &workspace, const Study &study, StudyFilter filter,
                                      Progress &progress);

/// Those that the model is surest of first.
void sortByConfidence(const Study &study, StudiedExamples &examples);

/// Commonest first.
QStringList commonGovernors(const Study &study, const StudiedExamples &examples, int count);
qint64 countExampleDocuments(const Study &study, const StudiedExamples &examples);

/// Whether a trigger could stand there, for the examples that have been marked.
std::map<std::size_t, bool> readCouldOccur(Workspace &workspace, const Study &study,
                                           const StudiedExamples &examples);

} // namespace semascope::presupposition
