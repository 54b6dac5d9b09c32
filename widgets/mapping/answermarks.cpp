#include "answermarks.h"

#include "theme.h"

#include <QPainter>

namespace semascope::mapping {

void paintAnswerMark(QPainter &painter, const QPointF &centre, const Neighbourhood::Answer &answer,
                     const QPalette &palette)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.setPen(Qt::NoPen);
    if (answer.isGold) {
        painter.setBrush(theme::series(theme::Green, palette));
        painter.drawPolygon(QPolygonF({{0, -7}, {7, 0}, {0, 7}, {-7, 0}}));
    }
    if (answer.isTraining) {
        const double half = answer.isGold ? 2.5 : 4;
        painter.fillRect(QRectF(-half, -half, 2 * half, 2 * half), theme::series(theme::Orange, palette));
    }
    if (!answer.isGold && !answer.isTraining) {
        painter.setBrush(theme::mutedText(palette));
        painter.drawEllipse(QPointF(), 3, 3);
    }
    if (answer.isHub) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(theme::series(theme::Purple, palette), 1.8));
        painter.drawEllipse(QPointF(), MarkRadius - 1.5, MarkRadius - 1.5);
    }
    painter.restore();
}

} // namespace semascope::mapping
