#include "picturestrip.h"

#include "textlabels.h"
#include "vectorstore.h"

#include <QScrollBar>

namespace semascope::mapping {
namespace {

constexpr int StripPictureSize = 56;

} // namespace

PictureStrip::PictureStrip(Session &session, const QString &accessibleName) : m_loader(session)
{
    setAccessibleName(accessibleName);
    setViewMode(IconMode);
    setMovement(Static);
    setWrapping(false);
    setSpacing(3);
    setIconSize({StripPictureSize, StripPictureSize});
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollMode(ScrollPerPixel);
    connect(this, &QListWidget::itemActivated, this,
            [this](QListWidgetItem *item) { emit placeRequested(m_places[row(item)]); });
}

void PictureStrip::setItems(const PageContext &context, const QList<Item> &items)
{
    const bool hasPictures = context.mapping().from.kind == PicturesKind;
    const int height = fontMetrics().height() + 6 + (hasPictures ? StripPictureSize + 2 : 0);
    setFixedHeight(height + 2 * spacing() + horizontalScrollBar()->sizeHint().height());
    {
        const QSignalBlocker blocker(this);
        clear();
    }
    m_places.clear();
    for (const Item &item : items) {
        auto *entry = new QListWidgetItem(item.caption, this);
        entry->setToolTip(plainToolTip(item.caption));
        entry->setSizeHint(
            {std::clamp(fontMetrics().horizontalAdvance(item.caption) + 14, StripPictureSize + 8, 260),
             height});
        m_places << context.placeOf(item.source);
    }
    m_loader.cancel();
    if (!hasPictures)
        return;
    m_loader.load(
        [context, items](Workspace &workspace, Progress &) {
            QList<QImage> pictures;
            for (const Item &item : items)
                pictures << context.sourcePicture(workspace, item.source);
            return pictures;
        },
        [this](const QList<QImage> &pictures) {
            for (int index = 0; index < pictures.size(); ++index)
                item(index)->setIcon(QPixmap::fromImage(pictures[index]));
        });
}

} // namespace semascope::mapping
