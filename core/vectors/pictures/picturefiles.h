#pragma once

#include "importer.h"
#include "vectorspace.h"

namespace semascope {

/// By its name; some of these formats are only recognised so that they can be reported as unreadable.
bool isPictureName(const QString &name);

enum class LabelSource { Folder, FileName };

/// Folder, if the pictures under \a path lie in more than one.
LabelSource guessLabelSource(const QString &path);
/// A file's name loses its extension and any number at its end: "ice_cream_02.jpg" is "ice_cream".
std::string labelOfPicture(const QString &file, LabelSource source);

/// Gives the rows of a space thumbnails from a folder or archive. A picture goes to the next free row whose
/// label is its name or its folder's, or else to the row whose number, from 1, is its name.
void attachPictures(Workspace &workspace, ResourceId resource, const VectorSpace &space, const QString &path,
                    SkippedRows &skipped, Progress &progress);

} // namespace semascope
