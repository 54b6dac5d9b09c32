#pragma once

#include "picture.h"

#include <QString>

#include <string_view>

namespace semascope {

/// Whether the bytes start like a PNG or JPEG file.
bool isPicture(std::string_view head);

/// Upright, and on white where it is transparent. Throws a Failure that names the file.
Picture decodePicture(std::string_view bytes, const QString &name);

/// A JPEG file of at most 96 pixels a side.
QByteArray makeThumbnail(const Picture &picture);
/// The same from a file's bytes, which are kept if they are such a thumbnail already.
QByteArray makeThumbnail(std::string_view bytes, const QString &name);

} // namespace semascope
