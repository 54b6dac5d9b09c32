#pragma once

#include <QCoreApplication>

namespace semascope {

/// The translation context of code that is not a QObject.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(semascope::Tr)
};

} // namespace semascope
