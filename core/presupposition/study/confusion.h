#pragma once

#include "studyfilter.h"
#include "table.h"

#include <array>

namespace semascope::presupposition {

/// Examples by two questions: yes to both, only to the first, only to the second, and to neither.
struct FourCells
{
    std::array<StudiedExamples, 4> cells;

    void add(std::size_t example, bool first, bool second)
    {
        cells[(first ? 0 : 2) + (second ? 0 : 1)].push_back(example);
    }
    qint64 count(std::size_t cell) const { return std::ssize(cells[cell]); }
    qint64 total() const { return count(0) + count(1) + count(2) + count(3); }
};

/// Whether there is a trigger, by whether the model says so.
struct Confusion : FourCells
{
    /// What the writer did; or whether one could stand there, for the examples that have been marked.
    enum class Truth { DidOccur, CouldOccur };

    /// 95%, from resampling documents.
    double lowAccuracy = 0;
    double highAccuracy = 0;

    /// "tp", "fn", "fp" and "tn".
    static QStringList cellNames();
    static Confusion of(Workspace &workspace, const Study &study, const StudiedExamples &examples,
                        Truth truth = Truth::DidOccur);

    qint64 right() const { return count(0) + count(3); }
    /// One row: the counts, and accuracy with its interval, precision and recall in percent.
    Table table() const;
};

/// Whether one judge is right, by whether another is.
struct JudgeComparison : FourCells
{
    /// "both", "first", "second" and "neither".
    static QStringList cellNames();
    /// Of the examples that both models have answered.
    static JudgeComparison of(const Study &first, const Study &second, const StudiedExamples &examples);

    double pValue() const;
    /// One row: the counts, the two accuracies in percent, and `p`.
    Table table() const;
};

/// McNemar's exact two-sided test, from how often only the one and only the other is right.
double mcNemar(qint64 onlyFirst, qint64 onlySecond);

/// A row for each model of a study: `model`, and its accuracy in percent on `all` and on each trigger's task.
Table accuracyByTrigger(Workspace &workspace, const Study &study, Progress &progress);

} // namespace semascope::presupposition
