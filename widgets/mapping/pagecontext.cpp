#include "pagecontext.h"

#include "vectorstore.h"

namespace semascope::mapping {
namespace {

QImage pictureIn(Workspace &workspace, const Resource &space, VectorRow row)
{
    return space.kind == PicturesKind ? QImage::fromData(loadThumbnail(workspace, space.id, row), "JPEG")
                                      : QImage();
}

} // namespace

Place PageContext::placeOf(VectorRow row) const
{
    const std::size_t occurrence = occurrenceOf(*evaluation().task().source, row);
    return place.withPath({evaluation().sourceLabel(row)})
        .withOption(TabOption, {})
        .withOption("item", occurrence == 0 ? QString() : QString::number(occurrence + 1));
}

QImage PageContext::sourcePicture(Workspace &workspace, VectorRow row) const
{
    return pictureIn(workspace, mapping().from, row);
}

QImage PageContext::targetPicture(Workspace &workspace, VectorRow row) const
{
    return pictureIn(workspace, mapping().to, row);
}

} // namespace semascope::mapping
