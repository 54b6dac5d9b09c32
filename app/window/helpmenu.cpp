#include "helpmenu.h"

#include "mainwindow.h"
#include "manualwindow.h"

#include <QApplication>
#include <QMessageBox>

namespace semascope {

HelpMenu::HelpMenu(MainWindow &window) : QMenu(tr("&Help"), &window), m_window(window)
{
    addAction(tr("Help on This &View"), QKeySequence::HelpContents, this, [this] {
        const QList<ViewEntry> entries = allViews();
        const auto entry = std::ranges::find(entries, m_window.history().current().view, &ViewEntry::name);
        showManual(entry == entries.end() ? "window" : entry->manualPage);
    });
    addAction(tr("&Manual"), this, [this] { showManual("window"); });
    addAction(tr("&Welcome Page"), this, [this] { m_window.go({WelcomeViewName}); });
    addSeparator();
    addAction(tr("&About Semascope"), this, &HelpMenu::showAbout)->setMenuRole(QAction::AboutRole);
    addAction(tr("About &Qt"), this, &QApplication::aboutQt)->setMenuRole(QAction::AboutQtRole);
}

void HelpMenu::showManual(const QString &page)
{
    if (!m_manual)
        m_manual = new manual::ManualWindow(&m_window);
    m_manual->showPage(page);
}

void HelpMenu::showAbout()
{
    const QStringList paragraphs{
        tr("Semascope %1").arg(QApplication::applicationVersion()) + '\n' +
            tr("Explore what text takes for granted."),
        tr("Free software under the GNU General Public License, version 3. The Sources view credits the data in a workspace."),
        tr("The German, Japanese and Chinese texts are model-translated, and no native speaker has checked them.")};
    QMessageBox::about(&m_window, tr("About Semascope"), paragraphs.join("\n\n"));
}

} // namespace semascope
