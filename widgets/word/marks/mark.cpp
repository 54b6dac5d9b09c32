#include "mark.h"

#include "textlabels.h"
#include "theme.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace semascope::word {
namespace {

constexpr double MarkRadius = 4;
constexpr int ChipPadding = 6;

} // namespace

QFont fontFor(Verdict verdict, QFont font)
{
    font.setStrikeOut(verdict == Verdict::Wrong);
    font.setBold(verdict == Verdict::Right);
    return font;
}

QFont smallFont(QFont font)
{
    font.setPointSizeF(0.85 * font.pointSizeF());
    return font;
}

QColor tint(int colour, const QPalette &palette)
{
    return theme::blend(palette.color(QPalette::Base), theme::wash(colour, palette), 0.6);
}

Mark::Mark(const QString &key, const QString &description, ItemSource evidence)
    : m_evidence(std::move(evidence))
{
    setObjectName(key);
    setAccessibleName(description);
    setToolTip(plainToolTip(description));
    setCheckable(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
}

void Mark::linkToWord(const Place &place, const QString &word)
{
    const Place plain = place.withOption("at", {}).withOption("column", {});
    setLink(plain.withPath({word}).withOption("versus", {}).withOption("pos", {}),
            tr("Go to “%1”").arg(word));
    addLink(plain.withOption("versus", word), tr("Compare with “%1”").arg(word));
}

void Mark::keyPressEvent(QKeyEvent *event)
{
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !m_links.isEmpty())
        emit placeRequested(m_links.first().first);
    else
        QAbstractButton::keyPressEvent(event);
}

void Mark::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && !m_links.isEmpty())
        emit placeRequested(m_links.first().first);
}

void Mark::contextMenuEvent(QContextMenuEvent *event)
{
    if (m_links.isEmpty())
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto &link : std::as_const(m_links))
        menu->addAction(QString(link.second).replace('&', "&&"), this,
                        [this, link] { emit placeRequested(link.first); });
    menu->popup(event->globalPos());
}

void Mark::paintState(QPainter &painter) const
{
    if (!isChecked() && !hasFocus() && !underMouse())
        return;
    const double width = hasFocus() ? 2 : isChecked() ? 1.5 : 1;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(isChecked() || hasFocus() ? theme::series(theme::Blue, palette()) : theme::mutedText(palette()),
             width));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(rect()).adjusted(width / 2, width / 2, -width / 2, -width / 2), MarkRadius,
                            MarkRadius);
}

WordChip::WordChip(const QString &key, const QString &word, const QString &description, ItemSource evidence)
    : Mark(key, description, std::move(evidence)), m_word(word)
{
}

void WordChip::setLook(int colour, Style style, Verdict verdict)
{
    m_colour = colour;
    m_style = style;
    m_verdict = verdict;
}

QSize WordChip::sizeHint() const
{
    const int figure =
        m_figure.isEmpty() ? 0 : QFontMetrics(smallFont(font())).horizontalAdvance(' ' + m_figure) + 1;
    return {QFontMetrics(fontFor(m_verdict, font())).horizontalAdvance(m_word) + figure + 2 * ChipPadding + 1,
            fontMetrics().height() + 2};
}

void WordChip::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isInferred = m_style == Style::Inferred;
    painter.setPen(isInferred ? QPen(theme::series(m_colour, palette()), 1, Qt::DashLine) : QPen(Qt::NoPen));
    painter.setBrush(isInferred ? QBrush() : QBrush(tint(m_colour, palette())));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), MarkRadius, MarkRadius);

    QRect room = rect().adjusted(ChipPadding, 0, -ChipPadding, 0);
    if (!m_figure.isEmpty()) {
        QRect taken;
        painter.setFont(smallFont(font()));
        painter.setPen(theme::mutedText(palette()));
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, m_figure, &taken);
        room.setRight(taken.left() - 1);
    }
    painter.setFont(fontFor(m_verdict, font()));
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(room, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_word, Qt::ElideRight, room.width()));
    paintState(painter);
}

} // namespace semascope::word
