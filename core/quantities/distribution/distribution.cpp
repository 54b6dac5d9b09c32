#include "distribution.h"

#include "translate.h"

#include <cmath>
#include <numbers>
#include <numeric>
#include <random>

namespace semascope::quantities {
namespace {

double onClock(double value, Dimension dimension)
{
    return dimension == Dimension::Time ? std::fmod(value, SecondsPerDay) : value;
}

/// The time opposite the circular mean.
double startOfClock(const std::vector<Observation> &observations)
{
    constexpr double RadiansPerSecond = 2 * std::numbers::pi / SecondsPerDay;
    double sine = 0;
    double cosine = 0;
    for (const Observation &observation : observations) {
        sine += std::sin(observation.value * RadiansPerSecond);
        cosine += std::cos(observation.value * RadiansPerSecond);
    }
    return std::atan2(sine, cosine) / RadiansPerSecond + SecondsPerDay / 2;
}

/// For each observation, the number of its document among the distribution's.
std::vector<std::uint32_t> numberDocuments(const std::vector<Observation> &observations)
{
    QHash<std::pair<ResourceId, std::uint32_t>, std::uint32_t> numberOf;
    std::vector<std::uint32_t> numbers;
    numbers.reserve(observations.size());
    for (const Observation &observation : observations) {
        const std::pair key(observation.span.corpus, observation.document);
        numbers.push_back(*numberOf.insert(key, numberOf.value(key, std::uint32_t(numberOf.size()))));
    }
    return numbers;
}

} // namespace

void Distribution::setObservations(std::vector<Observation> found)
{
    const double start =
        dimension == Dimension::Time ? startOfClock(found) : std::numeric_limits<double>::lowest();
    std::vector<std::pair<double, std::size_t>> order;
    order.reserve(found.size());
    for (const Observation &observation : found)
        order.emplace_back(observation.value + (observation.value < start ? SecondsPerDay : 0), order.size());
    std::ranges::sort(order);

    observations.clear();
    observations.reserve(found.size());
    values.clear();
    for (const auto &[value, index] : order) {
        observations.push_back(std::move(found[index]));
        values.push_back(value);
    }
    summary = summarise(values, dimension);
    count = qint64(values.size());
    documents = values.empty() ? 0 : int(std::ranges::max(numberDocuments(observations))) + 1;
}

Distribution Distribution::subset(const QString &newName,
                                  const std::function<bool(const Observation &)> &keeps) const
{
    Distribution part{.word = word, .name = newName, .dimension = dimension, .currency = currency};
    std::vector<Observation> kept;
    std::ranges::copy_if(observations, std::back_inserter(kept), keeps);
    part.setObservations(std::move(kept));
    return part;
}

double percentile(std::span<const double> values, double level)
{
    if (values.empty())
        return 0;
    const double rank = level * double(values.size() - 1);
    const auto below = std::size_t(rank);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)], rank - double(below));
}

Summary summarise(std::span<const double> values, Dimension dimension)
{
    Summary summary;
    if (values.empty())
        return summary;
    for (std::size_t index = 0; index < Summary::Levels.size(); ++index)
        summary.percentiles[index] = onClock(percentile(values, Summary::Levels[index]), dimension);
    const double mean = std::reduce(values.begin(), values.end()) / double(values.size());
    for (const double value : values)
        summary.deviation = std::hypot(summary.deviation, value - mean);
    summary.deviation /= std::sqrt(double(values.size()));
    summary.mean = onClock(mean, dimension);
    return summary;
}

std::vector<double> resampledMedians(const Distribution &distribution, std::uint32_t seed)
{
    constexpr int Resamples = 200;
    if (distribution.observations.empty())
        return {};
    const std::vector<std::uint32_t> documentOf = numberDocuments(distribution.observations);
    std::vector<int> sizes(distribution.documents);
    for (const std::uint32_t document : documentOf)
        ++sizes[document];

    // The standard fixes this generator's output, but not that of its distributions.
    std::mt19937 random(seed);
    std::vector<double> medians;
    std::vector<int> draws(sizes.size());
    while (medians.size() < Resamples) {
        std::ranges::fill(draws, 0);
        qint64 total = 0;
        for (std::size_t draw = 0; draw < sizes.size(); ++draw) {
            const std::size_t document = (std::uint64_t(random()) * sizes.size()) >> 32;
            ++draws[document];
            total += sizes[document];
        }
        std::size_t index = 0;
        qint64 passed = draws[documentOf[0]];
        const auto valueAtRank = [&](qint64 rank) {
            while (passed <= rank)
                passed += draws[documentOf[++index]];
            return distribution.values[index];
        };
        const double lower = valueAtRank((total - 1) / 2);
        medians.push_back(std::midpoint(lower, valueAtRank(total / 2)));
    }
    return medians;
}

std::optional<std::pair<double, double>> medianInterval(const Distribution &distribution)
{
    if (distribution.documents < 2)
        return std::nullopt;
    std::vector<double> medians = resampledMedians(distribution);
    std::ranges::sort(medians);
    return std::pair(onClock(percentile(medians, 0.025), distribution.dimension),
                     onClock(percentile(medians, 0.975), distribution.dimension));
}

QString dominanceWarning(Workspace &workspace, const Distribution &distribution)
{
    constexpr std::size_t Fewest = 4;
    const std::vector<std::uint32_t> documentOf = numberDocuments(distribution.observations);
    if (documentOf.size() < Fewest)
        return {};
    std::vector<int> sizes(distribution.documents);
    for (const std::uint32_t document : documentOf)
        ++sizes[document];
    const auto largest = std::ranges::max_element(sizes);
    if (std::size_t(*largest) * 2 <= documentOf.size())
        return {};
    const auto first = std::ranges::find(documentOf, std::uint32_t(largest - sizes.begin()));
    const Observation &example = distribution.observations[first - documentOf.begin()];
    return Tr::tr("One document gives %L1 of the %Ln observation(s): “%2” in %3.", nullptr,
                  int(documentOf.size()))
        .arg(*largest)
        .arg(readDocument(workspace, example.span.corpus, example.document).title,
             workspace.resource(example.span.corpus).name);
}

} // namespace semascope::quantities
