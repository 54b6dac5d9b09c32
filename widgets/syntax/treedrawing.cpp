#include "treedrawing.h"

#include "theme.h"
#include "unicode.h"

#include <QPainter>
#include <QPainterPath>

namespace semascope::syntax {
namespace {

constexpr double Margin = 10;
constexpr double Padding = 5;
/// An arc leaves its head this far from the middle, where the head's own arrow arrives.
constexpr double Shoulder = 7;
constexpr double CornerRadius = 6;
constexpr double LegendSample = 24;
/// Deeper arcs share the last level, so that no sentence makes a picture of unbounded height.
constexpr int MaxLevels = 40;

QPen arcPen(const QPalette &palette, bool isRevised, bool isFirstLevel)
{
    if (isFirstLevel)
        return {theme::series(theme::Vermilion, palette), 1.3, Qt::DashLine};
    return isRevised ? QPen(theme::series(theme::Blue, palette), 2) : QPen(theme::mutedText(palette), 1);
}

} // namespace

bool levelsDiffer(const Word &word)
{
    return word.firstLevelHead != Word::Unattached &&
           (word.firstLevelHead != word.head || word.firstLevelRelation != word.relation);
}

TreeDrawing::TreeDrawing(const Sentence &sentence, const QFont &font) : m_font(font), m_smallFont(font)
{
    if (sentence.words.empty())
        return;
    m_smallFont.setPointSizeF(QFontInfo(font).pointSizeF() * 0.88);
    const QFontMetricsF metrics(font);
    const auto shortened = [&](const std::string &text) {
        return metrics.elidedText(toQString(text), Qt::ElideMiddle, 30 * metrics.averageCharWidth());
    };
    for (const Word &word : sentence.words) {
        const bool hasBothTags = !word.upos.empty() && !word.xpos.empty();
        m_columns.push_back({shortened(word.form), shortened(word.lemma),
                             shortened(word.upos + (hasBothTags ? " " : "") + word.xpos)});
    }
    for (int i = 0; i < std::ssize(sentence.words); ++i) {
        const Word &word = sentence.words[i];
        addArc({word.head, i, shortened(word.relation), levelsDiffer(word)});
        if (levelsDiffer(word))
            addArc({word.firstLevelHead, i, shortened(word.firstLevelRelation), true, true});
    }

    const auto depth = [&](int levels) { return levels > 0 ? (levels + 0.5) * levelHeight() : 0; };
    placeColumns(Margin + depth(stackArcs(false)));
    const QRectF last = m_columns.back().box;
    double legendWidth = 0;
    for (const QString &entry : legend())
        legendWidth +=
            LegendSample + Padding + QFontMetricsF(m_smallFont).horizontalAdvance(entry) + 2 * Margin;
    const double legendHeight = legend().isEmpty() ? 0 : levelHeight();
    m_size = QSizeF(std::max(last.right() + Margin, legendWidth),
                    last.bottom() + depth(stackArcs(true)) + legendHeight + Margin)
                 .toSize();
}

int TreeDrawing::wordAt(QPointF position) const
{
    const auto found = std::ranges::find_if(m_columns, [&](const Column &column) {
        return position.x() >= column.box.left() && position.x() <= column.box.right();
    });
    return found == m_columns.end() ? -1 : int(found - m_columns.begin());
}

void TreeDrawing::addArc(const Arc &arc)
{
    if (arc.head >= Word::Root && arc.head < std::ssize(m_columns) && arc.head != arc.dependant)
        m_arcs.push_back(arc);
}

/// Puts each arc one level beyond the shorter arcs it overlaps, and returns the number of levels.
int TreeDrawing::stackArcs(bool firstLevel)
{
    std::ranges::stable_sort(m_arcs, {}, [](const Arc &arc) {
        return std::pair(arc.head == Word::Root, arc.right() - arc.left());
    });
    // Entry i is the outermost level in use between words i - 1 and i.
    std::vector<int> levels(m_columns.size() + 1);
    for (Arc &arc : m_arcs) {
        if (arc.isFirstLevel != firstLevel)
            continue;
        const bool isRoot = arc.head == Word::Root;
        const std::span gaps(levels.begin() + arc.left() + (isRoot ? 0 : 1),
                             levels.begin() + arc.right() + (isRoot ? 2 : 1));
        arc.level = std::min(std::ranges::max(gaps) + 1, MaxLevels);
        std::ranges::fill(gaps, arc.level);
    }
    return std::ranges::max(levels);
}

/// Words stand as close as their text allows, and further apart where an arc's label needs the room.
void TreeDrawing::placeColumns(double top)
{
    const QFontMetricsF metrics(m_font);
    const QFontMetricsF small(m_smallFont);
    const bool isTagged =
        std::ranges::any_of(m_columns, [](const Column &c) { return !(c.tags + c.lemma).isEmpty(); });
    const double height = metrics.height() + (isTagged ? 2 * small.height() : 0) + Padding;
    double left = Margin;
    for (int word = 0; word < std::ssize(m_columns); ++word) {
        Column &column = m_columns[word];
        const double width = 2 * Padding + std::max({metrics.horizontalAdvance(column.form),
                                                     small.horizontalAdvance(column.lemma),
                                                     small.horizontalAdvance(column.tags)});
        double middle = left + width / 2;
        for (const Arc &arc : m_arcs) {
            if (arc.right() == word && arc.head != Word::Root) {
                middle = std::max(middle, m_columns[arc.left()].box.center().x() + labelWidth(arc) +
                                              Shoulder + 2 * CornerRadius);
            }
        }
        column.box = {middle - width / 2, top, width, height};
        left = column.box.right();
    }
}

double TreeDrawing::labelWidth(const Arc &arc) const
{
    return QFontMetricsF(m_smallFont).horizontalAdvance(arc.label) + Padding;
}

double TreeDrawing::levelHeight() const
{
    return QFontMetricsF(m_smallFont).height() + 3;
}

QStringList TreeDrawing::legend() const
{
    if (std::ranges::none_of(m_arcs, &Arc::isFirstLevel))
        return {};
    return {tr("Proposed by the parser's first level"), tr("Chosen instead")};
}

void TreeDrawing::paint(QPainter &painter, const QPalette &palette, const Emphasis &emphasis) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int word = 0; word < std::ssize(m_columns); ++word) {
        const bool isMarked = word >= emphasis.firstMarked && word < emphasis.lastMarked;
        painter.setPen(word == emphasis.current ? QPen(palette.color(QPalette::Highlight)) : QPen(Qt::NoPen));
        painter.setBrush(isMarked ? QBrush(theme::wash(theme::Orange, palette)) : QBrush());
        painter.drawRoundedRect(m_columns[word].box.adjusted(1, 1, -1, -1), 3, 3);
        paintColumn(painter, palette, m_columns[word]);
    }
    for (const Arc &arc : m_arcs) {
        QPen pen = arcPen(palette, arc.isRevised, arc.isFirstLevel);
        if (arc.dependant == emphasis.current) {
            pen.setWidthF(pen.widthF() + 1);
            pen.setColor(arc.isRevised ? pen.color() : palette.color(QPalette::Text));
        }
        paintLine(painter, arc, pen);
    }
    // After all the lines, so that none runs through a label.
    painter.setFont(m_smallFont);
    painter.setPen(palette.color(QPalette::Text));
    for (const Arc &arc : m_arcs) {
        QRectF box(0, 0, labelWidth(arc), levelHeight() - 4);
        box.moveCenter(crossbar(arc).center());
        painter.fillRect(box, palette.base());
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, arc.label);
    }
    paintLegend(painter, palette);
    painter.restore();
}

