#pragma once

#include <string>
#include <string_view>

namespace semascope {

/// The running text that a template shows, from what stands between its braces. Most show none. A measurement
/// is given once, in the unit in which it was written.
std::string renderWikiTemplate(std::string_view call);

} // namespace semascope
