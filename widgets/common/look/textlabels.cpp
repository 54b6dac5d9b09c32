#include "textlabels.h"

namespace semascope {

TextLabel::TextLabel(Style style, const QString &text, QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    // One very long word must not widen the window.
    setMinimumWidth(1);

    if (style == Style::Muted) {
        setForegroundRole(QPalette::PlaceholderText);
    } else if (style != Style::Body) {
        QFont strong = font();
        strong.setPointSizeF(strong.pointSizeF() * (style == Style::Title ? 1.5 : 1.1));
        strong.setWeight(QFont::DemiBold);
        setFont(strong);
    }
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? text : "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace semascope
