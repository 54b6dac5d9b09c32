#pragma once

#include "labelstore.h"

namespace semascope {

/// Whoever uses this account, in the window and on the command line alike. The id is made on first use.
LabelAuthor currentAuthor();
/// The id stays, so labels given so far stay this author's.
void setCurrentAuthorName(const QString &name);

} // namespace semascope
