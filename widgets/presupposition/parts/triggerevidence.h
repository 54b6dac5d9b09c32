#pragma once

#include "evidence.h"
#include "explanation.h"
#include "studyfilter.h"

namespace semascope::presupposition {

/// A trigger's sentence and the two before it. Right means that it presupposes.
Evidence evidenceOfUse(Workspace &workspace, const TextSpan &hit);

/// Of an explanation from a corpus that has an antecedent.
Evidence evidenceOfAntecedent(Workspace &workspace, const Explanation &explanation);

/// Right means that a trigger could stand there. A \a cue is marked where it occurs.
EvidenceList evidenceOfExamples(const QString &title, const Study &study, const StudiedExamples &examples,
                                const QString &cue = {}, CueReach reach = CueReach::Sentence);

/// "12 examples from 3 documents"
QString describeExamples(const Study &study, const StudiedExamples &examples);

} // namespace semascope::presupposition
