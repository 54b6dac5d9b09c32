#pragma once

#include "labelspage.h"

namespace semascope::labels {

/// Every author's labels, newest first, with those whose item is gone marked.
class AllLabelsPage : public LabelsPage
{
    Q_OBJECT

public:
    explicit AllLabelsPage(Session &session);

    TableSource table() override;
    bool filtersByLabel() const override { return true; }

protected:
    void compute() override;

private:
    struct Listing;

    void showListing(const Listing &listing);
    void showLabel(int row);

    QList<crowd::ListedLabel> m_labels;
    ResultTable *m_table;
    QPushButton *m_showAll;
    QPushButton *m_showGone;
    QPushButton *m_showConflicts;
};

} // namespace semascope::labels
