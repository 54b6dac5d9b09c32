#pragma once

#include "formdialog.h"
#include "taxonomy.h"

class QLineEdit;

namespace semascope::taxonomy {

/// Adds a line that completes the taxonomy's terms.
QLineEdit *addTerm(FormDialog *dialog, const QString &label, const std::shared_ptr<const Taxonomy> &taxonomy,
                   const QString &text = {});

} // namespace semascope::taxonomy
