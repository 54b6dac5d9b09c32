#pragma once

#include "preferencemodel.h"
#include "skippedrows.h"
#include "table.h"

namespace semascope::preferences {

struct JudgementTest
{
    QString path;
    /// Of rated pairs.
    Relation relation = Relation::Object;
    /// With it, both files hold triples of subject, verb and object, and those of `path` are the plausible.
    QString implausiblePath;
};

struct JudgementEvaluation
{
    /// A row for each measure. The columns' names are keys, here and below.
    Table figures;
    /// What people said of each item, beside what the model says.
    Table items;
    SkippedRows skipped;
};

/// Sets a model against people's judgements, by whichever test the file is made for:
/// - rows of head, argument and rating: Spearman's rho, with unscored pairs ranked last;
/// - `prefix`, `good_continuation` and `bad_continuation`: how often the good object wins, ties counting
/// half;
/// - two files of triples: the area under the ROC curve of the sum of the subject's and the object's values.
JudgementEvaluation evaluateOnJudgements(const PreferenceModel &model, const JudgementTest &test,
                                         Progress &progress);

} // namespace semascope::preferences
