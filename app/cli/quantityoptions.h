#pragma once

#include "command.h"
#include "quantityestimate.h"

// What the commands about quantities share. A value that is out of place is a UsageError.

namespace semascope {

using QuantityOptions = QList<quantities::ObservationFilter::Option>;

QList<QCommandLineOption> commandOptionsFor(const QuantityOptions &options);
QMap<QString, QString> valuesOf(const Invocation &call, const QuantityOptions &options);

/// Those that quantityIndexFor() reads.
QList<QCommandLineOption> quantityFilterOptions();
quantities::QuantityIndex quantityIndexFor(Invocation &call);

quantities::Dimension dimensionNamed(const QString &name);
profile::EstimateUse estimateUseOf(const Invocation &call);

} // namespace semascope
