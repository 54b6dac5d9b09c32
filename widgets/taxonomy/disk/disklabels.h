#pragma once

#include "scene.h"

#include <QCache>
#include <QColor>
#include <QFont>
#include <QImage>

class QPainter;

namespace semascope::taxonomy {

/// Writes as many terms' names beside their dots as fit without overlapping.
class DiskLabels
{
public:
    static constexpr int Sizes = 5;

    struct Request
    {
        TermId term = 0;
        QPointF dot;
        double dotRadius = 0;
        /// The way that the name had best lie from the dot.
        QPointF away;
        double priority = 0;
        /// From 0 for the smallest.
        int size = 0;
        bool isBold = false;
        QRgb colour = 0;
    };

    struct Placed
    {
        TermId term = 0;
        QRect rect;
    };

    /// Forgets all that it has measured and drawn.
    void reset(const QFont &font, const QColor &halo);

    /// Names stay inside \a bounds and off the \a obstacles.
    void paint(QPainter &painter, const Taxonomy &taxonomy, std::vector<Request> requests,
               const QRect &bounds, const std::vector<QRect> &obstacles, bool useCache);

    const std::vector<Placed> &placed() const { return m_placed; }

private:
    struct Text
    {
        QString string;
        QSize size;
        /// With its halo, in the colour last asked for.
        QImage image;
        QRgb colour = 0;
    };

    QFont fontFor(const Request &request) const;
    Text &textFor(const Taxonomy &taxonomy, const Request &request);
    void write(QPainter &painter, const Request &request, const QString &string, const QPoint &corner) const;
    void stamp(QPainter &painter, const Request &request, Text &text, const QPoint &corner) const;

    QFont m_font;
    QColor m_halo;
    QCache<quint64, Text> m_texts{4000};
    std::vector<Placed> m_placed;
    /// Where each name lay in the last frame. It is tried there first, so that names do not flicker.
    QHash<TermId, int> m_sides;
};

} // namespace semascope::taxonomy
