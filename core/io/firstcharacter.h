#pragma once

#include "unicode.h"

namespace semascope {

/// Null for an empty text, and for a lone byte order mark, which decoding drops.
inline QChar firstCharacter(std::string_view utf8)
{
    const QString start = toQString(utf8.substr(0, 4));
    return start.isEmpty() ? QChar() : start.front();
}

} // namespace semascope
