#pragma once

#include "input.h"

namespace semascope {

/// Returns false to stop the walk.
using FileVisitor = std::function<bool(Input &)>;

/// Visits the file at \a path, or the files under that folder in order of name, going into tar and zip
/// archives. Hidden files are passed over. Formats that merely use zip as a wrapper (docx, EPUB, npz) are
/// visited whole. Each Input's fraction() covers the whole walk.
void forEachFile(const QString &path, const FileVisitor &visit);

bool isArchive(Input &input);

/// Visits the files of one archive in stored order, without going into archives inside it. An entry's name is
/// the archive's name, a slash, and its path in the archive.
void forEachEntry(Input &archive, const FileVisitor &visit);

} // namespace semascope
