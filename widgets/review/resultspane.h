#pragma once

#include "figure.h"
#include "precision.h"

#include <QWidget>

namespace semascope {
class Chart;
class ResultTable;
class Session;
class TextLabel;
} // namespace semascope

namespace semascope::review {

/// A sample's precision and its breakdown, in words, as a table and as a chart.
class ResultsPane : public QWidget
{
    Q_OBJECT

public:
    explicit ResultsPane(Session &session);

    void setResults(const SampleResults &results);
    /// Shows only this in their place.
    void withhold(const QString &reason);
    Figure figure() const;

signals:
    /// By their numbers in the sample.
    void itemsChosen(const QString &title, const QList<int> &items);

private:
    void drawChart();
    void chooseRow(int row);

    QList<SampleResults::Row> m_rows;
    /// The row of each dot.
    QList<int> m_charted;
    TextLabel *m_summary;
    QWidget *m_details;
    ResultTable *m_table;
    Chart *m_chart;
};

} // namespace semascope::review
