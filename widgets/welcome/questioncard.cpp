#include "questioncard.h"

#include "textlabels.h"
#include "theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QVBoxLayout>

namespace semascope::welcome {
namespace {

constexpr int Padding = 14;
constexpr int IconSide = 28;

} // namespace

QuestionCard::QuestionCard(const QIcon &icon, const QString &question, const QString &hint, QWidget *parent)
    : QAbstractButton(parent)
{
    setIcon(icon);
    setAccessibleName(question);
    setAccessibleDescription(hint);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(2 * Padding + IconSide, Padding, Padding, Padding);
    layout->setSpacing(3);
    for (TextLabel *label :
         {new TextLabel(TextLabel::Style::Heading, question), new TextLabel(TextLabel::Style::Muted, hint)}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        layout->addWidget(label);
    }
    layout->addStretch();
}

QSize QuestionCard::sizeHint() const
{
    return layout()->sizeHint();
}

void QuestionCard::paintEvent(QPaintEvent *)
{
    const QColor accent = theme::series(theme::Blue, palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(hasFocus() || underMouse() ? accent : theme::gridLine(palette()), hasFocus() ? 2 : 1));
    painter.setBrush(theme::blend(palette().base().color(), accent, isDown() ? 0.15 : 0));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
    icon().paint(&painter, Padding, Padding, IconSide, IconSide);
}

void QuestionCard::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace semascope::welcome
