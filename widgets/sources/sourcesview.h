#pragma once

#include "view.h"

namespace semascope {
class PassNotice;
class ResultTable;
} // namespace semascope

namespace semascope::sources {

/// What the workspace holds, where each thing came from and under what licence.
class SourcesView : public View
{
    Q_OBJECT

public:
    explicit SourcesView(Session &session);

    TableSource table() override;

protected:
    void refresh() override;

private:
    void describe(int row);
    void offerResources(const QString &id = {});
    void removeChosen();

    QList<Resource> m_resources;
    ResultTable *m_table;
    PassNotice *m_notice;
    QPushButton *m_remove;
};

} // namespace semascope::sources
