#include "linkbutton.h"

#include "mark.h"
#include "theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace semascope::word {

LinkButton::LinkButton(Style style, const QString &title, QWidget *parent)
    : QAbstractButton(parent), m_style(style), m_title(tr("%1 ›").arg(title))
{
    setAccessibleName(title);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    if (style == Style::Heading) {
        QFont strong = font();
        strong.setWeight(QFont::DemiBold);
        setFont(strong);
    }
}

void LinkButton::setNote(const QString &note)
{
    m_note = note;
    setAccessibleDescription(note);
    update();
}

QSize LinkButton::sizeHint() const
{
    return {fontMetrics().horizontalAdvance(m_title) + 2,
            fontMetrics().height() + (m_style == Style::Heading ? 4 : 0)};
}

void LinkButton::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

void LinkButton::paintEvent(QPaintEvent * /*event*/)
{
    constexpr int Gap = 10;
    QPainter painter(this);
    const bool isActive = underMouse() || hasFocus();
    QFont shown = font();
    shown.setUnderline(isActive);
    painter.setFont(shown);
    painter.setPen(isActive || m_style == Style::Action ? theme::series(theme::Blue, palette())
                                                        : palette().color(QPalette::Text));
    QRect taken;
    painter.drawText(rect(), Qt::AlignVCenter, fontMetrics().elidedText(m_title, Qt::ElideRight, width()),
                     &taken);
    if (m_style != Style::Heading)
        return;

    painter.fillRect(0, height() - 1, width(), 1, theme::gridLine(palette()));
    shown = smallFont(font());
    shown.setWeight(QFont::Normal);
    painter.setFont(shown);
    painter.setPen(theme::mutedText(palette()));
    painter.drawText(rect(), Qt::AlignVCenter | Qt::AlignRight,
                     painter.fontMetrics().elidedText(m_note, Qt::ElideRight, width() - taken.width() - Gap));
}

} // namespace semascope::word
