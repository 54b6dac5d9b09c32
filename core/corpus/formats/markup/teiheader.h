#pragma once

#include "xmlstream.h"

namespace semascope {

/// Reads the <teiHeader> at which \a xml stands, for the title, author, date and classification of its text.
Metadata readTeiHeader(XmlStream &xml);

} // namespace semascope
