#pragma once

#include "evaluation.h"

namespace semascope::mapping {

/// The figures that the literature reports. Shares are from 0 to 1.
struct Figures
{
    double precisionAt1 = 0;
    double precisionAt5 = 0;
    double precisionAt10 = 0;
    double pollution = 0;
    double hubsFirst = 0;
    Unevenness hubness;

    static Figures of(const Evaluation &evaluation);
};

/// Every method and retrieval on one mapping's pairs.
struct MethodComparison
{
    struct Row
    {
        MapSettings map;
        RetrievalSettings retrieval;
        Figures figures;
    };

    /// The mapping's own settings come first.
    QList<Row> rows;
    /// Of the ranking methods.
    QList<LearningCurve> curves;

    /// Tests on the mapping's test pairs or, if it has none, on a quarter of its training pairs. The ranking
    /// methods are tuned on training pairs; the closed forms are in their textbook settings.
    static MethodComparison run(const Mapping &mapping, Progress &progress, LiveCurve *liveCurve = nullptr);

    void store(Workspace &workspace, ResourceId mapping) const;
    /// Without rows if none was stored.
    static MethodComparison load(Workspace &workspace, ResourceId mapping);
};

} // namespace semascope::mapping
