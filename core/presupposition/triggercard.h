#pragma once

#include "corpus.h"
#include "itemcard.h"

namespace semascope::presupposition {

/// A trigger's sentence and the two before it, with its governor marked.
ItemCard cardOfUse(Workspace &workspace, const TextSpan &hit);

} // namespace semascope::presupposition
