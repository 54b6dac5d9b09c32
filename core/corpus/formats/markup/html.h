#pragma once

#include "corpusformat.h"

namespace semascope {

bool looksLikeHtml(std::string_view head);

/// Applies the encoding that an HTML or XML file declares, unless the user has named one.
void decodeAsDeclared(Input &input);

/// The running text of a page, or of its <main> part if it has one, with its title and metadata.
Document readHtml(Input &input);

} // namespace semascope
