#pragma once

#include <QString>

#include <string>
#include <string_view>

namespace semascope {

/// The letter called "alpha" or "Omega"; empty for any other name.
QString greekLetter(const QString &name);

/// The character that HTML calls "eacute" or "#233"; empty if it is none of those in common use.
QString entityCharacter(const QString &name);

/// Turns "&amp;" and its like into characters, and leaves any other ampersand alone.
std::string decodeEntities(std::string_view text);

} // namespace semascope
