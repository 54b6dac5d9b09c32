#include "application.h"

#include "languages.h"

#include <QCoreApplication>

namespace semascope {

void setUpApplication()
{
    QCoreApplication::setOrganizationName("Semascope");
    QCoreApplication::setApplicationName("Semascope");
    QCoreApplication::setApplicationVersion(SEMASCOPE_VERSION);
    installTranslations();
}

} // namespace semascope
