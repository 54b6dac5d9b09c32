#pragma once

#include "retriever.h"
#include "tuning.h"
#include "workspace.h"

namespace semascope::mapping {

constexpr auto MappingKind = "mapping";

/// A map between two spaces, with what it was trained on and is tested on.
struct Mapping
{
    Resource resource;
    Resource from;
    Resource to;
    MappingTask task;
    RowPairs test;

    MapSettings settings;
    RetrievalSettings retrieval;
    LinearMap map;
    /// See Retriever::hubTerms().
    DenseMatrix hubTerms;

    /// What was tried on validation pairs, best first; empty if the settings were given.
    QList<Candidate> candidates;
    LearningCurve curve;

    /// The method and settings, and how they came to be chosen.
    QString describe() const;
};

/// Commits the resource.
Resource storeMapping(Workspace &workspace, PendingResource &pending, const Mapping &mapping,
                      Progress &progress);
/// Read once, then shared by all threads. With no name, the newest.
std::shared_ptr<const Mapping> loadMapping(Workspace &workspace, const QString &name);

/// What a user can change about a search without training again.
struct SearchChoice
{
    /// In its plain form, instead of the one that was chosen in training.
    std::optional<Retrieval> retrieval;
    bool hidesTrainingLabels = false;

    QString cacheKey() const;
};

/// Made once, then shared by all threads.
std::shared_ptr<const Retriever> loadRetriever(Workspace &workspace, const Mapping &mapping,
                                               const SearchChoice &choice, Progress &progress);

/// Writes the mapped source vectors to NAME.npy with NAME.labels.txt. Where the map moves the targets too,
/// they go to NAME.targets.npy with their labels. Returns the files.
QStringList exportMapped(const Mapping &mapping, const QString &path, Progress &progress);

} // namespace semascope::mapping
