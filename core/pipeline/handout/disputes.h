#pragma once

#include "crowdstudy.h"

namespace semascope::crowd {

/// The kinds of LabelTarget that stand for an imported table's item, and for the label it was given.
constexpr auto TableItemKind = "table-item";
constexpr auto CombinedLabelKind = "combined";

/// The items whose annotators differ, the least certain first.
std::vector<std::uint32_t> disputedItems(const CrowdStudy &study);

/// The labels that the user has decided on, by item. A settlement lapses when a later label differs from it.
using Settlements = QHash<std::uint32_t, QString>;
Settlements readSettlements(Workspace &workspace, const CrowdStudy &study);

/// What to store with storeSettlement(). An empty \a value reopens the item. Throws a Failure for a value
/// that is not one of the subject's labels, or on a scale no number.
QList<Label> settlingLabels(const CrowdStudy &study, std::uint32_t item, const QString &value);
/// The same for every open dispute, each with its combined label.
QList<Label> settlingAllLabels(const CrowdStudy &study, const Settlements &settled);
/// The combined label as one to settle on: rounded where the workspace's scales take whole numbers.
QString proposedLabel(const CrowdStudy &study, std::uint32_t item);
/// Returns the labels that would undo it.
QList<Label> storeSettlement(Workspace &workspace, const QList<Label> &labels, const LabelAuthor &author);

/// An item, of any subject, on which the workspace's authors differ.
struct Conflict
{
    QString subject;
    QString item;
    LabelTarget target;
    QString text;
    QString votes;
    /// Empty while it is open.
    QString settled;
};

/// The open ones first.
QList<Conflict> labelConflicts(const QList<AuthoredLabel> &labels, Progress &progress);
int countOpen(const QList<Conflict> &conflicts);

} // namespace semascope::crowd
