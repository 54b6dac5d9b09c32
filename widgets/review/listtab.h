#pragma once

#include "view.h"

class QBoxLayout;
class QListWidget;

namespace semascope::review {

/// A tab that is a list of the user's own things, which can be opened, edited, reordered and removed.
class ListTab : public View
{
    Q_OBJECT

protected:
    ListTab(Session &session, const QString &accessibleName);

    /// Stays on the same row if there is one.
    void setRows(const QStringList &texts);
    /// The row of buttons below the list, for more.
    QBoxLayout &buttons() const { return *m_buttons; }

    virtual EvidenceList evidenceOfRow(int row) const = 0;
    virtual void openRow(int row) = 0;
    virtual void editRow(int row) = 0;
    virtual void swapRows(int row, int other) = 0;
    virtual void removeRow(int row) = 0;

    void applyLabels() override { refresh(); }

private:
    void addButton(const QString &text, const QKeySequence &key, const std::function<void(int row)> &act);
    void moveRow(int row, int by);
    void showRow();

    QListWidget *m_list;
    QBoxLayout *m_buttons;
};

} // namespace semascope::review
