#pragma once

#include "source.h"
#include "trainers.h"

namespace semascope::taxonomy {

constexpr int MaxSvdRank = 1000;

enum class ConeLoss { Logistic, Margin };

struct TrainingRequest
{
    /// An earlier taxonomy of this name is replaced.
    QString name = "taxonomy";
    /// Names of sources. With none: the text, and every table that is not gold.
    QStringList from;
    /// The corpus or sub-corpus whose matches and contexts count. Naming one leaves the tables out, unless
    /// they are named too.
    QString scope;
    /// Only the terms under this one.
    QString root;
    /// With none, all that the evidence allows.
    QList<Model> models;
    ConeLoss loss = ConeLoss::Logistic;
    EmbeddingOptions embedding;
    int rank = 50;
    /// How many different patterns must have found a pair in the text.
    int leastPatterns = 1;
    /// For SLQS.
    int strongestContexts = 50;
};

bool isDefaultEvidence(const Resource &table, const QString &scope);

/// Trains the models side by side, each on one thread, and stores them. Edges that the user has rejected are
/// not learnt, and those accepted are.
Resource train(Workspace &workspace, TrainingRequest request, Progress &progress);

} // namespace semascope::taxonomy
