#include "alignmentdiagram.h"

#include "theme.h"
#include "unicode.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyle>

namespace semascope::translation {
namespace {

constexpr int DiagramMargin = 10;
constexpr int WordPadding = 3;
/// In lines of text.
constexpr int LinkHeight = 3;

} // namespace

AlignmentDiagram::AlignmentDiagram(QWidget *parent) : QAbstractScrollArea(parent)
{
    setAccessibleName(tr("Word links"));
    setToolTip(tr("Click a word, or use the arrow keys, to mark its links right or wrong."));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layOut();
}

void AlignmentDiagram::setPair(std::shared_ptr<const ParallelCorpus> corpus, std::uint32_t pair,
                               const MarkedWords &marked)
{
    const auto rowOf = [pair](const ParallelSide &side, const WordPositions &positions) {
        Row made{.marked = positions, .isRightToLeft = toQString(side.text(pair)).isRightToLeft()};
        for (std::size_t word = 0; word < side.length(pair); ++word)
            made.words << toQString(side.form(pair, word));
        return made;
    };
    m_corpus = std::move(corpus);
    m_pair = pair;
    m_rows = {rowOf(m_corpus->source, marked.source), rowOf(m_corpus->target, marked.target)};
    m_trusted = m_corpus->links[pair];
    m_current.reset();

    QStringList links;
    for (const Link &link : m_trusted)
        links << tr("%1: %2").arg(row(Side::Source).words[link.source], row(Side::Target).words[link.target]);
    setAccessibleDescription(links.join("; "));
    layOut();
}

void AlignmentDiagram::setTrustedLinks(Links links)
{
    m_trusted = std::move(links);
    viewport()->update();
}

void AlignmentDiagram::layOut()
{
    const int line = fontMetrics().height() + 2 * WordPadding;
    m_size = {0, 2 * line + LinkHeight * fontMetrics().height() + 2 * DiagramMargin};
    for (Row &words : m_rows) {
        words.boxes.clear();
        int width = 2 * DiagramMargin;
        for (const QString &word : std::as_const(words.words)) {
            words.boxes << QRectF(0, 0, fontMetrics().horizontalAdvance(word) + 2 * WordPadding, line);
            width += qRound(words.boxes.last().width()) + 1;
        }
        m_size.setWidth(std::max(m_size.width(), width));
    }
    placeWords(row(Side::Source), DiagramMargin);
    placeWords(row(Side::Target), m_size.height() - DiagramMargin - line);

    setFixedHeight(m_size.height() + style()->pixelMetric(QStyle::PM_ScrollBarExtent) + 2 * frameWidth());
    horizontalScrollBar()->setRange(0, std::max(0, m_size.width() - viewport()->width()));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setSingleStep(line);
    scrollToFocus();
}

/// Both rows fill the width, so that links in the same order stand nearly upright.
void AlignmentDiagram::placeWords(Row &words, double top) const
{
    double spare = m_size.width() - 2 * DiagramMargin;
    for (const QRectF &box : std::as_const(words.boxes))
        spare -= box.width();
    const double gap = spare / double(std::max<qsizetype>(1, words.boxes.size()));
    double left = DiagramMargin + gap / 2;
    for (QRectF &box : words.boxes) {
        box.moveTopLeft({words.isRightToLeft ? m_size.width() - left - box.width() : left, top});
        left += box.width() + gap;
    }
}

QPoint AlignmentDiagram::origin() const
{
    return {std::max(0, (viewport()->width() - m_size.width()) / 2) - horizontalScrollBar()->value(),
            (viewport()->height() - m_size.height()) / 2};
}

QPoint AlignmentDiagram::positionOf(Side side, int word) const
{
    return origin() + row(side).boxes.value(word).center().toPoint();
}

void AlignmentDiagram::scrollToFocus()
{
    QRectF focus;
    for (const Side side : {Side::Source, Side::Target}) {
        for (int word = 0; word < row(side).boxes.size(); ++word) {
            if (m_current ? isCurrent(side, word) : std::ranges::binary_search(row(side).marked, word))
                focus |= row(side).boxes[word];
        }
    }
    if (!m_current || !viewport()->rect().contains(focus.toRect().translated(origin())))
        horizontalScrollBar()->setValue(qRound(focus.center().x()) - viewport()->width() / 2);
    viewport()->update();
}

void AlignmentDiagram::choose(Side side, int word)
{
    if (word < 0 || word >= row(side).words.size())
        return;
    m_current = ParallelHit{m_pair, std::uint16_t(word), std::uint16_t(word + 1), side};
    scrollToFocus();
    emit wordChosen(*m_current);
}

void AlignmentDiagram::chooseNearest(Side side, double x)
{
    const QList<QRectF> &boxes = row(side).boxes;
    const auto distance = [x](const QRectF &box) { return std::abs(box.center().x() - x) - box.width() / 2; };
    choose(side, int(std::ranges::min_element(boxes, {}, distance) - boxes.begin()));
}

void AlignmentDiagram::paintLink(QPainter &painter, const Link &link) const
{
    const bool isPicked = isCurrent(Side::Source, link.source) || isCurrent(Side::Target, link.target);
    const bool isMarked = std::ranges::binary_search(row(Side::Source).marked, link.source) &&
                          std::ranges::binary_search(row(Side::Target).marked, link.target);
    QPen pen(theme::mutedText(palette()), 1, link.isSure ? Qt::SolidLine : Qt::DotLine, Qt::RoundCap);
    if (isPicked || isMarked) {
        pen.setColor(theme::series(isPicked ? theme::Blue : theme::Orange, palette()));
        pen.setWidth(2);
    }
    if (!std::ranges::binary_search(m_trusted, link)) {
        pen.setColor(theme::series(theme::Vermilion, palette()));
        pen.setStyle(Qt::DashLine);
    }
    const QRectF &from = row(Side::Source).boxes[link.source];
    const QRectF &to = row(Side::Target).boxes[link.target];
    painter.setPen(pen);
    painter.drawLine(QPointF(from.center().x(), from.bottom() + 1), QPointF(to.center().x(), to.top() - 1));
}

void AlignmentDiagram::paint(QPainter &painter) const
{
    if (!m_corpus)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(font());
    for (const Link &link : m_corpus->links[m_pair])
        paintLink(painter, link);
    for (const Side side : {Side::Source, Side::Target}) {
        const Row &words = row(side);
        for (int word = 0; word < words.words.size(); ++word) {
            const bool isMarked = std::ranges::binary_search(words.marked, word);
            painter.setPen(isCurrent(side, word) ? QPen(theme::series(theme::Blue, palette()), 1.5)
                                                 : QPen(Qt::NoPen));
            painter.setBrush(
                isMarked ? QBrush(theme::wash(side == Side::Source ? theme::Orange : theme::Sky, palette()))
                         : QBrush());
            painter.drawRoundedRect(words.boxes[word], WordPadding, WordPadding);
            painter.setPen(palette().color(QPalette::Text));
            painter.drawText(words.boxes[word], Qt::AlignCenter | Qt::TextDontClip, words.words[word]);
        }
    }
}

Figure AlignmentDiagram::figure() const
{
    return {m_size, [this](QPainter &painter) {
                painter.fillRect(QRect({}, m_size), palette().base());
                paint(painter);
            }};
}

void AlignmentDiagram::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    painter.translate(origin());
    paint(painter);
}

