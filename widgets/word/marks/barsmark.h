#pragma once

#include "mark.h"

namespace semascope::word {

/// A small histogram. A click on a bar chooses that bar, and a click beside the bars or a key chooses them
/// all.
class BarsMark : public Mark
{
    Q_OBJECT

public:
    struct Series
    {
        /// Each series is scaled to its own tallest bar.
        std::vector<int> counts;
        int colour = 0;
        /// Its bars are hollow.
        bool isEstimated = false;
        /// To the left of the bars, below the title.
        QString figure;
    };

    struct Picture
    {
        /// To the left of the bars; without it, they take the whole width.
        QString title;
        QList<Series> series;
        /// Below the two ends; they may be empty.
        QString low;
        QString high;
        /// The bars before which a line is drawn.
        QList<int> divisions;
        std::function<QString(int bar)> describeBar;
        std::function<ItemSource(int bar)> evidenceOfBar;
    };

    BarsMark(const QString &key, const QString &description, ItemSource evidence, Picture picture);

    ItemSource evidence() const override;
    QSize sizeHint() const override;
    /// Where a bar stands.
    QRectF barRect(int bar) const;

protected:
    bool event(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void checkStateSet() override;
    void paintEvent(QPaintEvent *event) override;

private:
    int barCount() const { return int(m_picture.series.first().counts.size()); }
    QRectF plotRect() const;
    /// Only one that is not empty.
    std::optional<int> barAt(QPointF position) const;
    void paintBars(QPainter &painter) const;
    void paintCaptions(QPainter &painter) const;

    Picture m_picture;
    std::optional<int> m_chosenBar;
};

} // namespace semascope::word
