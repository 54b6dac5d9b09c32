#pragma once

#include "evidence.h"
#include "quantityindex.h"
#include "valueformat.h"

namespace semascope::quantities {

/// The sentences of the distributions' observations, one distribution after the other. For a precomputed
/// table, which has none, the row that it has.
EvidenceList evidenceOf(const QString &title, const std::vector<Distribution> &distributions,
                        UnitSystem system);

/// "23 observations from 7 documents"
QString supportText(const Distribution &distribution);

} // namespace semascope::quantities
