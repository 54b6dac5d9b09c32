#pragma once

#include "neighbourhood.h"

#include <QWidget>

namespace semascope::mapping {

/// A mapped query among its answers, in two dimensions. The arrow keys step through the answers by rank.
class LocalMap : public QWidget
{
    Q_OBJECT

public:
    explicit LocalMap(QWidget *parent = nullptr);

    void setNeighbourhood(const Evaluation &evaluation, const Neighbourhood &around);
    /// -1 for none.
    void setCurrentAnswer(int answer);
    /// Where an answer is drawn; -1 is the query.
    QPointF positionOf(int answer) const;

signals:
    void answerChosen(int answer);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int answerCount() const { return int(m_around.answers.size()); }
    int answerAt(const QPointF &position) const;
    QRectF plotArea() const;
    void paintLegend(QPainter &painter) const;
    void paintLabels(QPainter &painter) const;

    Neighbourhood m_around;
    QString m_queryLabel;
    QStringList m_labels;
    /// Of the answers' positions and the query's.
    QRectF m_extent;
    int m_current = -1;
};

} // namespace semascope::mapping
