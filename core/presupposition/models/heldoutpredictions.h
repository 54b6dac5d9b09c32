#pragma once

#include "triggerdataset.h"
#include "triggermodel.h"

#include <cmath>

namespace semascope::presupposition {

/// The Resource::kind of predictions that the user's own model made. They use their dataset.
constexpr auto PredictionsKind = "predictions";

/// What one model says about a dataset's examples: a trained model about the development and test splits of
/// its task, an imported one about whichever its file names.
struct HeldOutPredictions
{
    /// By example; NaN where there is none.
    std::vector<float> probabilities;
    /// By example, the likeliest of the dataset's triggers, or -1.
    std::vector<std::int16_t> triggers;
    /// By example and then by token, for imported predictions that have them. A trained model gives its own
    /// through TriggerModel::predict().
    std::map<std::size_t, std::vector<float>> weights;

    bool has(std::size_t example) const { return !std::isnan(probabilities[example]); }
    bool saysTrigger(std::size_t example) const { return probabilities[example] > 0.5F; }

    /// Of a model, of imported predictions or of ShippedModelName. Those of a model on its own dataset are
    /// stored; others are computed on first use. Shared by all threads.
    static std::shared_ptr<const HeldOutPredictions> of(Workspace &workspace, const Resource &dataset,
                                                        const QString &name, Progress &progress);
    /// On any \a examples, without storing anything.
    static HeldOutPredictions predict(const TriggerModel &model, const Dataset &dataset,
                                      std::span<const std::size_t> examples, Progress &progress);
    /// On the development and test splits of the tasks that the model knows.
    static HeldOutPredictions predict(const TriggerModel &model, const Dataset &dataset, Progress &progress);
    /// With no prediction for any example.
    static HeldOutPredictions none(const Dataset &dataset);

    void save(BlobStore &blobs) const;
};

/// The names that HeldOutPredictions::of() takes: the shipped model, the trained ones, and the predictions
/// imported for this dataset.
QStringList predictorNames(Workspace &workspace, const Resource &dataset);

} // namespace semascope::presupposition
