#pragma once

#include "blobstore.h"
#include "vectorspace.h"

namespace semascope {

constexpr auto VectorsKind = "vectors";
/// A space whose rows have thumbnails.
constexpr auto PicturesKind = "pictures";

/// The resources of both kinds, oldest first.
QList<Resource> vectorSpaces(Workspace &workspace);
/// Throws a Failure that lists the spaces there are.
Resource requireSpace(Workspace &workspace, const QString &name);

/// Writes the space and commits the resource.
Resource storeSpace(Workspace &workspace, PendingResource &pending, const VectorSpace &space,
                    Progress &progress);
/// Read once, then shared by all threads.
std::shared_ptr<const VectorSpace> loadSpace(Workspace &workspace, ResourceId id);

void storeMatrix(BlobStore &blobs, std::string_view name, const DenseMatrix &matrix, Progress &progress);
/// Empty if none was stored.
DenseMatrix loadMatrix(BlobStore &blobs, std::string_view name, qint64 columns);

/// A row's picture, as the bytes of a JPEG file; empty if it has none.
QByteArray loadThumbnail(Workspace &workspace, ResourceId space, VectorRow row);
void storeThumbnail(Workspace &workspace, ResourceId space, VectorRow row, const QByteArray &jpeg);

} // namespace semascope
