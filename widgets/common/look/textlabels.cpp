#include "textlabels.h"

#include <QEvent>
#include <QTextDocument>

#include <algorithm>

namespace semascope {
namespace {

/// A name in Hebrew or Arabic at the start of a message would turn the whole message round. A selectable
/// label lays its text out in a document, which comes and goes with the text, and can be given a direction.
class DirectionKeeper : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *label, QEvent *event) override
    {
        auto *document = event->type() == QEvent::Paint ? label->findChild<QTextDocument *>() : nullptr;
        if (document && document->defaultTextOption().textDirection() != Qt::LeftToRight) {
            QTextOption option = document->defaultTextOption();
            option.setTextDirection(Qt::LeftToRight);
            document->setDefaultTextOption(option);
        }
        return false;
    }
};

} // namespace

TextLabel::TextLabel(Style style, const QString &text, QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setText(text);
    setWordWrap(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    installEventFilter(new DirectionKeeper(this));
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
    if (text.isEmpty())
        return text;
    // A message has left-to-right letters, whatever it starts with. A line of a Hebrew corpus has none.
    const bool isLeftToRight =
        std::ranges::any_of(text, [](QChar c) { return c.direction() == QChar::DirL; });
    return QString("<p %1 style='white-space:pre-wrap'>%2</p>")
        .arg(isLeftToRight ? "dir='ltr'" : "", text.toHtmlEscaped());
}

} // namespace semascope
