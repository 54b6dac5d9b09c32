#include "proseview.h"

#include "theme.h"

#include <QAbstractTextDocumentLayout>
#include <QHelpEvent>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <QToolTip>

namespace semascope::presupposition {
namespace {

constexpr int ProseMargin = 22;

QFont proseFont(QFont font)
{
    font.setFamilies({"Georgia", "Noto Serif", "DejaVu Serif"});
    font.setStyleHint(QFont::Serif);
    font.setPointSizeF(font.pointSizeF() * 1.15);
    return font;
}

} // namespace

ProseMarks ProseMarks::of(const AssessedContext &context)
{
    const Discourse &discourse = context.discourse;
    const int sentence = context.use.governor.sentence;
    ProseMarks marks{.trigger = context.triggerRange(),
                     .focus = discourse.offsets[std::max(0, sentence - 2)]};
    if (!context.use.words.contains(context.use.governor.word))
        marks.governor = discourse.rangeOf(context.use.governor);
    if (!context.isWritten())
        marks.carets.push_back({marks.trigger.begin, QString::fromStdString(context.use.trigger.text),
                                context.assessment && context.assessment->probability <= 0.5F});
    if (context.antecedent)
        marks.antecedent = discourse.rangeOf(context.antecedent->head.sentence, context.antecedent->clause);
    if (context.assessment) {
        marks.focus = std::min(context.assessment->firstRead, discourse.offsets[sentence]);
        marks.shading = context.assessment->shading;
        marks.shades = context.assessment->shades;
    }
    return marks;
}

class ProseView::Ink : public QSyntaxHighlighter
{
public:
    explicit Ink(ProseView &view) : QSyntaxHighlighter(view.document()), m_view(view) {}

protected:
    void highlightBlock(const QString &text) override
    {
        const ProseMarks &marks = m_view.m_marks;
        const QPalette &palette = m_view.palette();
        const auto write = [&](CharacterRange range, const QColor &colour, QFont::Weight weight) {
            const int begin = std::max(0, range.begin - currentBlock().position());
            const int end = std::min(int(text.size()), range.end - currentBlock().position());
            QTextCharFormat format;
            format.setForeground(colour);
            format.setFontWeight(weight);
            if (begin < end)
                setFormat(begin, end - begin, format);
        };
        write({0, marks.focus}, theme::mutedText(palette), QFont::Normal);
        write(marks.antecedent, palette.color(QPalette::Text), QFont::Normal);
        write(marks.governor, theme::series(theme::Blue, palette), QFont::Bold);
        write(marks.trigger, theme::series(theme::Vermilion, palette), QFont::Bold);
    }

private:
    ProseView &m_view;
};

ProseView::ProseView(const QString &accessibleName, QWidget *parent)
    : QTextEdit(parent), m_ink(new Ink(*this))
{
    setAccessibleName(accessibleName);
    setFont(proseFont(font()));
    setFrameShape(QFrame::NoFrame);
    setAcceptRichText(false);
    setTabChangesFocus(true);
    setReadOnly(true);
    setMinimumHeight(4 * fontMetrics().height());
    document()->setDocumentMargin(ProseMargin);
    connect(this, &QTextEdit::textChanged, this, [this] {
        if (const QString text = toPlainText(); text != std::exchange(m_text, text))
            emit proseEdited();
    });
    // The fade at the top does not move with the text.
    connect(verticalScrollBar(), &QScrollBar::valueChanged, viewport(), qOverload<>(&QWidget::update));
}

void ProseView::setProse(const QString &text)
{
    constexpr int LineHeightPercent = 135;
    const QSignalBlocker blocker(this);
    m_marks = {};
    m_revealed = {};
    setPlainText(text);
    QTextCursor all(document());
    all.select(QTextCursor::Document);
    QTextBlockFormat airy;
    airy.setLineHeight(LineHeightPercent, QTextBlockFormat::ProportionalHeight);
    airy.setBottomMargin(4);
    all.mergeBlockFormat(airy);
    document()->clearUndoRedoStacks();
    m_text = toPlainText();
}

void ProseView::setMarks(ProseMarks marks)
{
    m_marks = std::move(marks);
    m_ink->rehighlight();
    viewport()->update();
}

void ProseView::reveal(CharacterRange range)
{
    m_revealed = range;
    // Asking for the size finishes the layout, which the scroll bar's range follows.
    document()->documentLayout()->documentSize();
    const QList<QRectF> boxes = boxesOf(range);
    if (boxes.isEmpty())
        return;
    const int below = int(boxes.last().bottom()) + ProseMargin - viewport()->height();
    const int above = int(boxes.first().top()) - ProseMargin;
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(above, std::max(0, below)));
}

QList<QRectF> ProseView::boxesOf(CharacterRange range) const
{
    QList<QRectF> boxes;
    for (QTextBlock block = document()->findBlock(range.begin);
         !range.isEmpty() && block.isValid() && block.position() < range.end; block = block.next()) {
        const QTextLayout &layout = *block.layout();
        const QPointF origin = layout.position() - QPointF(0, verticalScrollBar()->value());
        for (int index = 0; index < layout.lineCount(); ++index) {
            const QTextLine line = layout.lineAt(index);
            const int begin = std::max(range.begin - block.position(), line.textStart());
            const int end = std::min(range.end - block.position(), line.textStart() + line.textLength());
            if (begin >= end)
                continue;
            const double right = std::min(line.cursorToX(end), line.naturalTextRect().right());
            boxes << QRectF(QPointF(line.cursorToX(begin), line.y()),
                            QPointF(right, line.y() + line.height()))
                         .normalized()
                         .translated(origin);
        }
    }
    return boxes;
}

