#include "heldoutpredictions.h"

#include "classifier.h"
#include "translate.h"

namespace semascope::presupposition {
namespace {

constexpr std::string_view ProbabilitiesBlob = "probabilities";

HeldOutPredictions loadPredictions(BlobStore &blobs, const Dataset &dataset)
{
    HeldOutPredictions stored{blobs.readArray<float>(ProbabilitiesBlob),
                              blobs.readArray<std::int16_t>("triggers")};
    requireIntact(stored.probabilities.size() == dataset.size() && stored.triggers.size() == dataset.size());
    for (std::size_t example = 0; example < dataset.size(); ++example)
        requireIntact(!(stored.probabilities[example] < 0 || stored.probabilities[example] > 1) &&
                      stored.triggers[example] >= -1 && stored.triggers[example] < dataset.triggers().size());

    const std::vector<float> weights = blobs.readArray<float>("weights");
    requireIntact(std::ranges::all_of(weights, [](float weight) { return std::isfinite(weight); }));
    std::span<const float> rest = weights;
    for (const std::uint32_t example : blobs.readArray<std::uint32_t>("weighted")) {
        requireIntact(example < dataset.size() && dataset.tokenCount(example) <= rest.size());
        const std::span<const float> own = rest.first(dataset.tokenCount(example));
        stored.weights[example].assign(own.begin(), own.end());
        rest = rest.subspan(own.size());
    }
    return stored;
}

} // namespace

std::shared_ptr<const HeldOutPredictions>
HeldOutPredictions::of(Workspace &workspace, const Resource &dataset, const QString &name, Progress &progress)
{
    const bool isShipped = name.isEmpty() || name == ShippedModelName;
    const std::optional<Resource> predictor = isShipped ? std::nullopt : workspace.find(name);
    if (!isShipped && !predictorNames(workspace, dataset).contains(name))
        throw Failure(Tr::tr("Nothing called “%1” has predictions for %2. These have: %3.")
                          .arg(name, dataset.name, predictorNames(workspace, dataset).join(", ")));
    const ResourceId id = predictor ? predictor->id : 0;
    const auto examples = Dataset::of(workspace, dataset);
    return workspace.cached(dataset.id, "predictions/" + QString::number(id), 0, [&] {
        BlobStore blobs(workspace, id);
        if (predictor && predictor->uses.contains(dataset.id) && blobs.partCount(ProbabilitiesBlob) > 0)
            return loadPredictions(blobs, *examples);
        return predict(*TriggerModel::named(workspace, name), *examples, progress);
    });
}

HeldOutPredictions HeldOutPredictions::none(const Dataset &dataset)
{
    return {std::vector<float>(dataset.size(), std::numeric_limits<float>::quiet_NaN()),
            std::vector<std::int16_t>(dataset.size(), -1)};
}

HeldOutPredictions HeldOutPredictions::predict(const TriggerModel &model, const Dataset &dataset,
                                               std::span<const std::size_t> examples, Progress &progress)
{
    progress.beginStage(Tr::tr("Predicting"));
    HeldOutPredictions all = none(dataset);
    for (std::size_t first = 0; first < examples.size(); first += BatchExamples) {
        progress.report(qint64(first), qint64(examples.size()));
        const auto indices = examples.subspan(first, std::min(BatchExamples, examples.size() - first));
        std::vector<Example> batch;
        for (const std::size_t index : indices)
            batch.push_back(dataset.example(index));
        const std::vector<Prediction> predictions = model.predict(batch);
        for (std::size_t i = 0; i < indices.size(); ++i) {
            const QString &trigger = model.triggers()[qsizetype(predictions[i].likeliestTrigger())];
            all.probabilities[indices[i]] = predictions[i].probability;
            all.triggers[indices[i]] = std::int16_t(dataset.triggers().indexOf(trigger));
        }
    }
    return all;
}

HeldOutPredictions HeldOutPredictions::predict(const TriggerModel &model, const Dataset &dataset,
                                               Progress &progress)
{
    std::vector<std::size_t> examples;
    for (std::size_t index = 0; index < dataset.size(); ++index) {
        const ExampleInfo &info = dataset.info(index);
        if (info.split != Split::Training && model.triggers().contains(dataset.triggers()[info.trigger]))
            examples.push_back(index);
    }
    return predict(model, dataset, examples, progress);
}

void HeldOutPredictions::save(BlobStore &blobs) const
{
    blobs.appendArray(ProbabilitiesBlob, probabilities);
    blobs.appendArray("triggers", triggers);
    std::vector<std::uint32_t> weighted;
    std::vector<float> joined;
    for (const auto &[example, own] : weights) {
        weighted.push_back(std::uint32_t(example));
        joined.insert(joined.end(), own.begin(), own.end());
    }
    blobs.appendArray("weighted", weighted);
    blobs.appendArray("weights", joined);
}

QStringList predictorNames(Workspace &workspace, const Resource &dataset)
{
    QStringList names{ShippedModelName};
    for (const Resource &resource : workspace.resources()) {
        if (resource.kind == TriggerModelKind ||
            (resource.kind == PredictionsKind && resource.uses.contains(dataset.id)))
            names << resource.name;
    }
    return names;
}

} // namespace semascope::presupposition
