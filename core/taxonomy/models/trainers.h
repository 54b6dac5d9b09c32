#pragma once

#include "embedding.h"
#include "isagraph.h"

#include <functional>

namespace semascope::taxonomy {

constexpr int MaxEmbeddingDimensions = 1000;

struct EmbeddingOptions
{
    int dimensions = 32;
    /// Edges drawn, for each edge that there is.
    int epochs = 20;
    /// False parents for each edge drawn.
    int negatives = 5;
    /// A multiple of the trainer's own learning rate.
    double rate = 1;
    std::uint64_t seed = 1;
    /// With the logistic loss, the turn at which an edge is as likely as not. With the margin loss, how far
    /// outside the cone a false child should lie.
    double margin = 0.8;

    /// Whether the graph lists all of a term's hypernyms, so that none of them should be drawn as a false
    /// one.
    bool isGraphComplete = false;
    /// For trainCones(): points to refine, instead of random ones.
    const Embedding *start = nullptr;

    /// Called a few hundred times with the share done, and with a way to get the points as they are then. It
    /// may throw to stop the training.
    std::function<void(double, const std::function<Embedding()> &)> observe;

    /// Runs \a train on stretches of the work, giving it the number of edges to draw and the share done.
    void runInRounds(const IsaGraph &graph, const std::function<void(qint64, double)> &train,
                     const std::function<Embedding()> &snapshot) const;
};

// Each trainer works on the calling thread alone, so that a seed gives the same points on any number of
// cores. The graph must have an edge.

/// Entailment cones with a logistic loss, by Riemannian Adagrad on direction and distance from the origin.
Embedding trainCones(const IsaGraph &graph, const EmbeddingOptions &options);
/// Entailment cones with Le et al.'s margin loss, by Riemannian SGD in the Lorentz model.
Embedding trainConesWithMargin(const IsaGraph &graph, const EmbeddingOptions &options);
/// Nickel and Kiela's embedding: a softmax over distances, by Riemannian SGD in the Poincaré ball.
Embedding trainPoincare(const IsaGraph &graph, const EmbeddingOptions &options);

} // namespace semascope::taxonomy
