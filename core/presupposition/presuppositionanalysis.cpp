#include "presuppositionanalysis.h"

#include "predictionsimporter.h"
#include "triggerdataset.h"
#include "triggerstore.h"

namespace semascope::presupposition {
namespace {

/// Its examples point into corpora, which have moved.
void moveDataset(const MergePart &part, Workspace &to, Progress &progress)
{
    const std::shared_ptr<const Dataset> original = Dataset::of(part.workspace, part.resource);
    Dataset moved(original->triggers());
    moved.setRates(original->rates());
    for (std::size_t index = 0; index < original->size(); ++index) {
        progress.report(qint64(index), qint64(original->size()));
        ExampleInfo info = original->info(index);
        const MergeDestination destination = part.destinations.value(info.corpus);
        info.corpus = destination.resource;
        info.document += destination.document;
        info.governor += destination.position;
        if (info.isPositive) {
            info.triggerBegin += destination.position;
            info.triggerEnd += destination.position;
        }
        moved.add(info, original->example(index));
    }
    BlobStore blobs(to, part.destination().resource);
    moved.save(blobs, progress);
}

} // namespace

Analysis analysis()
{
    return {.importers = {std::make_shared<TriggerListImporter>(), makePredictionsImporter()},
            .makeExtractor = makeTriggerExtractor,
            .findingsMerger = triggerMerger(),
            .resourceMergers = {{.kind = DatasetKind, .move = moveDataset}}};
}

} // namespace semascope::presupposition
