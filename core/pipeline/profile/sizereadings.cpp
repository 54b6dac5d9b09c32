#include "sizereadings.h"

#include <set>

namespace semascope::profile {
namespace {

using quantities::Dimension;

/// The day is cut where little happens.
constexpr double StartOfDay = 4 * quantities::SecondsPerHour;

/// A reading's variance is `floor` + `single` / documents, and more where its measurements disagree.
struct ReadingNoise
{
    double floor = 0;
    double single = 0;
};

/// A weight is nearly always the thing's own. A length may be that of a record, a part or a journey, and all
/// the more if the sentence does not say which length it is.
constexpr ReadingNoise NamedWeight{0.1, 0.1};
constexpr ReadingNoise BareMass{0.5, 1};
constexpr ReadingNoise NamedExtent{0.3, 0.7};
constexpr ReadingNoise BareValue{0.5, 1.5};

/// A thing of one kilogram is about 0.4 m long.
constexpr double LengthOfKilogram = -0.4;

std::optional<ReadingNoise> noiseOf(Dimension dimension, const std::string &attribute)
{
    static const std::set<std::string> extents{"length", "height", "width", "diameter", "wingspan", "size"};
    static const std::set<std::string> others{"depth", "elevation", "thickness"};
    if (dimension == Dimension::Mass)
        return attribute.empty() ? BareMass : NamedWeight;
    if (dimension != Dimension::Length)
        return NamedExtent;
    if (others.contains(attribute))
        return std::nullopt;
    return extents.contains(attribute) ? NamedExtent : BareValue;
}

std::optional<SizeReading> readingOf(const quantities::Distribution &distribution, ReadingNoise noise)
{
    // What a table's row is taken to be worth.
    constexpr int TableDocuments = 5;
    const EstimateScale scale(distribution.dimension);
    const auto &at = distribution.summary.percentiles;
    const auto low = scale.positionOf(at[1]);
    const auto middle = scale.positionOf(at[2]);
    const auto high = scale.positionOf(at[3]);
    if (distribution.isEmpty() || !low || !middle || !high)
        return std::nullopt;
    const double spread = (*high - *low) * (*high - *low);
    const int documents = distribution.table.isEmpty() ? distribution.documents : TableDocuments;
    return SizeReading{*middle, noise.floor + spread / 2 + (noise.single + 2 * spread) / documents,
                       distribution.dimension, distribution.count.value_or(1)};
}

} // namespace

EstimateScale::EstimateScale(Dimension dimension) : m_dimension(dimension)
{
    constexpr std::array<double, quantities::Dimensions.size()> Units{
        1, 2, 3, 3, 0.1, 1.5, 0.7, 1.5, 5 * quantities::SecondsPerHour, 2};
    m_unit = Units[std::size_t(dimension)];
}

std::optional<double> EstimateScale::positionOf(double value) const
{
    if (m_dimension == Dimension::Time)
        return std::fmod(value - StartOfDay + quantities::SecondsPerDay, quantities::SecondsPerDay) / m_unit;
    return value > 0 && std::isfinite(value) ? std::optional(std::log10(value) / m_unit) : std::nullopt;
}

double EstimateScale::valueAt(double position) const
{
    return m_dimension == Dimension::Time ? std::max(0.0, position * m_unit + StartOfDay)
                                          : std::pow(10.0, position * m_unit);
}

quantities::QuantityIndex readingIndex(const quantities::QuantityIndex &index, const std::string &currency)
{
    return index.with({.attribute = quantities::ObservationFilter::Own,
                       .currency = currency,
                       .table = index.filter().table});
}

std::vector<Dimension> tellingDimensions(Dimension dimension)
{
    return dimension == Dimension::Length ? std::vector{Dimension::Length, Dimension::Mass}
                                          : std::vector{dimension};
}

std::vector<SizeReading> readingsOf(const quantities::QuantityIndex &index, const QString &word,
                                    Dimension dimension)
{
    std::vector<SizeReading> readings;
    for (const Dimension measured : tellingDimensions(dimension)) {
        const quantities::Distribution all = index.distribution(word, measured);
        const auto add = [&](const quantities::Distribution &part, std::optional<ReadingNoise> noise) {
            if (const std::optional<SizeReading> reading = noise ? readingOf(part, *noise) : std::nullopt)
                readings.emplace_back(*reading).position += measured == dimension ? 0 : LengthOfKilogram;
        };
        if (!all.table.isEmpty())
            add(all, NamedExtent);
        std::set<std::string> attributes;
        for (const quantities::Observation &observation : all.observations)
            attributes.insert(observation.attribute);
        for (const std::string &attribute : attributes) {
            add(all.subset({},
                           [&attribute](const quantities::Observation &each) {
                               return each.attribute == attribute &&
                                      each.wordClass == quantities::WordClass::Noun;
                           }),
                noiseOf(measured, attribute));
        }
    }
    return readings;
}

} // namespace semascope::profile
