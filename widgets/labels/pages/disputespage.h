#pragma once

#include "labelspage.h"

class QLineEdit;

namespace semascope::labels {

/// The queue of items whose annotators differ: one key settles an item and moves on.
class DisputesPage : public LabelsPage
{
    Q_OBJECT

public:
    explicit DisputesPage(Session &session);

    TableSource table() override;

protected:
    void compute() override;

private:
    struct Queue;

    void showQueue(const std::shared_ptr<const Queue> &queue);
    void showItem(int row);
    void settleChosen(const QString &value);
    void store(const QString &undoText, const std::function<QList<Label>()> &labels);

    std::shared_ptr<const Queue> m_queue;
    ResultTable *m_table;
    /// One for each of the keys 0 to 9.
    QList<QPushButton *> m_choices;
    QLineEdit *m_otherLabel;
    QPushButton *m_accept;
    QPushButton *m_reopen;
    QPushButton *m_acceptAll;
};

} // namespace semascope::labels
