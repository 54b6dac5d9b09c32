#pragma once

#include "quantityindex.h"

namespace semascope::profile {

/// The scale on which the values of a dimension are averaged: logarithms, mostly, in a unit by which like
/// things differ about as much as they do by a power of ten in length.
class EstimateScale
{
public:
    explicit EstimateScale(quantities::Dimension dimension);

    /// None for a value that has no logarithm.
    std::optional<double> positionOf(double value) const;
    double valueAt(double position) const;

private:
    quantities::Dimension m_dimension;
    double m_unit;
};

/// What one kind of a noun's measurements says of its size, such as its heights.
struct SizeReading
{
    /// On the EstimateScale.
    double position = 0;
    double variance = 0;
    /// Of the measurements: a mass says something of length too.
    quantities::Dimension dimension = quantities::Dimension::Length;
    qint64 count = 0;
};

/// The index that readings are taken from: that of \a index's scope and table, with no other filter but the
/// \a currency.
quantities::QuantityIndex readingIndex(const quantities::QuantityIndex &index, const std::string &currency);

/// The dimensions whose measurements give readings in \a dimension.
std::vector<quantities::Dimension> tellingDimensions(quantities::Dimension dimension);

/// Depths, elevations and thicknesses give none: they are not how big a thing is.
std::vector<SizeReading> readingsOf(const quantities::QuantityIndex &index, const QString &word,
                                    quantities::Dimension dimension);

} // namespace semascope::profile
