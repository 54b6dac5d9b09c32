#include "dimension.h"

#include "failure.h"
#include "translate.h"

#include <cmath>

namespace semascope::quantities {
namespace {

struct DimensionFacts
{
    const char *name;
    const char *unit;
    const char *title;
};

constexpr std::array<DimensionFacts, Dimensions.size()> Facts{{
    {"length", "m", QT_TRANSLATE_NOOP("semascope::Tr", "length")},
    {"area", "m2", QT_TRANSLATE_NOOP("semascope::Tr", "area")},
    {"volume", "m3", QT_TRANSLATE_NOOP("semascope::Tr", "volume")},
    {"mass", "kg", QT_TRANSLATE_NOOP("semascope::Tr", "mass")},
    {"temperature", "K", QT_TRANSLATE_NOOP("semascope::Tr", "temperature")},
    {"duration", "s", QT_TRANSLATE_NOOP("semascope::Tr", "duration")},
    {"speed", "m/s", QT_TRANSLATE_NOOP("semascope::Tr", "speed")},
    {"voltage", "V", QT_TRANSLATE_NOOP("semascope::Tr", "voltage")},
    {"time", "s", QT_TRANSLATE_NOOP("semascope::Tr", "time of day")},
    {"currency", "", QT_TRANSLATE_NOOP("semascope::Tr", "money")},
}};

} // namespace

QString nameOf(Dimension dimension)
{
    return Facts[std::size_t(dimension)].name;
}

QString titleOf(Dimension dimension)
{
    return Tr::tr(Facts[std::size_t(dimension)].title);
}

std::optional<Dimension> findDimension(const QString &name)
{
    const QString lower = name.toLower();
    for (const Dimension dimension : Dimensions) {
        if (lower == QLatin1String(Facts[std::size_t(dimension)].name))
            return dimension;
    }
    if (lower == "size")
        return Dimension::Length;
    return lower == "weight" ? std::optional(Dimension::Mass) : std::nullopt;
}

Dimension requireDimension(const QString &name)
{
    if (const auto dimension = findDimension(name))
        return *dimension;
    QStringList names;
    for (const Dimension dimension : Dimensions)
        names << nameOf(dimension);
    throw Failure(Tr::tr("“%1” is not a dimension. The dimensions are: %2.").arg(name, names.join(", ")));
}

QString baseUnit(Dimension dimension, const QString &currency)
{
    return dimension == Dimension::Currency ? currency : Facts[std::size_t(dimension)].unit;
}

double middleOf(Dimension dimension, double low, double high)
{
    if (dimension == Dimension::Time)
        return std::fmod((low + high + (high < low ? SecondsPerDay : 0)) / 2, SecondsPerDay);
    return low + (high - low) / 2;
}

} // namespace semascope::quantities
