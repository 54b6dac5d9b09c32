#pragma once

#include "methodcomparison.h"
#include "neighbourhood.h"
#include "pollution.h"
#include "seenlabels.h"
#include "table.h"

namespace semascope::mapping {

/// A table for both the window and the command line. Shares are in percent.
struct Report
{
    struct Column
    {
        /// For scripts, and so not translated.
        QString key;
        QString title;
    };

    QList<Column> columns;
    QList<QVariantList> rows;

    Table withKeys() const;
    Table withTitles() const;
};

/// To one decimal, as the literature gives it.
double inPercent(double share);
/// "gold", "training label" and "hub", as far as they apply.
QStringList marksOf(bool isGold, bool isTraining, bool isHub);
QStringList goldLabels(const Evaluation &evaluation, const Query &query);

/// One row.
Report figuresReport(const Evaluation &evaluation);
Report answersReport(const Evaluation &evaluation, const Neighbourhood &around);
Report trainingPairsReport(const MappingTask &task, const std::vector<Neighbourhood::TrainingPair> &pairs);
/// A row for each of the \a queries, which are places in the evaluation's.
Report queriesReport(const Evaluation &evaluation, const Rows &queries);
Report changesReport(const Evaluation &before, const Evaluation &after, const std::vector<Change> &changes);

Report hubsReport(const Evaluation &evaluation, const Centrality &centrality, const Rows &hubs);
/// How many words have each N_k, under the map and under the gold vectors.
Report occurrencesReport(const Evaluation &evaluation);
Report pollutionReport(const std::vector<PollutionPoint> &points);
Report pollutersReport(const Evaluation &evaluation, const std::vector<Polluter> &polluters);
Report seenLabelsReport(const SeenLabelCheck &check);

Report candidatesReport(const QList<Candidate> &candidates);
Report comparisonReport(const MethodComparison &comparison);
Report curvesReport(const QList<LearningCurve> &curves);

} // namespace semascope::mapping
