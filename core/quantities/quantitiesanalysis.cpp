#include "quantitiesanalysis.h"

#include "doqformat.h"
#include "doqstore.h"
#include "findings.h"
#include "lexiconimporter.h"
#include "measurementextractor.h"

namespace semascope::quantities {

Analysis analysis()
{
    const auto haveOneCurrency = [](const Resource &first, const Resource &second) {
        return first.settings["currency"] == second.settings["currency"];
    };
    return {{std::make_shared<DoqImporter>(), std::make_shared<LexiconImporter>()},
            [](Workspace &workspace) { return std::make_unique<MeasurementExtractor>(lexiconOf(workspace)); },
            portableMeasurements(),
            FindingsMerger{{PackedFindings::Table}, appendMeasurements, ownLexiconText},
            {{DoqKind, haveOneCurrency}}};
}

} // namespace semascope::quantities
