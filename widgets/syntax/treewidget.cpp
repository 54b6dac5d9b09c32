#include "treewidget.h"

#include "textlabels.h"
#include "unicode.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace semascope::syntax {

TreeWidget::TreeWidget(QWidget *parent) : QAbstractScrollArea(parent)
{
    setAccessibleName(tr("Dependency tree"));
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToContents);
}

void TreeWidget::setSentence(Sentence sentence)
{
    m_sentence = std::move(sentence);
    m_emphasis = {};
    setAccessibleDescription(toQString(m_sentence.text));
    layOut();
}

void TreeWidget::setMarkedWords(int first, int last)
{
    m_emphasis.firstMarked = first;
    m_emphasis.lastMarked = last;
    scrollToFocus();
}

QString TreeWidget::describe(int word) const
{
    const auto attachment = [&](int head, const std::string &relation) {
        if (head < 0 || head >= std::ssize(m_sentence.words))
            return head == Word::Root ? tr("root of the sentence") : tr("not parsed yet");
        return tr("%1 of “%2”").arg(toQString(relation), toQString(m_sentence.words[head].form));
    };
    const Word &about = m_sentence.words[word];
    QStringList lines{tr("“%1”: %2").arg(toQString(about.form), attachment(about.head, about.relation))};
    if (levelsDiffer(about))
        lines << tr("First level: %1").arg(attachment(about.firstLevelHead, about.firstLevelRelation));
    lines << toQString(about.lemma + ' ' + about.upos + ' ' + about.xpos + ' ' + about.features).simplified();
    return lines.join('\n').trimmed();
}

Figure TreeWidget::figure() const
{
    if (m_sentence.words.empty())
        return {};
    TreeDrawing::Emphasis emphasis = m_emphasis;
    emphasis.current = -1;
    return {m_drawing.size(), [drawing = m_drawing, colours = palette(), emphasis](QPainter &painter) {
                painter.fillRect(QRect({}, drawing.size()), colours.base());
                drawing.paint(painter, colours, emphasis);
            }};
}

QSize TreeWidget::viewportSizeHint() const
{
    // The height leaves room for the scroll bar that a long sentence needs.
    return {40 * fontMetrics().averageCharWidth(),
            std::max(m_drawing.size().height(), 0) + horizontalScrollBar()->sizeHint().height()};
}

bool TreeWidget::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const int word = m_drawing.wordAt(help->pos() - origin());
    QToolTip::showText(help->globalPos(), word < 0 ? QString() : plainToolTip(describe(word)), this);
    return true;
}

void TreeWidget::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    painter.translate(origin());
    m_drawing.paint(painter, palette(), m_emphasis);
}

void TreeWidget::resizeEvent(QResizeEvent * /*event*/)
{
    updateScrollBars();
}

void TreeWidget::changeEvent(QEvent *event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        layOut();
}

void TreeWidget::keyPressEvent(QKeyEvent *event)
{
    const int last = int(m_sentence.words.size()) - 1;
    const auto step = [&](int by) {
        const int word = currentWord() < 0 ? m_emphasis.firstMarked : currentWord() + by;
        setCurrentWord(std::min(std::max(word, 0), last));
    };
    if (event->matches(QKeySequence::MoveToPreviousChar))
        step(-1);
    else if (event->matches(QKeySequence::MoveToNextChar))
        step(1);
    else if (event->key() == Qt::Key_Home)
        setCurrentWord(std::min(0, last));
    else if (event->key() == Qt::Key_End)
        setCurrentWord(last);
    else
        QAbstractScrollArea::keyPressEvent(event);
}

void TreeWidget::mousePressEvent(QMouseEvent *event)
{
    setCurrentWord(m_drawing.wordAt(event->position() - origin()));
}

void TreeWidget::layOut()
{
    m_drawing = TreeDrawing(m_sentence, font());
    updateGeometry();
    updateScrollBars();
}

void TreeWidget::updateScrollBars()
{
    const auto fit = [&](QScrollBar *bar, int content, int visible) {
        bar->setRange(0, std::max(0, content - visible));
        bar->setPageStep(visible);
        bar->setSingleStep(fontMetrics().height());
    };
    fit(horizontalScrollBar(), m_drawing.size().width(), viewport()->width());
    fit(verticalScrollBar(), m_drawing.size().height(), viewport()->height());
    scrollToFocus();
}

void TreeWidget::setCurrentWord(int word)
{
    m_emphasis.current = word;
    setAccessibleDescription(word < 0 ? toQString(m_sentence.text) : describe(word));
    if (word >= 0 && !viewport()->rect().contains(m_drawing.wordBox(word).toRect().translated(origin())))
        scrollToFocus();
    viewport()->update();
}

void TreeWidget::scrollToFocus()
{
    const int word = currentWord() >= 0 ? currentWord() : m_emphasis.firstMarked;
    if (word >= 0 && word < std::ssize(m_sentence.words)) {
        const QRect box = m_drawing.wordBox(word).toRect();
        horizontalScrollBar()->setValue(box.center().x() - viewport()->width() / 2);
        verticalScrollBar()->setValue(box.bottom() - viewport()->height() * 3 / 4);
    }
    viewport()->update();
}

/// A tree smaller than the widget stands in its middle.
QPoint TreeWidget::origin() const
{
    const QSize spare = (viewport()->size() - m_drawing.size()).expandedTo({0, 0}) / 2;
    return {spare.width() - horizontalScrollBar()->value(), spare.height() - verticalScrollBar()->value()};
}

} // namespace semascope::syntax
