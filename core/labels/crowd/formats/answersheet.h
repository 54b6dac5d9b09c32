#pragma once

#include "labelscheme.h"
#include "sample.h"
#include "table.h"
#include "tablereader.h"

namespace semascope::crowd {

/// A sample as a table to fill in: an item a row, with empty columns for the verdict, each scheme and a note.
/// The headings are not translated, since they are read back.
Table answerSheet(const Sample &sample, const QList<LabelScheme> &schemes, const QString &annotator);

bool isAnswerSheet(const std::vector<TableReader::Row> &firstRows);

/// What someone wrote into an answerSheet().
struct FilledSheet
{
    QList<Label> labels;
    /// By label: the name in its row, or else the nearest above, or else the first in the sheet, if any.
    QStringList annotators;
};

/// Answers are checked against those of \a schemes that they belong to. Rows may have been sorted and columns
/// moved or added.
FilledSheet readAnswerSheet(TableReader &table, const QList<LabelScheme> &schemes, SkippedRows &skipped);

} // namespace semascope::crowd
