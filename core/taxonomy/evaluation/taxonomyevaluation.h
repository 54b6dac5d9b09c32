#pragma once

#include "source.h"
#include "table.h"

namespace semascope::taxonomy {

struct EvaluationFigure
{
    QString benchmark;
    QString measure;
    double value = 0;
    /// How many pairs or terms it is of, and the share of them that the model could score.
    qint64 items = 0;
    double coverage = 1;
};

using EvaluationFigures = QList<EvaluationFigure>;

/// Detection, direction and graded entailment by the protocol of Roller, Kiela and Nickel (2018), on a table
/// with the columns word1, word2, and label or score. A file lemmas.tsv beside it gives the words' lemmas.
/// \a fold is the one reported: "test" or "val".
EvaluationFigures evaluatePairs(const ModelSet &models, Model model, const QString &path,
                                const QString &fold);

/// For each term under \a root in the gold taxonomy, ranks all the others as its hypernym. Gives the mean
/// rank and the mean average precision of the true ones, near and far.
EvaluationFigures evaluateReconstruction(const LazyModels &trained, Model model, const Source &gold,
                                         const QString &root, Progress &progress);

/// A table of pairs, a .taxo file, or a folder with any number of both.
EvaluationFigures evaluateFiles(const std::shared_ptr<const Source> &source, Model model, const QString &path,
                                const QString &fold, Progress &progress);

Table toTable(const EvaluationFigures &figures);

} // namespace semascope::taxonomy
