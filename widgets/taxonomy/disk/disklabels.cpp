#include "disklabels.h"

#include <QFontMetrics>
#include <QPainter>
#include <QPainterPath>

#include <cstring>

namespace semascope::taxonomy {
namespace {

constexpr std::size_t MaxLabels = 160;
constexpr std::size_t MaxLabelAttempts = 700;
constexpr int HaloWidth = 2;
constexpr int LongestLabel = 170;

/// Which parts of the picture are taken, in small squares.
class Occupancy
{
public:
    explicit Occupancy(const QRect &bounds)
        : m_bounds(bounds), m_columns(bounds.width() / Cell + 1),
          m_cells(std::size_t(m_columns) * std::size_t(bounds.height() / Cell + 1))
    {
    }

    bool isFree(const QRect &rect)
    {
        return m_bounds.contains(rect) &&
               forEachRow(rect, [](char *cells, std::size_t count) { return !std::memchr(cells, 1, count); });
    }

    void take(const QRect &rect)
    {
        if (rect.intersects(m_bounds))
            forEachRow(rect & m_bounds,
                       [](char *cells, std::size_t count) { return std::memset(cells, 1, count); });
    }

private:
    static constexpr int Cell = 2;

    template <typename Visit>
    bool forEachRow(const QRect &rect, Visit visit)
    {
        const QRect inside = rect.translated(-m_bounds.topLeft());
        const int first = inside.left() / Cell;
        const int count = inside.right() / Cell - first + 1;
        for (std::ptrdiff_t row = inside.top() / Cell, last = inside.bottom() / Cell; row <= last; ++row) {
            if (!visit(m_cells.data() + row * m_columns + first, std::size_t(count)))
                return false;
        }
        return true;
    }

    QRect m_bounds;
    int m_columns;
    std::vector<char> m_cells;
};

enum Side { Right, Left, Below, Above };

QRect besideDot(const DiskLabels::Request &request, const QSize &size, int side)
{
    const double gap = request.dotRadius + 3;
    const double x = side == Right ? gap : (side == Left ? -gap - size.width() : -size.width() / 2.0);
    const double y = side == Below ? gap : (side == Above ? -gap - size.height() : -size.height() / 2.0);
    return {(request.dot + QPointF(x, y)).toPoint(), size};
}

std::array<int, 4> sidesFacing(const QPointF &away)
{
    const int across = away.x() >= 0 ? Right : Left;
    const int upright = away.y() >= 0 ? Below : Above;
    if (std::abs(away.y()) > 3 * std::abs(away.x()))
        return {upright, across, across ^ 1, upright ^ 1};
    return {across, upright, upright ^ 1, across ^ 1};
}

} // namespace

void DiskLabels::reset(const QFont &font, const QColor &halo)
{
    m_font = font;
    m_halo = halo;
    m_texts.clear();
    m_sides.clear();
    m_placed.clear();
}

QFont DiskLabels::fontFor(const Request &request) const
{
    constexpr std::array<double, Sizes> Factors{0.82, 0.92, 1.04, 1.18, 1.5};
    QFont font = m_font;
    font.setPointSizeF(QFontInfo(m_font).pointSizeF() * Factors[std::size_t(request.size)]);
    font.setBold(request.isBold);
    return font;
}

DiskLabels::Text &DiskLabels::textFor(const Taxonomy &taxonomy, const Request &request)
{
    const quint64 key = quint64(request.term) << 8 | quint64(request.size) << 1 | quint64(request.isBold);
    if (!m_texts.contains(key)) {
        const QFontMetrics metrics(fontFor(request));
        const QString string = metrics.elidedText(taxonomy.shortTitle(request.term), Qt::ElideRight,
                                                  request.isBold ? 2 * LongestLabel : LongestLabel);
        m_texts.insert(
            key, new Text{string, {metrics.horizontalAdvance(string) + 2 * HaloWidth, metrics.height()}});
    }
    return *m_texts.object(key);
}

void DiskLabels::write(QPainter &painter, const Request &request, const QString &string,
                       const QPoint &corner) const
{
    const QFont font = fontFor(request);
    const QPointF baseline = corner + QPointF(HaloWidth, QFontMetrics(font).ascent());
    QPainterPath outline;
    outline.addText(baseline, font, string);
    painter.strokePath(outline,
                       QPen(m_halo, 2 * HaloWidth - 0.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setFont(font);
    painter.setPen(QColor(request.colour));
    painter.drawText(baseline, string);
}

void DiskLabels::stamp(QPainter &painter, const Request &request, Text &text, const QPoint &corner) const
{
    const double ratio = painter.device()->devicePixelRatio();
    if (text.image.isNull() || text.colour != request.colour || text.image.devicePixelRatio() != ratio) {
        text.colour = request.colour;
        text.image = QImage(text.size * ratio, QImage::Format_ARGB32_Premultiplied);
        text.image.setDevicePixelRatio(ratio);
        text.image.fill(Qt::transparent);
        // Smearing the glyphs makes a halo many times faster than stroking their outlines.
        QPainter onImage(&text.image);
        onImage.setFont(fontFor(request));
        const QPoint baseline(HaloWidth, onImage.fontMetrics().ascent());
        onImage.setPen(m_halo);
        onImage.drawText(baseline, text.string);
        for (const QPoint offset :
             {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1), QPoint(1, 0), QPoint(-1, 0)})
            onImage.drawImage(offset, text.image.copy());
        onImage.setPen(QColor(request.colour));
        onImage.drawText(baseline, text.string);
    }
    painter.drawImage(corner, text.image);
}

void DiskLabels::paint(QPainter &painter, const Taxonomy &taxonomy, std::vector<Request> requests,
                       const QRect &bounds, const std::vector<QRect> &obstacles, bool useCache)
{
    constexpr double Loyalty = 1.25;
    for (Request &request : requests)
        request.priority *= m_sides.contains(request.term) ? Loyalty : 1;
    std::ranges::sort(requests, std::greater(), &Request::priority);
    requests.resize(std::min(requests.size(), MaxLabelAttempts));

    Occupancy occupancy(bounds);
    for (const QRect &obstacle : obstacles)
        occupancy.take(obstacle);
    const QHash<TermId, int> earlierSides = std::exchange(m_sides, {});
    m_placed.clear();
    for (const Request &request : requests) {
        // The dots that matter most have been kept clear. A name beside a hidden dot would mislead.
        const bool isHidden =
            !request.isBold &&
            std::ranges::any_of(m_placed, [dot = request.dot.toPoint()](const Placed &placed) {
                return dot.y() >= placed.rect.top() && dot.y() <= placed.rect.bottom() &&
                       placed.rect.contains(dot);
            });
        if (isHidden || m_placed.size() == MaxLabels)
            continue;
        Text &text = textFor(taxonomy, request);
        std::array<int, 4> sides = sidesFacing(request.away);
        if (earlierSides.value(request.term, -1) == sides[1])
            std::swap(sides[0], sides[1]);
        const auto side = std::ranges::find_if(
            sides, [&](int candidate) { return occupancy.isFree(besideDot(request, text.size, candidate)); });
        if (side == sides.end())
            continue;
        const QRect rect = besideDot(request, text.size, *side);
        occupancy.take(rect.adjusted(-3, 0, 3, 0));
        occupancy.take(QRect(request.dot.toPoint(), QSize(1, 1)));
        m_placed.push_back({request.term, rect});
        m_sides.insert(request.term, *side);
        if (useCache)
            stamp(painter, request, text, rect.topLeft());
        else
            write(painter, request, text.string, rect.topLeft());
    }
}

} // namespace semascope::taxonomy
