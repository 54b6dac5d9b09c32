#pragma once

#include "combination.h"

namespace semascope::crowd {

// Models that learn how far to trust each annotator from the judgements alone.

constexpr int MaxIterations = 500;

/// Whether a confusion matrix for each annotator and a posterior for each item are within the limit.
bool fitsInMatrices(const Judgements &judgements);

/// Dawid and Skene (1979). It stops when no posterior moves by a millionth or, in a large table, when the
/// log-likelihood levels off.
Combination fitDawidSkene(const Judgements &judgements, double smoothing, Progress &progress,
                          int maxIterations = MaxIterations);

/// Dawid-Skene with each annotator's matrix drawn towards one that has only their overall accuracy, so that a
/// bias must be earned by evidence.
Combination fitShrunk(const Judgements &judgements, Progress &progress);

/// Hovy et al. (2013), by variational Bayes: an annotator either knows the label or guesses by habit.
Combination fitMace(const Judgements &judgements, quint32 seed, Progress &progress);

/// With no label for any item.
Combination emptyCombination(const Judgements &judgements, Method method);

/// Turns logarithms of weights into shares, and returns the logarithm of their sum.
double normaliseLogs(std::span<double> values);

} // namespace semascope::crowd
