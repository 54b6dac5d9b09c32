#pragma once

#include "confusion.h"
#include "studypage.h"

namespace semascope::presupposition {

class CellMatrix;

/// Two models on the same examples: where they differ, and whether by more than chance.
class McNemarPage : public StudyPage
{
    Q_OBJECT

public:
    explicit McNemarPage(Session &session);

    Figure figure() override;
    TableSource table() override;
    ItemSource reviewItems() override;

protected:
    void refresh() override;

private:
    struct Compared;

    void showCompared(Compared compared, int cell);

    OptionBox *m_second;
    CellMatrix *m_matrix;
    ExampleBrowser *m_browser;
};

/// McNemar's p and what it means, as a sentence.
QString describeTest(const JudgeComparison &comparison);

} // namespace semascope::presupposition
