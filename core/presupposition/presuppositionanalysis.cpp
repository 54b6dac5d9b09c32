#include "presuppositionanalysis.h"

#include "triggerstore.h"

namespace semascope::presupposition {

Analysis analysis()
{
    return {.makeExtractor = [](Workspace &) { return makeTriggerExtractor(); }};
}

} // namespace semascope::presupposition
