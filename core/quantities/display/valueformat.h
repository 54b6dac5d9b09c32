#pragma once

#include "distribution.h"

namespace semascope::quantities {

enum class UnitSystem : std::uint8_t { Metric, Imperial };

/// Writes values in the unit that a reader would choose: "3.5 kg", "40 cm", "7:30", "1.2 million USD".
class ValueFormat
{
public:
    struct DisplayUnit
    {
        QString symbol;
        double size = 1;
        /// It is used from so many of it on.
        double from = 1;
        double zero = 0;
    };

    ValueFormat(Dimension dimension, UnitSystem system, const QString &currency = {});
    ValueFormat(const Distribution &distribution, UnitSystem system)
        : ValueFormat(distribution.dimension, system, distribution.currency)
    {
    }

    Dimension dimension() const { return m_dimension; }
    /// In rising order.
    const QList<DisplayUnit> &units() const { return m_units; }
    const DisplayUnit &unitFor(double value) const;

    QString text(double value) const;
    QString range(double low, double high) const;
    /// The value and what is known of it: "150–250 kg, weight, male".
    QString remark(const Observation &observation) const;

private:
    Dimension m_dimension;
    QList<DisplayUnit> m_units;
};

} // namespace semascope::quantities
