#pragma once

#include "view.h"

#include <QLineEdit>

class QStringListModel;

namespace semascope {

/// The window's one search field. Its completions are found on a worker thread.
class SearchBox : public QLineEdit
{
    Q_OBJECT

public:
    explicit SearchBox(Session &session, QWidget *parent = nullptr);

    void setWordCompleter(WordCompleter completer) { m_complete = std::move(completer); }

signals:
    void submitted(const QString &text);

private:
    void complete(const QString &prefix);
    void submit();

    QStringListModel *m_words;
    WordCompleter m_complete;
    Loader m_loader;
};

} // namespace semascope
