#pragma once

#include "perplexity.h"

namespace semascope::fluency {

/// How a model was made and how well it did: all of it that can be shown without building its tables.
struct ModelRecord
{
    qint64 tokensInScope = 0;
    qint64 tokensTaken = 0;
    SentenceFeatures::PerPredictor mixture{};
    Refinement refinement;
    /// By round: some of the real sentences that it called false.
    std::vector<std::vector<TextAnchor>> doubted;
    /// On the text that was held out for testing; empty if there was too little.
    Perplexity test;

    static ModelRecord of(Workspace &workspace, ResourceId model);
    void store(Workspace &workspace, ResourceId model) const;

    /// Says how much text it was made from, and whether that was a sample.
    QString describeText() const;
};

} // namespace semascope::fluency
