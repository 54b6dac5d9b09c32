#pragma once

#include "mappingpage.h"

class QSpinBox;

namespace semascope::mapping {

/// How unevenly the answers fall on the target words, and which words are the hubs.
class HubsPage : public MappingPage
{
    Q_OBJECT

public:
    explicit HubsPage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void refresh() override;

private:
    void showFigures(const Centrality &centrality);
    void showHistogram();
    void showCentrality(const Centrality &centrality);
    void showBar(int series, int bar);

    QSpinBox *m_k;
    QSpinBox *m_threshold;
    TextLabel *m_figures;
    Chart *m_histogram;
    Chart *m_centrality;
    ResultTable *m_hubTable;
    Rows m_hubs;
    /// The words drawn as dots, by series.
    std::array<Rows, 2> m_dots;
    std::uint32_t m_binWidth = 1;
};

} // namespace semascope::mapping
