#include "languages.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace semascope {
namespace {

constexpr auto LanguageSetting = "language";

/// Returns the language that was found for \a locale, if any.
QString installCatalogue(const QLocale &locale, const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, name, "_", folder))
        QCoreApplication::installTranslator(translator);
    return translator->language();
}

} // namespace

QList<Language> languages()
{
    return {{"de", "Deutsch"}, {"en", "English"}, {"ja", "日本語"}, {"zh_CN", "简体中文"}};
}

QString chosenLanguage()
{
    return QSettings().value(LanguageSetting).toString();
}

void chooseLanguage(const QString &code)
{
    QSettings().setValue(LanguageSetting, code);
}

void installTranslations()
{
    // English goes in first, so that it is asked last. It holds the plural forms.
    installCatalogue(QLocale(QLocale::English), "semascope", ":/i18n");
    const QString chosen = chosenLanguage();
    const QString spoken =
        installCatalogue(chosen.isEmpty() ? QLocale() : QLocale(chosen), "semascope", ":/i18n");
    // Qt's own buttons follow, so that no dialog is in two languages.
    if (!spoken.isEmpty())
        installCatalogue(QLocale(spoken), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
}

} // namespace semascope
