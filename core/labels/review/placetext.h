#pragma once

#include <QString>

namespace semascope {

/// A word or an option's value as it is written in a place. Only what would be misread is escaped, so that a
/// place stays legible in any script.
inline QString escapedForPlace(QString part)
{
    return part.replace('%', "%25").replace('/', "%2F").replace('?', "%3F").replace('&', "%26");
}

} // namespace semascope
