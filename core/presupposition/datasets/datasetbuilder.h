#pragma once

#include "scope.h"
#include "triggerdataset.h"

namespace semascope::presupposition {

struct DatasetRequest
{
    QString name = "triggers";
    Scope scope;
    /// Empty for every trigger found.
    QStringList triggers;
    /// The most examples, both classes together; 0 for all that there are.
    int size = 60'000;
    /// Gives every trigger as many examples as the rarest has. Otherwise the commoner ones fill up the size.
    bool equalShares = false;
    /// Up to so many further positives for the training split alone, the rarer triggers first.
    int morePositives = 0;
    /// For each positive of the training split. The held-out splits always have one.
    int negatives = 1;
    unsigned seed = 1;
    /// Examples that nothing will learn from can all be in one split, and so come from a single document.
    bool isSplit = true;
};

struct DatasetResult
{
    Resource resource;
    /// The presupposing uses in the scope.
    qint64 uses = 0;
    /// Those that were drawn and dropped, because no sentence without a trigger has their governor.
    qint64 unmatched = 0;
};

/// The documents that are in any of the named corpora or sub-corpora; with no names, all.
Scope unitedScope(Workspace &workspace, const QStringList &names);

/// Builds and stores a dataset. Whatever it needs is parsed on the spot, but the second pass must have found
/// the triggers (PassState::isExtracted()); if it has not, a Failure says so.
DatasetResult makeDataset(Workspace &workspace, const DatasetRequest &request, Progress &progress);

/// The same in memory, from as much text as the second pass has analysed. Empty if that has too few triggers.
Dataset drawDataset(Workspace &workspace, const DatasetRequest &request, Progress &progress);

} // namespace semascope::presupposition
