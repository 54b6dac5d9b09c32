#pragma once

#include "diskpainter.h"
#include "figure.h"

#include <QVariantAnimation>
#include <QWidget>

namespace semascope::taxonomy {

/// The Poincaré disk. Dragging moves through the plane and the wheel magnifies. The arrow keys go to the
/// parent, a child or a sibling, and with Shift move as dragging does.
class DiskWidget : public QWidget
{
    Q_OBJECT

public:
    explicit DiskWidget(QWidget *parent = nullptr);

    /// Shows \a focus at once. If it is the same term as before, the viewer stays where dragging left them.
    void setViewpoint(std::shared_ptr<Viewpoint> viewpoint, TermId focus, bool isEmbedding);
    Viewpoint *viewpoint() const { return m_viewpoint.get(); }
    void flyTo(TermId focus);
    bool isFlying() const { return m_flight.state() == QAbstractAnimation::Running; }

    void setChosenLink(const Link *link);
    /// Marks the links that are listed beside the disk.
    void setListedLinks(const QSet<const Link *> &links);
    /// Shown above the count of terms.
    void setStatus(const QString &status);
    void zoomBy(double factor, const QPointF &around);
    double zoom() const { return m_zoom; }

    /// As last painted.
    const DiskPainter &picture() const { return m_painter; }
    DiskGeometry diskGeometry() const;
    Figure figure() const;

    QSize minimumSizeHint() const override { return {280, 280}; }

signals:
    void termChosen(semascope::taxonomy::TermId term);
    void linkChosen(const semascope::taxonomy::Link *link);
    void menuRequested(const semascope::taxonomy::DiskMark &mark, const QPoint &globalPosition);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *) override {}
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    DiskPainter::Frame frame() const;
    void land();
    void slide(DiskPoint from, DiskPoint to);
    void hover(const DiskMark &mark);
    QString describe(const DiskMark &mark) const;
    TermId neighbourOfFocus(int key) const;

    std::shared_ptr<Viewpoint> m_viewpoint;
    bool m_isEmbedding = false;
    DiskPainter m_painter;
    QVariantAnimation m_flight;
    const Link *m_chosen = nullptr;
    QSet<const Link *> m_listed;
    DiskMark m_hovered;
    QString m_status;

    double m_zoom = 1;
    /// Of the disk's centre from the widget's, which zooming at a point brings about.
    QPointF m_offset;
    QPointF m_offsetAtTakeOff;
    /// All the moves since the last flight.
    Isometry m_travel;
    std::optional<QPointF> m_lastPointer;
    bool m_isDragging = false;
    /// While dragging through a crowd, the least size of what is drawn is raised by this factor.
    double m_thinning = 1;
};

} // namespace semascope::taxonomy
