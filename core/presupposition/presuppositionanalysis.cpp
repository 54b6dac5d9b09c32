#include "presuppositionanalysis.h"

#include "predictionsimporter.h"
#include "triggerstore.h"

namespace semascope::presupposition {

Analysis analysis()
{
    return {.importers = {std::make_shared<TriggerListImporter>(), makePredictionsImporter()},
            .makeExtractor = makeTriggerExtractor};
}

} // namespace semascope::presupposition
