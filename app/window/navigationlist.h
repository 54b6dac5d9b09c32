#pragma once

#include "views.h"

#include <QListWidget>

namespace semascope {

/// The views at the left of the window, in their groups.
class NavigationList : public QListWidget
{
    Q_OBJECT

public:
    explicit NavigationList(const QList<ViewEntry> &entries, QWidget *parent = nullptr);

    /// Marks that view, or none if it is not listed, without chosen().
    void mark(const QString &viewName);

signals:
    void chosen(const QString &viewName);

protected:
    void changeEvent(QEvent *event) override;

private:
    void addHeading(const QString &text);

    QString m_marked;
};

} // namespace semascope
