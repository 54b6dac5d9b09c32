#pragma once

#include "linearmap.h"
#include "nearestindex.h"

#include <random>

namespace semascope::mapping {

/// cos(guess, label) - cos(gold, label), with a row for each guess and its gold, and a column for each label.
/// The highest is the intruder: near the guess, and far from the right answer. All vectors have length 1.
DenseMatrix intruderScores(DenseMatrix guesses, ConstRows golds, ConstRows labels);

/// The hinge loss of one mapped vector against unit targets. Its gradient is written to \a gradient.
float rankingLoss(std::span<const float> mapped, std::span<const float> gold,
                  std::span<const std::span<const float>> negatives, float margin, std::span<float> gradient);

/// Learns a map by max-margin ranking, with Adagrad on small batches.
class RankingLearner
{
public:
    /// The first examples are those of the \a pairs, and the rest are chimeras. The labels of both are
    /// negatives: without the latter, it would pay to send every input away from the training labels.
    RankingLearner(Examples examples, const RowPairs &pairs, const MapSettings &settings);

    /// Returns the mean loss for each example and negative.
    double runEpoch(const Progress &progress);
    const DenseMatrix &matrix() const { return m_matrix; }

private:
    double learnBatch(std::span<const VectorRow> batch);
    Rows drawCandidates();
    std::vector<Rows> chooseIntruders(std::span<const VectorRow> batch, const DenseMatrix &mapped);
    std::vector<Rows> drawNegatives(std::span<const VectorRow> batch);

    Examples m_examples;
    MapSettings m_settings;
    DenseMatrix m_labels;
    Rows m_undealtLabels;
    /// By example, the rows of m_labels that are right for it, and so never its negatives.
    std::vector<Rows> m_rightLabels;
    DenseMatrix m_matrix;
    DenseMatrix m_gradient;
    std::vector<float> m_squaredGradients;
    std::mt19937 m_random;
};

} // namespace semascope::mapping
