#include "sketchline.h"

#include "theme.h"

#include <QPainter>

namespace semascope::word {

SketchLine::SketchLine(const QString &key, const QString &word, const QString &description,
                       ItemSource evidence, QList<Bar> bars, Verdict verdict)
    : Mark(key, description, std::move(evidence)), m_word(word), m_bars(std::move(bars)), m_verdict(verdict)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QSize SketchLine::sizeHint() const
{
    return {16 * fontMetrics().averageCharWidth(), fontMetrics().height() + 2};
}

void SketchLine::paintEvent(QPaintEvent * /*event*/)
{
    constexpr int Padding = 5;
    QPainter painter(this);
    const bool isComparison = m_bars.size() > 1;
    // The bars stop short of the counts.
    const int margin = QFontMetrics(smallFont(font())).horizontalAdvance("000") + 2 * Padding;
    const QRectF track = rect().adjusted(isComparison ? margin : 0, 1, -margin, -1);
    QRect room = rect().adjusted(Padding, 0, -Padding, 0);
    int figureWidth = 0;
    painter.setFont(smallFont(font()));
    painter.setPen(theme::mutedText(palette()));
    for (int side = 0; side < m_bars.size(); ++side) {
        const Bar &bar = m_bars[side];
        const bool goesLeft = isComparison && side == 0;
        const double start = isComparison ? track.center().x() : track.left();
        const double length = bar.length * (track.right() - start);
        painter.fillRect(QRectF(goesLeft ? start - length : start, track.top(), length, track.height()),
                         tint(side, palette()));

        QRect taken;
        painter.drawText(room, Qt::AlignVCenter | (goesLeft ? Qt::AlignLeft : Qt::AlignRight),
                         bar.count > 0 ? locale().toString(bar.count) : QString(), &taken);
        figureWidth = std::max(figureWidth, taken.width() + Padding);
    }

    room.adjust(isComparison ? figureWidth : 0, 0, -figureWidth, 0);
    painter.setFont(fontFor(m_verdict, font()));
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(room, Qt::AlignVCenter | (isComparison ? Qt::AlignHCenter : Qt::AlignLeft),
                     painter.fontMetrics().elidedText(m_word, Qt::ElideRight, room.width()));
    paintState(painter);
}

} // namespace semascope::word
