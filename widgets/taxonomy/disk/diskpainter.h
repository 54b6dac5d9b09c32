#pragma once

#include "diskink.h"
#include "disklabels.h"

#include <QPalette>
#include <QPolygonF>
#include <QSet>

namespace semascope::taxonomy {

/// Where the unit disk lies in a picture.
struct DiskGeometry
{
    QRect bounds;
    QPointF centre;
    double radius = 1;

    QPointF toScreen(DiskPoint point) const
    {
        return {centre.x() + radius * point.real(), centre.y() + radius * point.imag()};
    }
    DiskPoint toDisk(const QPointF &position) const
    {
        return {(position.x() - centre.x()) / radius, (position.y() - centre.y()) / radius};
    }

    bool operator==(const DiskGeometry &) const = default;
};

/// Something on the disk: a term, a link, or nothing.
struct DiskMark
{
    TermId term = NoTerm;
    const Link *link = nullptr;

    bool operator==(const DiskMark &) const = default;
};

/// Draws scenes, and tells what lies where in the last one.
class DiskPainter
{
public:
    struct Frame
    {
        const Taxonomy *taxonomy = nullptr;
        Scene scene;
        DiskGeometry geometry;
        const Link *chosen = nullptr;
        QSet<const Link *> listed;
        DiskMark hovered;
        /// In an embedding the dots are the result, and edges only a guide.
        bool isEmbedding = false;
        QString caption;
    };

    /// Call it when the font, the palette or the taxonomy changes.
    void reset(const QFont &font, const QPalette &palette);

    /// \a useCache draws from stored pictures of the backdrop and the names, which suits only the screen.
    void paint(QPainter &painter, Frame frame, bool useCache);

    const Scene &scene() const { return m_frame.scene; }
    const DiskLabels &labels() const { return m_labels; }
    DiskMark markAt(const QPointF &position) const;
    QPolygonF curveOf(const Scene::Edge &edge) const;

private:
    const Scene::Node &node(int index) const { return m_frame.scene.nodes[std::size_t(index)]; }
    const QColor &colourOf(const Scene::Node &node) const;
    double dotRadius(const Scene::Node &node) const;
    double edgeWidth(const Scene::Node &node) const;
    bool isDrawn(const Scene::Edge &edge) const;
    bool isEmphasised(const Scene::Node &node) const;

    void paintBackdrop(QPainter &painter) const;
    void paintCone(QPainter &painter) const;
    void paintEdges(const DiskInk &ink) const;
    void paintDots(const DiskInk &ink) const;
    void paintOnScreen(QPainter &painter);
    void paintNames(QPainter &painter, std::vector<QRect> obstacles, bool useCache);
    /// Returns the space that it takes.
    std::vector<QRect> paintKey(QPainter &painter) const;
    InkStroke strokeFor(LinkStatus status, QRgb colour, double width) const;
    InkStroke strokeFor(const Scene::Edge &edge) const;

    Frame m_frame;
    QFont m_font;
    QColor m_base;
    QColor m_ink;
    QColor m_muted;
    QColor m_accent;
    QColor m_warning;
    QColor m_marker;
    QList<QColor> m_branches;
    DiskLabels m_labels;
    QImage m_backdrop;
    QImage m_canvas;
    DiskGeometry m_backdropGeometry;
    /// Grows with the picture, so that a large one is not all hairlines.
    double m_unit = 1;
};

} // namespace semascope::taxonomy
