#include "languagemenu.h"

#include "languages.h"

#include <QActionGroup>
#include <QMessageBox>

namespace semascope {

LanguageMenu::LanguageMenu(QWidget *parent) : QMenu(tr("&Language"), parent)
{
    auto *group = new QActionGroup(this);
    for (const Language &language : QList<Language>{{"", tr("As the &System")}} + languages()) {
        QAction *action =
            group->addAction(addAction(language.name, this, [this, language] { choose(language.code); }));
        action->setCheckable(true);
        action->setChecked(language.code == chosenLanguage());
    }
}

void LanguageMenu::choose(const QString &code)
{
    if (code == chosenLanguage())
        return;
    chooseLanguage(code);
    auto *box = new QMessageBox(QMessageBox::Information, tr("Language"),
                                tr("The language changes the next time you start Semascope."),
                                QMessageBox::Ok, parentWidget());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace semascope
