#pragma once

#include "accuracycurve.h"
#include "agreement.h"
#include "annotatorprofile.h"
#include "disputes.h"
#include "labelleditems.h"
#include "table.h"

namespace semascope::crowd {

// The columns are those of the command line; the window puts its own headings over them.

/// item, label, confidence, judgements, settled: a row for each item, in order.
Table combinedTable(const CrowdStudy &study, const Settlements &settled);
/// item, text, votes, label, confidence, settled
Table disputeTable(const CrowdStudy &study, const std::vector<std::uint32_t> &items,
                   const Settlements &settled);
/// of, item, text, votes, settled
Table conflictTable(const QList<Conflict> &conflicts);

/// judgements, annotators, items, unanimous, observed, kappa, alpha: one row.
Table agreementTable(const CrowdStudy &study, const Agreement &agreement);
/// label, judgements, share, kappa
Table categoryTable(const CrowdStudy &study, const Agreement &agreement);

/// The annotators but the one taken as gold, the busiest first.
std::vector<std::uint32_t> annotatorsByVolume(const CrowdStudy &study,
                                              const std::vector<AnnotatorProfile> &profiles);
/// annotator, items, compared; then accuracy and kappa, with two labels also sensitivity and specificity, or
/// for numbers bias and r; then flag and left_out.
Table annotatorTable(const CrowdStudy &study, const std::vector<AnnotatorProfile> &profiles);
/// annotator, reference, answer, count
Table confusionTable(const CrowdStudy &study, const std::vector<AnnotatorProfile> &profiles,
                     const std::vector<std::uint32_t> &annotators);

/// The vote, the study's own method, and correction where there is gold.
AccuracyCurve curveOf(const CrowdStudy &study, Progress &progress);
/// method, annotators, accuracy or r, low, high, subsets, exhaustive
Table curveTable(const CrowdStudy &study, const AccuracyCurve &curve);
QString describeCurve(const CrowdStudy &study, const AccuracyCurve &curve);

struct MethodResult
{
    Combination combination;
    Score score;
};

/// Every method that suits the study, against its gold. Throws a Failure if there is none.
std::vector<MethodResult> compareMethods(const CrowdStudy &study, Progress &progress);
/// method, items, then accuracy, right, tied, iterations and log_likelihood, or for numbers r. The last row
/// is for a single judgement.
Table methodTable(const CrowdStudy &study, const std::vector<MethodResult> &results);

/// One author's label, for the list of them all.
struct ListedLabel
{
    AuthoredLabel given;
    bool isGone = false;
};

/// As LabelledItemFinder::isGone(), which does not know about imported tables.
bool isItemGone(Workspace &workspace, LabelledItemFinder &finder, const LabelTarget &target);
/// The newest first, under names that tell the authors apart. Only those that hold \a word and whose items
/// pass the \a filter, which is the text of a LabelFilter.
QList<ListedLabel> listLabels(Workspace &workspace, const QString &word, const QString &filter,
                              Progress &progress);
/// kind, item, text, field, value, annotator, settles, time, gone
Table listedLabelTable(const QList<ListedLabel> &labels);

} // namespace semascope::crowd
