#include "manualwindow.h"

#include "pagebrowser.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QShortcut>

namespace semascope::manual {

ManualWindow::ManualWindow(QWidget *parent)
    : QWidget(parent, Qt::Window), m_search(new QLineEdit), m_contents(new QListWidget),
      m_browser(new PageBrowser)
{
    setWindowTitle(tr("Semascope Manual"));
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setFrameShape(QFrame::NoFrame);
    m_contents->setSpacing(3);
    m_contents->viewport()->setBackgroundRole(QPalette::Window);
    for (const Page &page : std::as_const(m_pages))
        m_contents->addItem(page.title);
    const int width = m_contents->sizeHintForColumn(0) + 32;
    m_contents->setFixedWidth(width);
    m_search->setFixedWidth(width);

    auto *layout = new QGridLayout(this);
    layout->addWidget(m_search, 0, 0);
    layout->addWidget(m_contents, 1, 0);
    layout->addWidget(m_browser, 0, 1, 2, 1);
    resize(1080, 700);

    connect(m_contents, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && !m_browser->source().matches(m_pages[row].url, QUrl::RemoveFragment))
            m_browser->setSource(m_pages[row].url);
    });
    connect(m_browser, &QTextBrowser::sourceChanged, this, &ManualWindow::followPage, Qt::QueuedConnection);
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::listPagesWithSearchText);
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, m_search,
            qOverload<>(&QWidget::setFocus));
    connect(new QShortcut(QKeySequence::Back, this), &QShortcut::activated, m_browser,
            &QTextBrowser::backward);
    connect(new QShortcut(QKeySequence::Forward, this), &QShortcut::activated, m_browser,
            &QTextBrowser::forward);
    connect(new QShortcut(QKeySequence::Close, this), &QShortcut::activated, this, &QWidget::close);
}

void ManualWindow::showPage(const QString &name)
{
    m_search->clear();
    show();
    m_browser->setSource(urlOfPage(name));
    followPage();
    m_browser->setFocus();
    raise();
    activateWindow();
}

void ManualWindow::listPagesWithSearchText()
{
    int first = -1;
    for (int row = int(m_pages.size()) - 1; row >= 0; --row) {
        const bool holdsText = m_pages[row].text.simplified().contains(m_search->text(), Qt::CaseInsensitive);
        m_contents->setRowHidden(row, !holdsText);
        first = holdsText ? row : first;
    }
    if (first >= 0 && m_contents->isRowHidden(m_contents->currentRow()))
        m_contents->setCurrentRow(first);
    followPage();
}

void ManualWindow::followPage()
{
    const QUrl url = m_browser->source().adjusted(QUrl::RemoveFragment);
    m_contents->setCurrentRow(int(std::ranges::find(m_pages, url, &Page::url) - m_pages.begin()));
    m_browser->markAll(m_search->text());
    if (!m_search->text().isEmpty()) {
        m_browser->moveCursor(QTextCursor::Start);
        findNext();
    }
}

void ManualWindow::findNext()
{
    if (m_browser->find(m_search->text()))
        return;
    m_browser->moveCursor(QTextCursor::Start);
    m_browser->find(m_search->text());
}

} // namespace semascope::manual
