#include "application.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace semascope {

void setUpApplication()
{
    QCoreApplication::setOrganizationName("Semascope");
    QCoreApplication::setApplicationName("Semascope");
    QCoreApplication::setApplicationVersion(SEMASCOPE_VERSION);

    // English goes in first, so that it is asked last. It holds the plural forms.
    for (const QLocale &locale : {QLocale(QLocale::English), QLocale()}) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "semascope", "_", ":/i18n"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace semascope
