#include "quantitiesanalysis.h"

#include "doqformat.h"
#include "findings.h"
#include "lexiconimporter.h"
#include "measurementextractor.h"

namespace semascope::quantities {

Analysis analysis()
{
    return {{std::make_shared<DoqImporter>(), std::make_shared<LexiconImporter>()},
            [](Workspace &workspace) { return std::make_unique<MeasurementExtractor>(lexiconOf(workspace)); },
            portableMeasurements()};
}

} // namespace semascope::quantities
