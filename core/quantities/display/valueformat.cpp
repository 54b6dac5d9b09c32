#include "valueformat.h"

#include "observationfilter.h"
#include "translate.h"
#include "unicode.h"

#include <QTime>

#include <cmath>

namespace semascope::quantities {
namespace {

QList<ValueFormat::DisplayUnit> metricUnits(Dimension dimension)
{
    switch (dimension) {
    case Dimension::Length:
        return {{"nm", 1e-9},
                {"µm", 1e-6},
                {"mm", 1e-3},
                {"cm", 0.01},
                {"m", 1},
                {"km", 1e3, 10},
                {Tr::tr("light-years"), 9460730472580800.0}};
    case Dimension::Area:
        return {{"mm²", 1e-6}, {"cm²", 1e-4}, {"m²", 1}, {"ha", 1e4}, {"km²", 1e6}};
    case Dimension::Volume:
        return {{"µl", 1e-9}, {"ml", 1e-6}, {"l", 1e-3}, {"m³", 1}, {"km³", 1e9}};
    case Dimension::Mass:
        return {{"µg", 1e-9}, {"mg", 1e-6}, {"g", 1e-3}, {"kg", 1}, {"t", 1e3}};
    case Dimension::Temperature:
        return {{"°C", 1, 1, 273.15}};
    case Dimension::Speed:
        return {{"km/h", 1 / 3.6}};
    case Dimension::Voltage:
        return {{"µV", 1e-6}, {"mV", 1e-3}, {"V", 1}, {"kV", 1e3}};
    case Dimension::Duration:
        return {{"ns", 1e-9},
                {"µs", 1e-6},
                {"ms", 1e-3},
                {"s", 1},
                {"min", 60},
                {"h", SecondsPerHour},
                {Tr::tr("d", "days"), SecondsPerDay},
                {Tr::tr("yr", "years"), 365.25 * SecondsPerDay}};
    default:
        return {{"h", SecondsPerHour}};
    }
}

QList<ValueFormat::DisplayUnit> imperialUnits(Dimension dimension)
{
    constexpr double Foot = 0.3048;
    constexpr double Mile = 5280 * Foot;
    constexpr double Pound = 0.45359237;
    switch (dimension) {
    case Dimension::Length:
        return {{"in", Foot / 12}, {"ft", Foot}, {"mi", Mile, 10}, metricUnits(dimension).last()};
    case Dimension::Area:
        return {{"sq in", Foot * Foot / 144},
                {"sq ft", Foot * Foot},
                {"ac", Mile * Mile / 640},
                {"sq mi", Mile * Mile}};
    case Dimension::Volume:
        return {{"fl oz", 0.003785411784 / 128}, {"US gal", 0.003785411784}, {"cu mi", Mile * Mile * Mile}};
    case Dimension::Mass:
        return {{"oz", Pound / 16}, {"lb", Pound}, {Tr::tr("short tons"), 2000 * Pound, 10}};
    case Dimension::Temperature:
        return {{"°F", 5.0 / 9, 1, 459.67 * 5 / 9}};
    case Dimension::Speed:
        return {{"mph", Mile / SecondsPerHour}};
    default:
        return metricUnits(dimension);
    }
}

/// Three significant digits, and all the digits of a whole number below a million.
QString numberText(double number)
{
    const double size = std::abs(number);
    if (size >= 1e15 || (size < 1e-4 && size > 0))
        return QLocale().toString(number, 'g', 3);
    const QStringList magnitudes{Tr::tr("%1 million"), Tr::tr("%1 billion"), Tr::tr("%1 trillion")};
    for (int index = int(magnitudes.size()) - 1; index >= 0; --index) {
        if (const double magnitude = std::pow(1000, index + 2); size >= magnitude * 0.9995)
            return magnitudes[index].arg(numberText(number / magnitude));
    }
    return (size >= 999.5 ? QLocale().toString(number, 'f', 0) : QLocale().toString(number, 'g', 3))
        .replace('-', u'−');
}

double inUnit(double value, const ValueFormat::DisplayUnit &unit)
{
    const double number = (value - unit.zero) / unit.size;
    // Taking away the zero leaves rounding noise.
    return unit.zero == 0 ? number : std::round(number * 10) / 10 + 0.0;
}

} // namespace

ValueFormat::ValueFormat(Dimension dimension, UnitSystem system, const QString &currency)
    : m_dimension(dimension),
      m_units(system == UnitSystem::Metric ? metricUnits(dimension) : imperialUnits(dimension))
{
    if (dimension == Dimension::Currency)
        m_units = {{currency}};
}

const ValueFormat::DisplayUnit &ValueFormat::unitFor(double value) const
{
    const auto tooLarge = std::find_if(m_units.begin() + 1, m_units.end(), [value](const DisplayUnit &unit) {
        return std::abs(value) < unit.size * unit.from * 0.9995;
    });
    return *(tooLarge - 1);
}

QString ValueFormat::text(double value) const
{
    if (m_dimension == Dimension::Time)
        return QTime(0, 0).addSecs(60 * qRound(std::fmod(value, SecondsPerDay) / 60)).toString("H:mm");
    const DisplayUnit &unit = unitFor(value == 0 ? 1 : value);
    return numberText(inUnit(value, unit)) + u'\u00A0' + unit.symbol;
}

QString ValueFormat::range(double low, double high) const
{
    if (text(low) == text(high))
        return text(low);
    const bool sharesUnit = m_dimension != Dimension::Time && &unitFor(low) == &unitFor(high);
    const QString first = sharesUnit ? numberText(inUnit(low, unitFor(low))) : text(low);
    const bool isTight =
        m_dimension == Dimension::Time || (sharesUnit && !first.contains(' ') && !first.contains(u'−'));
    return isTight ? first + u'–' + text(high) : Tr::tr("%1 to %2").arg(first, text(high));
}

QString ValueFormat::remark(const Observation &observation) const
{
    QStringList facts{range(observation.low, observation.high), toQString(observation.attribute),
                      toQString(observation.part)};
    if (observation.sex != Sex::Unstated)
        facts << titleOf(observation.sex);
    if (observation.stage != Stage::Unstated)
        facts << (observation.stage == Stage::Young ? Tr::tr("young") : Tr::tr("adult"));
    if (observation.qualifier != Qualifier::Typical)
        facts << titleOf(observation.qualifier);
    if (observation.isInCompound)
        facts << Tr::tr("in a compound");
    facts.removeAll(QString());
    return facts.join(", ");
}

} // namespace semascope::quantities
