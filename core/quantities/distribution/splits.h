#pragma once

#include "quantityindex.h"

namespace semascope::quantities {

enum class Split : std::uint8_t { None, Source, Sex, Attribute, Companion };

/// The key "split" with its choices, in the order of Split.
ObservationFilter::Option splitOption();
/// Throws a Failure for an unknown name.
Split splitNamed(const QString &name);

/// The parts that are not empty, each named after what sets it apart: the corpora, sub-corpora and tables,
/// the largest first; or the sentences with each of the \a companions, in that order.
std::vector<Distribution> splitDistribution(const QuantityIndex &index, const Distribution &whole,
                                            Split split, const QStringList &companions = {});

/// Money in each of its currencies, the commonest first, unless the filter names one; anything else as it is.
/// What is empty is left out.
std::vector<Distribution> splitByCurrency(const QuantityIndex &index, const Distribution &whole);

/// The items of a list that the user typed, with commas between them.
QStringList termsInList(const QString &list);

} // namespace semascope::quantities
