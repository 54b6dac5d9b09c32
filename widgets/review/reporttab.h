#pragma once

#include "listtab.h"
#include "reportentry.h"

namespace semascope::review {

/// What has been chosen for the report.
class ReportTab : public ListTab
{
    Q_OBJECT

public:
    explicit ReportTab(Session &session);

protected:
    void refresh() override;
    EvidenceList evidenceOfRow(int row) const override;
    void openRow(int row) override;
    void editRow(int row) override;
    void swapRows(int row, int other) override;
    void removeRow(int row) override;
    void applyLabels() override;

private:
    void load(bool isNewPlace);

    QList<ReportEntry> m_entries;
    QStringList m_rows;
};

} // namespace semascope::review