void TreeDrawing::paintColumn(QPainter &painter, const QPalette &palette, const Column &column) const
{
    QRectF line = column.box.adjusted(0, Padding / 2, 0, 0);
    const auto write = [&](const QString &text, const QFont &font, const QColor &colour) {
        painter.setFont(font);
        painter.setPen(colour);
        line.setHeight(QFontMetricsF(font).height());
        painter.drawText(line, Qt::AlignCenter | Qt::TextDontClip, text);
        line.moveTop(line.bottom());
    };
    write(column.form, m_font, palette.color(QPalette::Text));
    write(column.lemma, m_smallFont, theme::mutedText(palette));
    write(column.tags, m_smallFont, theme::mutedText(palette));
}

/// The level part of an arc, from the head's end to the dependant's.
QLineF TreeDrawing::crossbar(const Arc &arc) const
{
    const QRectF box = m_columns[arc.dependant].box;
    const double y =
        arc.isFirstLevel ? box.bottom() + arc.level * levelHeight() : box.top() - arc.level * levelHeight();
    const double from = arc.head == Word::Root ? box.center().x()
                                               : m_columns[arc.head].box.center().x() +
                                                     (arc.head < arc.dependant ? Shoulder : -Shoulder);
    return {from, y, box.center().x(), y};
}

void TreeDrawing::paintLine(QPainter &painter, const Arc &arc, const QPen &pen) const
{
    const QLineF bar = crossbar(arc);
    const QRectF box = m_columns[arc.dependant].box;
    const QPointF tip(bar.x2(), arc.isFirstLevel ? box.bottom() : box.top());
    const QPointF inwards(0, arc.isFirstLevel ? -CornerRadius : CornerRadius);
    const QPointF along(std::copysign(CornerRadius, bar.dx()), 0);

    QPainterPath path(bar.p2());
    if (arc.head != Word::Root) {
        path.moveTo(bar.x1(), tip.y());
        path.lineTo(bar.p1() + inwards);
        path.quadTo(bar.p1(), bar.p1() + along);
        path.lineTo(bar.p2() - along);
        path.quadTo(bar.p2(), bar.p2() + inwards);
    }
    path.lineTo(tip - inwards);
    painter.strokePath(path, pen);

    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF{tip, tip - inwards + along * 0.55, tip - inwards - along * 0.55});
}

void TreeDrawing::paintLegend(QPainter &painter, const QPalette &palette) const
{
    const QFontMetricsF metrics(m_smallFont);
    QPointF at(Margin, m_size.height() - Margin - metrics.height() / 3);
    bool isFirstLevel = true;
    for (const QString &entry : legend()) {
        painter.setPen(arcPen(palette, true, std::exchange(isFirstLevel, false)));
        painter.drawLine(at, at + QPointF(LegendSample, 0));
        painter.setPen(theme::mutedText(palette));
        painter.drawText(at + QPointF(LegendSample + Padding, metrics.xHeight() / 2), entry);
        at.rx() += LegendSample + Padding + metrics.horizontalAdvance(entry) + 2 * Margin;
    }
}

} // namespace semascope::syntax
