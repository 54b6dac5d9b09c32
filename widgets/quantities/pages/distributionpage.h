#pragma once

#include "distributionplot.h"
#include "peaks.h"
#include "quantitypage.h"

class QStackedLayout;
class QVBoxLayout;

namespace semascope::quantities {

class ClockFace;
class OptionField;

/// The word's histogram, points or clock face. Its options are `versus` (other words), `split`, `words` (the
/// co-occurring words to split by) and `axis`.
class DistributionPage : public QuantityPage
{
    Q_OBJECT

public:
    explicit DistributionPage(Session &session);

    Figure figure() override;
    TableSource table() override;

protected:
    void refresh() override;
    void clear() override;

private:
    struct Overlay;

    void layOut();
    void draw(const Overlay &overlay);
    QString describe(const Overlay &overlay) const;
    void showPeaks(const std::vector<Peak> &peaks);
    void offerRemainder();
    void addLink(QVBoxLayout *links, const QString &text, const std::function<void()> &action);
    /// Of one series, or of all.
    void chooseRange(double from, double to, std::optional<int> series);
    void chooseDot(int series, int dot);

    OptionField *m_versus;
    OptionBox *m_split = nullptr;
    OptionField *m_companions;
    OptionBox *m_axis = nullptr;
    TextLabel *m_notes;
    Chart *m_chart;
    ClockFace *m_clock;
    TextLabel *m_nothing;
    QStackedLayout *m_figures;
    QVBoxLayout *m_peakLinks;
    QVBoxLayout *m_remainderLinks;
    Loader m_peakLoader;
    std::optional<DistributionPlot> m_plot;
    std::optional<std::pair<double, double>> m_selection;
};

} // namespace semascope::quantities
