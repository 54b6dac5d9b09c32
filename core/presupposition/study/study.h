#pragma once

#include "heldoutpredictions.h"
#include "scope.h"
#include "triggermodel.h"

namespace semascope::presupposition {

/// The kind of label on an example's governor. Right means that a trigger could stand there.
constexpr auto SlotLabelKind = "trigger-place";
/// Stands, where a dataset is named, for examples that are drawn on the spot and not stored.
constexpr auto SampleName = "sample";
constexpr int SampleSize = 3000;

/// What is left empty is chosen: the built-in model; the model's own dataset, the newest, or a sample.
struct StudySource
{
    QString dataset;
    QString model;
    QString scope;
};

/// Examples that a model has not learned from, with what it says about them.
struct Study
{
    /// Its id is 0 for a sample.
    Resource resource;
    std::shared_ptr<const Dataset> dataset;
    Scope scope;

    QString modelName;
    /// Null for imported predictions.
    std::shared_ptr<const TriggerModel> model;
    std::shared_ptr<const HeldOutPredictions> predictions;
    /// The test split, or all of a sample, as far as the model has answered.
    std::vector<std::size_t> heldOut;

    static Study open(Workspace &workspace, const StudySource &source, Progress &progress);
    /// The same examples before another model.
    Study withModel(Workspace &workspace, const QString &name, Progress &progress) const;
    /// What withModel() takes.
    QStringList modelNames(Workspace &workspace) const;

    bool isSample() const { return resource.id == 0; }
    float probability(std::size_t example) const { return predictions->probabilities[example]; }
    bool isRight(std::size_t example) const
    {
        return predictions->saysTrigger(example) == dataset->info(example).isPositive;
    }
    /// The trigger that was written, or else the one that the model would put.
    QString triggerOf(std::size_t example) const;
    TextSpan governorOf(std::size_t example) const;
};

/// The built-in model and the trained ones.
QStringList triggerModelNames(const QList<Resource> &resources);

} // namespace semascope::presupposition
