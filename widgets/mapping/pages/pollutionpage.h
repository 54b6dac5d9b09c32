#pragma once

#include "mappingpage.h"

class QComboBox;

namespace semascope::mapping {

class PictureStrip;

/// How far training labels crowd into the answers, and which do.
class PollutionPage : public MappingPage
{
    Q_OBJECT

public:
    explicit PollutionPage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void refresh() override;

private:
    QLayout *makeSeenCheck();
    void showCharts();
    void showSize(int point);
    void showDepth(int depth);
    void showPolluter(int row);
    void listExampleSpaces();
    void checkSeenLabels();

    TextLabel *m_figures;
    Chart *m_byDepth;
    Chart *m_bySize;
    ResultTable *m_polluterTable;
    PictureStrip *m_victims;
    QWidget *m_seenCheck;
    TextLabel *m_seenResult;
    QComboBox *m_examples;
    std::vector<Polluter> m_polluters;
    std::vector<PollutionPoint> m_sizes;
};

} // namespace semascope::mapping
