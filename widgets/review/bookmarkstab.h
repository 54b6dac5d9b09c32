#pragma once

#include "listtab.h"

class QCheckBox;

namespace semascope::review {

class BookmarksTab : public ListTab
{
    Q_OBJECT

public:
    explicit BookmarksTab(Session &session);

    TableSource table() override;

protected:
    void refresh() override;
    EvidenceList evidenceOfRow(int row) const override;
    void openRow(int row) override;
    void editRow(int row) override;
    void swapRows(int row, int other) override;
    void removeRow(int row) override;

private:
    QList<Bookmark> m_shown;
    QCheckBox *m_opensHere;
};

} // namespace semascope::review
