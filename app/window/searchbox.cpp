#include "searchbox.h"

#include "theme.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStringListModel>

namespace semascope {

SearchBox::SearchBox(Session &session, QWidget *parent)
    : QLineEdit(parent), m_words(new QStringListModel(this)), m_loader(session)
{
    setObjectName("search");
    setAccessibleName(tr("Search"));
    setPlaceholderText(tr("Search for a word"));
    setClearButtonEnabled(true);
    addAction(theme::icon("search"), QLineEdit::LeadingPosition);

    setCompleter(new QCompleter(m_words, this));
    completer()->setCaseSensitivity(Qt::CaseInsensitive);
    completer()->setMaxVisibleItems(10);

    connect(this, &QLineEdit::textEdited, this, &SearchBox::complete);
    connect(this, &QLineEdit::returnPressed, this, &SearchBox::submit);
    connect(completer()->popup(), &QAbstractItemView::clicked, this, &SearchBox::submit,
            Qt::QueuedConnection);
    // The view reports the same failure better.
    connect(&m_loader, &Loader::failed, this, [this] { m_words->setStringList({}); });
}

void SearchBox::complete(const QString &prefix)
{
    if (prefix.trimmed().isEmpty() || !m_complete) {
        m_loader.cancel();
        return;
    }
    m_loader.load([find = m_complete, prefix, count = completer()->maxVisibleItems()](
                      Workspace &workspace, Progress &) { return find(workspace, prefix, count); },
                  [this](const QStringList &words) {
                      m_words->setStringList(words);
                      if (hasFocus())
                          completer()->complete();
                  });
}

void SearchBox::submit()
{
    m_loader.cancel();
    completer()->popup()->hide();
    emit submitted(text().trimmed());
}

} // namespace semascope