void ProseView::paintShades(QPainter &painter) const
{
    // Where no word matters much, none should look as if it did.
    float strongest = m_marks.shading == Assessment::Shading::Occlusion ? 0.1F : 1e-6F;
    for (const Assessment::Shade &shade : m_marks.shades)
        strongest = std::max(strongest, std::abs(shade.weight));
    painter.setPen(Qt::NoPen);
    for (const Assessment::Shade &shade : m_marks.shades) {
        const float strength = std::abs(shade.weight) / strongest;
        if (strength < 0.12F)
            continue;
        QColor colour = theme::series(shade.weight > 0 ? theme::Orange : theme::Purple, palette());
        colour.setAlphaF(0.45F * strength);
        painter.setBrush(colour);
        for (const QRectF &box : boxesOf(shade.range))
            painter.drawRoundedRect(box.adjusted(-1.5, 0, 1.5, 0), 3, 3);
    }
}

/// Underlined, and tied to the trigger's line by a bracket in the margin.
void ProseView::paintAntecedent(QPainter &painter) const
{
    const QList<QRectF> boxes = boxesOf(m_marks.antecedent);
    const QColor green = theme::series(theme::Green, palette());
    QColor wash = green;
    wash.setAlphaF(0.1F);
    for (const QRectF &box : boxes) {
        painter.fillRect(box, wash);
        painter.fillRect(QRectF(box.left(), box.bottom(), box.width(), 2), green);
    }
    const QList<QRectF> target = boxesOf(m_marks.trigger.isEmpty() ? m_marks.governor : m_marks.trigger);
    if (boxes.isEmpty() || target.isEmpty() || target.first().top() <= boxes.first().bottom())
        return;
    const double from = target.first().center().y();
    const double to = boxes.first().center().y();
    constexpr double Spine = 5;
    constexpr double Tip = ProseMargin - 7;
    QPainterPath bracket({Tip, from});
    bracket.quadTo(Spine, from, Spine, from - 8);
    bracket.lineTo(Spine, to + 8);
    bracket.quadTo(Spine, to, Tip, to);
    bracket.addPolygon(QList<QPointF>{{Tip - 4, to - 3.5}, {Tip, to}, {Tip - 4, to + 3.5}});
    painter.strokePath(bracket, QPen(green, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void ProseView::paintCarets(QPainter &painter) const
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.8);
    small.setItalic(true);
    for (const ProseMarks::Caret &caret : m_marks.carets) {
        const bool isFirst = document()->findBlock(caret.offset).position() == caret.offset;
        const QList<QRectF> boxes = boxesOf(isFirst ? CharacterRange{caret.offset, caret.offset + 1}
                                                    : CharacterRange{caret.offset - 1, caret.offset});
        if (boxes.isEmpty())
            continue;
        const QRectF &box = boxes.first();
        const double x = isFirst ? box.left() : box.right() + 1.5;
        small.setBold(!caret.isFaint);
        painter.setFont(small);
        painter.setPen(QPen(theme::series(theme::Vermilion, palette()), caret.isFaint ? 1 : 1.6));
        painter.drawPolyline(
            QPolygonF{{x - 3, box.bottom() - 1}, {x, box.bottom() - 6}, {x + 3, box.bottom() - 1}});
        const double width = painter.fontMetrics().horizontalAdvance(caret.word);
        painter.drawText(QPointF(std::max(0.0, x - width / 2), box.top() + 2), caret.word);
    }
}

void ProseView::paintEvent(QPaintEvent *event)
{
    {
        QPainter under(viewport());
        under.setRenderHint(QPainter::Antialiasing);
        paintAntecedent(under);
        paintShades(under);
    }
    QTextEdit::paintEvent(event);

    QPainter over(viewport());
    over.setRenderHint(QPainter::Antialiasing);
    paintCarets(over);
    if (verticalScrollBar()->value() > 0) {
        QColor paper = palette().color(QPalette::Base);
        QLinearGradient fade(0, 0, 0, ProseMargin);
        fade.setColorAt(0, paper);
        paper.setAlpha(0);
        fade.setColorAt(1, paper);
        over.fillRect(0, 0, width(), ProseMargin, fade);
    }
}

void ProseView::resizeEvent(QResizeEvent *event)
{
    QTextEdit::resizeEvent(event);
    if (isReadOnly())
        reveal(m_revealed);
}

void ProseView::changeEvent(QEvent *event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        m_ink->rehighlight();
}

void ProseView::mouseReleaseEvent(QMouseEvent *event)
{
    QTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection())
        emit clickedAt(cursorForPosition(event->pos()).position());
}

bool ProseView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QTextEdit::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QString tip;
    for (const Assessment::Shade &shade : m_marks.shades) {
        if (!boxesOf(shade.range).value(0).contains(help->pos()))
            continue;
        const QString text = m_marks.shading == Assessment::Shading::Attention ? tr("%L1% of the attention")
                             : shade.weight >= 0
                                 ? tr("Without this word, the probability falls by %L1 points.")
                                 : tr("Without this word, the probability rises by %L1 points.");
        tip = text.arg(100 * std::abs(shade.weight), 0, 'f', 1);
    }
    QToolTip::showText(help->globalPos(), tip, this);
    return true;
}

} // namespace semascope::presupposition
