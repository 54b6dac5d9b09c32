#pragma once

#include <QList>
#include <QString>

namespace semascope {

struct Language
{
    /// As in the name of its translation file.
    QString code;
    /// In the language itself, so that its speakers find it.
    QString name;
};

QList<Language> languages();

/// Empty where the system decides.
QString chosenLanguage();
/// It takes effect at the next launch.
void chooseLanguage(const QString &code);

/// Has the application speak the chosen language, or English where there is no translation.
void installTranslations();

} // namespace semascope
