#pragma once

#include "mappingstore.h"

namespace semascope::mapping {

struct TrainingRequest
{
    QString name;
    /// The names of the two spaces.
    QString from;
    QString to;
    /// Each for loadPairs(). With no pairs, rows are paired by their labels. With no method to train, the
    /// pairs only say what the user's own model was trained on.
    QString pairs;
    QString testPairs;
    /// The share of the pairs that is kept for testing if there are no test pairs.
    double heldOut = 0;

    /// What is left open is chosen on validation splits of the training pairs.
    std::optional<MapSettings> method;
    std::optional<RetrievalSettings> retrieval;
    /// Whether the settings of a given method are chosen that way too.
    bool isTuned = false;
    int seed = 1;

    /// For Method::Matrix: a file in any vector format, to multiply source vectors by.
    QString matrixFile;
    /// A list of the target labels that the user's own model was trained on.
    QString trainingLabelsFile;
    bool replaces = false;
};

struct TrainingResult
{
    Resource resource;
    /// How many pairs were used for what, and what was picked.
    QString summary;
    SkippedRows skipped;
};

TrainingResult trainMapping(Workspace &workspace, const TrainingRequest &request, Progress &progress,
                            LiveCurve *liveCurve = nullptr);

/// The pairs of \a fileOrName that a mapping can be tested on: those with vectors, and without the sources
/// that it was trained on. Throws a Failure if none are left.
RowPairs loadTestPairs(Workspace &workspace, const MappingTask &task, const QString &fileOrName,
                       SkippedRows &skipped);

} // namespace semascope::mapping
