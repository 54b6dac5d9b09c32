#pragma once

#include "corpus.h"
#include "description.h"
#include "measurement.h"

namespace semascope::quantities {

/// The kind of the labels on observations. Their detail is the word.
constexpr auto MeasurementLabel = "measurement";

/// One measurement that counts for a word. A range is one observation, at its middle.
struct Observation
{
    double value = 0;
    double low = 0;
    double high = 0;
    TextSpan span;
    std::uint32_t document = 0;

    std::string attribute;
    std::string part;
    std::string currency;
    /// See Term::head.
    std::string head;
    Dimension dimension = Dimension::Length;
    WordClass wordClass = WordClass::Noun;
    Qualifier qualifier = Qualifier::Typical;
    Sex sex = Sex::Unstated;
    Stage stage = Stage::Unstated;
    bool isInCompound = false;
    bool isMarkedWrong = false;
};

struct Summary
{
    static constexpr std::array Levels{0.05, 0.25, 0.5, 0.75, 0.95};

    std::array<double, Levels.size()> percentiles{};
    double mean = 0;
    double deviation = 0;

    double median() const { return percentiles[2]; }
};

struct Distribution
{
    /// Whether the filter, the user's labels or another currency left something out, and what there is to
    /// choose.
    struct Remainder
    {
        std::vector<Observation> filtered;
        std::vector<Observation> markedWrong;
        std::map<std::string, int> attributes;
        std::map<std::string, int> parts;
        std::map<std::string, int> currencies;
    };

    QString word;
    /// For a legend: the word, or the source or facet that the word was split by.
    QString name;
    Dimension dimension = Dimension::Length;
    QString currency;

    /// In the order of `values`. A precomputed table has none.
    std::vector<Observation> observations;
    /// Ascending; from a table, evenly spaced quantiles. Times of day start where the clock is emptiest, and
    /// so may run past 24 hours.
    std::vector<double> values;
    Summary summary;
    /// A table may not tell.
    std::optional<qint64> count;
    int documents = 0;
    Remainder remainder;

    /// The precomputed table that it comes from, if any.
    QString table;
    /// The summary was pooled from several rows of that table.
    bool isEstimated = false;

    bool isEmpty() const { return values.empty(); }
    double median() const { return summary.median(); }
    QString unit() const { return baseUnit(dimension, currency); }

    /// Sorts the observations and works out all that follows from them.
    void setObservations(std::vector<Observation> found);
    Distribution subset(const QString &newName, const std::function<bool(const Observation &)> &keeps) const;
};

/// Interpolates between the two nearest of the ascending \a values, as R and NumPy do by default.
double percentile(std::span<const double> values, double level);
Summary summarise(std::span<const double> values, Dimension dimension);

/// The medians of samples drawn from the documents with replacement, in the order drawn.
std::vector<double> resampledMedians(const Distribution &distribution, std::uint32_t seed = 1);
/// 95%, from the resampled medians. One document gives none.
std::optional<std::pair<double, double>> medianInterval(const Distribution &distribution);

/// Names the document that gives more than half of at least four observations; empty if none does.
QString dominanceWarning(Workspace &workspace, const Distribution &distribution);

} // namespace semascope::quantities
