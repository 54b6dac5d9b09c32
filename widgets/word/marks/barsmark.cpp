#include "barsmark.h"

#include "textlabels.h"
#include "theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace semascope::word {
namespace {

constexpr int BarsPadding = 3;

} // namespace

BarsMark::BarsMark(const QString &key, const QString &description, ItemSource evidence, Picture picture)
    : Mark(key, description, std::move(evidence)), m_picture(std::move(picture))
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

ItemSource BarsMark::evidence() const
{
    return m_chosenBar ? m_picture.evidenceOfBar(*m_chosenBar) : Mark::evidence();
}

QSize BarsMark::sizeHint() const
{
    const int line = fontMetrics().height();
    const int text =
        m_picture.title.isEmpty() ? 3 * line / 2 : (1 + int(m_picture.series.size())) * (line - 1);
    return {10 * line, text + 2 * BarsPadding};
}

QRectF BarsMark::plotRect() const
{
    const int left =
        m_picture.title.isEmpty() ? 0 : std::min(14 * fontMetrics().averageCharWidth(), width() / 2);
    const int below = m_picture.low.isEmpty() ? 0 : QFontMetrics(smallFont(font())).ascent();
    return rect().adjusted(BarsPadding + left, BarsPadding, -BarsPadding, -BarsPadding - below);
}

QRectF BarsMark::barRect(int bar) const
{
    const QRectF plot = plotRect();
    const double width = plot.width() / barCount();
    return {plot.left() + bar * width, plot.top(), width, plot.height()};
}

std::optional<int> BarsMark::barAt(QPointF position) const
{
    const QRectF plot = plotRect();
    if (!m_picture.evidenceOfBar || !plot.contains(position))
        return std::nullopt;
    const int bar = std::min(int((position.x() - plot.left()) / plot.width() * barCount()), barCount() - 1);
    const auto holdsAny = [bar](const Series &series) {
        return !series.isEstimated && series.counts[std::size_t(bar)] > 0;
    };
    return std::ranges::any_of(m_picture.series, holdsAny) ? std::optional(bar) : std::nullopt;
}

bool BarsMark::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        if (const std::optional<int> bar = barAt(help->pos())) {
            QToolTip::showText(help->globalPos(), plainToolTip(m_picture.describeBar(*bar)), this,
                               barRect(*bar).toRect());
            return true;
        }
    }
    return Mark::event(event);
}

void BarsMark::mousePressEvent(QMouseEvent *event)
{
    m_chosenBar = barAt(event->position());
    Mark::mousePressEvent(event);
}

void BarsMark::keyPressEvent(QKeyEvent *event)
{
    m_chosenBar.reset();
    Mark::keyPressEvent(event);
}

// Called unless it is a click that checks the mark.
void BarsMark::checkStateSet()
{
    m_chosenBar.reset();
}

void BarsMark::paintBars(QPainter &painter) const
{
    const QRectF plot = plotRect();
    for (const int bar : m_picture.divisions)
        painter.fillRect(QRectF(std::round(barRect(bar).left()) - 1, plot.top(), 1, plot.height()),
                         theme::gridLine(palette()));
    painter.fillRect(QRectF(plot.left(), plot.bottom(), plot.width(), 1), theme::gridLine(palette()));
    if (m_chosenBar && isChecked())
        painter.fillRect(barRect(*m_chosenBar), theme::wash(theme::Sky, palette()));

    painter.setRenderHint(QPainter::Antialiasing);
    for (int place = 0; const Series &series : m_picture.series) {
        const QColor colour = theme::series(series.colour, palette());
        painter.setPen(series.isEstimated ? QPen(colour, 1) : QPen(Qt::NoPen));
        painter.setBrush(series.isEstimated ? QBrush() : QBrush(colour));
        const double tallest = std::ranges::max(series.counts);
        for (int bar = 0; bar < barCount(); ++bar) {
            const QRectF slot = barRect(bar).adjusted(0.5, 0, -0.5, 0);
            const double width = slot.width() / double(m_picture.series.size());
            if (const int count = series.counts[std::size_t(bar)]; count > 0) {
                const double height = std::max(1.5, slot.height() * count / tallest);
                painter.drawRect(QRectF(slot.left() + place * width, slot.bottom() - height, width, height));
            }
        }
        ++place;
    }
}

void BarsMark::paintCaptions(QPainter &painter) const
{
    const QRectF plot = plotRect();
    QRectF line(BarsPadding, BarsPadding - 1, plot.left() - BarsPadding - 2, fontMetrics().height() - 1);
    const auto write = [&](const QString &text, const QColor &colour) {
        painter.setPen(colour);
        painter.drawText(line, Qt::AlignVCenter | Qt::TextDontClip,
                         painter.fontMetrics().elidedText(text, Qt::ElideRight, int(line.width())));
        line.translate(0, line.height());
    };
    painter.setFont(smallFont(font()));
    painter.setPen(theme::mutedText(palette()));
    const QRectF ends(plot.left(), plot.bottom(), plot.width(), height() - plot.bottom());
    painter.drawText(ends, Qt::AlignLeft | Qt::AlignVCenter, m_picture.low);
    painter.drawText(ends, Qt::AlignRight | Qt::AlignVCenter, m_picture.high);
    if (m_picture.title.isEmpty())
        return;

    write(m_picture.title, theme::mutedText(palette()));
    QFont strong = font();
    strong.setWeight(QFont::DemiBold);
    painter.setFont(strong);
    for (const Series &series : m_picture.series) {
        const QColor text = palette().color(QPalette::Text);
        const bool isOneOfTwo = m_picture.series.size() > 1 || series.colour != theme::Blue;
        write(series.figure,
              isOneOfTwo ? theme::blend(theme::series(series.colour, palette()), text, 0.25) : text);
    }
}

void BarsMark::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintBars(painter);
    paintCaptions(painter);
    paintState(painter);
}

} // namespace semascope::word
