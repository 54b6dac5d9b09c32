#pragma once

#include "judgements.h"
#include "progress.h"

#include <QVariant>

namespace semascope::crowd {

/// Majority is the mean for numbers. Only Corrected sees the gold labels.
enum class Method { Shrunk, Majority, Corrected, DawidSkene, Mace };

struct CombineSettings
{
    /// Absent for the default of the scale.
    std::optional<Method> method;
    /// Added to every cell of a confusion matrix by Dawid-Skene.
    double smoothing = 0.01;
    /// For MACE's restarts and the subsets of the accuracy curve.
    quint32 seed = 1;
};

/// One label for each item.
struct Combination
{
    Method method = Method::Majority;
    /// By item, of categories: NoLabel for an item without judgements. A tie goes to the lowest label.
    std::vector<std::uint32_t> labels;
    /// By item, of numbers: NaN for an item without judgements.
    std::vector<double> numbers;
    /// From 0 to 1: the label's probability or share of the votes, or for a number how little of all the
    /// variance its standard error leaves.
    std::vector<double> confidence;

    /// Of a fitted model.
    int iterations = 0;
    double logLikelihood = 0;
    std::vector<double> priors;

    /// Text, a number or null.
    QVariant valueOf(const Judgements &judgements, std::uint32_t item) const;
};

/// The methods that can be run on these judgements, the default first.
QList<Method> methodsFor(const Judgements &judgements);
/// As in `--method`.
QString nameOf(Method method, Scale scale);
QString titleOf(Method method, Scale scale);
QStringList methodNames();
/// Throws a Failure that lists the names.
Method methodNamed(const QString &name);

/// Throws a Failure if the method does not suit the judgements. Under Method::Corrected, a gold item is
/// labelled from the gold of other items only, so that every method's result can be scored.
Combination combine(const Judgements &judgements, const CombineSettings &settings, Progress &progress);

/// How a combination compares with a reference, over the items that have both.
struct Score
{
    int items = 0;
    /// The accuracy, in which a tied vote counts as the mean over the ways to break it; or Pearson's r.
    double value = 0;
    /// Of categories: the items whose label is right, a tie going to the lowest; and how many votes were
    /// tied, and how many right without a tie.
    int right = 0;
    int tied = 0;
    int clearlyRight = 0;
    /// By item: 0 to 1 for how far it counts as wrong, or how far a number is off.
    std::vector<double> misses;
};

/// The gold labels in the form of a combination.
Combination goldOf(const Judgements &judgements);
Score score(const Judgements &judgements, const Combination &combination, const Combination &reference);

} // namespace semascope::crowd
