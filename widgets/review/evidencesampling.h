#pragma once

#include "evidence.h"
#include "sample.h"

namespace semascope::review {

/// The keys that a sample of these items can be stratified by, with their titles.
QList<std::pair<QString, QString>> strataChoices(Workspace &workspace, const EvidenceList &list,
                                                 const QString &scope);

/// Draws from the items that take labels, each once.
Sample sampleOfEvidence(Workspace &workspace, const EvidenceList &list, const SampleDesign &design,
                        Progress &progress);

/// Some of a sample's items, by their numbers, as the evidence panel may show them: linked to their text if
/// the workspace has it, and without what a blind review hides.
EvidenceList evidenceOfSample(const QString &title, const std::shared_ptr<const Sample> &sample,
                              const QList<int> &items);

/// The card as the reviewer of the sample may see it.
ItemCard visibleCard(const Sample &sample, int item);

} // namespace semascope::review
