#pragma once

#include "annotator.h"
#include "skippedrows.h"
#include "table.h"
#include "workspace.h"

namespace semascope::presupposition {

/// Parses a treebank's sentences anew from their tokens, and compares the standard triggers found with those
/// of its own trees. Rows of `gold, trigger, uses, found, precision, recall, governor`, in percent, where
/// `gold` says how the trees were read: by the paper's rule ("paper"), or by the finder's own ("rules").
Table scoreTriggers(const QStringList &treebanks, const Annotator &annotator, Progress &progress);

/// Compares the antecedents found with a table of `id` and `sentences_back`, which lists the sentences that
/// would be right or says "none". Rows of `trigger, uses, with_antecedent, accuracy, precision, recall` and
/// the accuracy of always answering `previous` sentence or `none`. Uses that the workspace lacks are skipped.
Table scoreAntecedents(Workspace &workspace, const QString &path, SkippedRows &skipped, Progress &progress);

} // namespace semascope::presupposition
