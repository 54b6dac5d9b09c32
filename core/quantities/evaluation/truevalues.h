#pragma once

#include "quantityevaluation.h"
#include "wordlists.h"

namespace semascope::quantities {

/// What the text says against a table of true values, which has a column of names and columns of numbers, or
/// else a column `property` that says what each row's number is.
struct TruthComparison
{
    struct Row
    {
        QString name;
        double truth = 0;
        /// The true range, where the table has columns for the least and the greatest value.
        double least = 0;
        double greatest = 0;
        /// From the text, however few its observations.
        std::optional<WordRow> text;
        bool isMatched = false;

        QString word() const { return text ? text->word : termOf(name); }
        double median() const { return text ? text->summary.median() : 0; }
    };

    /// Without true values: what there is to choose from in the file.
    static QStringList columnsOf(const QString &path);
    static TruthComparison of(const QuantityIndex &index, const EvaluationRequest &request,
                              Progress &progress);

    /// For each power of ten of the true value: `from, to, rows, matched, coverage, within_factor_2`.
    Table coverage() const;
    /// The median ratio of text to truth.
    double shift() const;
    /// How many matched, how closely, and the shift; for the user.
    QString summary() const;
    /// Within a factor of 2; and the paper's range test, whether the median's power of ten overlaps the
    /// truth.
    Evaluation evaluation() const;

    QString column;
    Unit unit;
    int leastCount = 3;
    std::vector<Row> rows;
    SkippedRows skipped;
};

} // namespace semascope::quantities
