#include "presuppositionanalysis.h"

#include "triggerstore.h"

namespace semascope::presupposition {

Analysis analysis()
{
    return {.importers = {std::make_shared<TriggerListImporter>()}, .makeExtractor = makeTriggerExtractor};
}

} // namespace semascope::presupposition
