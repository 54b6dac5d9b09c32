#pragma once

#include "documents.h"

#include <QUrl>

namespace semascope {

/// The metadata field that says where a document is on the web. In it, `{title}` stands for the title.
constexpr auto LinkField = "url";

/// Empty unless it is a web address, since a stranger's workspace must not open files or programs.
QUrl linkOf(const DocumentInfo &document);

} // namespace semascope