void AlignmentDiagram::resizeEvent(QResizeEvent *event)
{
    QAbstractScrollArea::resizeEvent(event);
    layOut();
}

void AlignmentDiagram::changeEvent(QEvent *event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::FontChange)
        layOut();
}

void AlignmentDiagram::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const bool isSideways = key == Qt::Key_Left || key == Qt::Key_Right;
    if (!isSideways && key != Qt::Key_Up && key != Qt::Key_Down) {
        QAbstractScrollArea::keyPressEvent(event);
    } else if (!m_current) {
        choose(Side::Source, row(Side::Source).marked.empty() ? 0 : row(Side::Source).marked.front());
    } else if (isSideways) {
        const bool isForward = (key == Qt::Key_Right) != row(m_current->side).isRightToLeft;
        choose(m_current->side, m_current->begin + (isForward ? 1 : -1));
    } else {
        chooseNearest(key == Qt::Key_Up ? Side::Source : Side::Target,
                      row(m_current->side).boxes[m_current->begin].center().x());
    }
}

void AlignmentDiagram::mousePressEvent(QMouseEvent *event)
{
    const QPointF at = event->position() - origin();
    chooseNearest(2 * at.y() < m_size.height() ? Side::Source : Side::Target, at.x());
}

} // namespace semascope::translation
