#pragma once

#include "comparison.h"
#include "quantityevaluation.h"

namespace semascope::quantities {

/// Pairs of objects with how they compare: a file of VerbPhysics, or plain pairs with the greater first.
struct ComparisonSet
{
    struct Row
    {
        QString first;
        QString second;
        /// By attribute, where two of three annotators agree that the objects can be compared.
        QMap<QString, Answer> answers;
        /// As in the file.
        QVariantList cells;
    };

    static ComparisonSet read(const QString &path, Dimension dimensionOfPlainPairs, SkippedRows &skipped);

    QStringList columns;
    QList<Row> rows;
};

Evaluation evaluateNouns(const QuantityIndex &index, const EvaluationRequest &request, Progress &progress);

/// On a table of `scale`, `rank` and `adjective`, with rank as intensity. Scales that measure nothing are
/// skipped.
Evaluation evaluateAdjectives(const QuantityIndex &index, const EvaluationRequest &request,
                              Progress &progress);

} // namespace semascope::quantities
