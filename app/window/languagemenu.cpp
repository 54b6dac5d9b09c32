#include "languagemenu.h"

#include "fontnotice.h"
#include "languages.h"
#include "messagebox.h"

#include <QActionGroup>

namespace semascope {

LanguageMenu::LanguageMenu(QWidget *parent) : QMenu(tr("&Language"), parent)
{
    auto *group = new QActionGroup(this);
    for (const Language &language : QList<Language>{{"", tr("As the &System")}} + languages()) {
        QAction *action =
            group->addAction(addAction(language.name, this, [this, language] { choose(language); }));
        action->setCheckable(true);
        action->setChecked(language.code == chosenLanguage());
    }
}

void LanguageMenu::choose(const Language &language)
{
    if (language.code == chosenLanguage())
        return;
    chooseLanguage(language.code);
    const QString text =
        tr("The language changes the next time you start Semascope.") + "\n\n" + adviceOnFonts(language.name);
    newMessageBox(QMessageBox::Information, tr("Language"), text.trimmed(), parentWidget())->open();
}

} // namespace semascope
