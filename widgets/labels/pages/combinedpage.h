#pragma once

#include "labelspage.h"

namespace semascope::labels {

/// The result: one label for each item.
class CombinedPage : public LabelsPage
{
    Q_OBJECT

public:
    explicit CombinedPage(Session &session);

    TableSource table() override;

protected:
    void compute() override;

private:
    StudyPointer m_shownStudy;
    ResultTable *m_table;
};

} // namespace semascope::labels
