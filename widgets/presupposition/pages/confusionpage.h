#pragma once

#include "studypage.h"

namespace semascope::presupposition {

class CellMatrix;

/// The confusion matrix, and the examples of its chosen cell.
class ConfusionPage : public StudyPage
{
    Q_OBJECT

public:
    explicit ConfusionPage(Session &session);

    Figure figure() override;
    TableSource table() override;
    ItemSource reviewItems() override;

protected:
    void refresh() override;

private:
    CellMatrix *m_matrix;
    ExampleBrowser *m_browser;
};

} // namespace semascope::presupposition
