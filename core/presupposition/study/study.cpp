#include "study.h"

#include "datasetbuilder.h"
#include "passstate.h"
#include "scopefingerprint.h"
#include "translate.h"
#include "triggerlists.h"
#include "triggersearch.h"

#include <numeric>

namespace semascope::presupposition {
namespace {

/// Changes with the documents in scope and with the triggers found in them.
qint64 versionOfScope(const Scope &scope)
{
    return qint64(qHashMulti(fingerprintOf(scope), PassState::of(scope).findingsVersion()));
}

std::shared_ptr<const Dataset> drawSample(Workspace &workspace, const Scope &scope, Progress &progress)
{
    return workspace.cached(0, "trigger sample", versionOfScope(scope), [&] {
        const QMap<QString, qint64> found = selectTriggers(workspace, scope, {}, progress).byTrigger;
        DatasetRequest request{.scope = scope, .size = SampleSize, .isSplit = false};
        request.triggers = TriggerInventory::of(QList<Resource>()).texts();
        request.triggers.removeIf([&found](const QString &trigger) { return !found.contains(trigger); });
        return request.triggers.isEmpty() ? Dataset() : drawDataset(workspace, request, progress);
    });
}

std::optional<Resource> storedDatasetOf(Workspace &workspace, const StudySource &source)
{
    const QList<Resource> datasets = workspace.resources(DatasetKind);
    if (source.dataset == SampleName && std::ranges::count(datasets, source.dataset, &Resource::name) == 0)
        return std::nullopt;
    if (!source.dataset.isEmpty())
        return workspace.require(source.dataset, DatasetKind);
    const Resource model = workspace.find(source.model).value_or(Resource());
    for (const Resource &dataset : datasets) {
        if (model.uses.contains(dataset.id))
            return dataset;
    }
    return datasets.isEmpty() ? std::nullopt : std::optional(datasets.last());
}

} // namespace

Study Study::open(Workspace &workspace, const StudySource &source, Progress &progress)
{
    Study study{.scope = Scope::named(workspace, source.scope)};
    if (const std::optional<Resource> stored = storedDatasetOf(workspace, source)) {
        study.resource = *stored;
        study.dataset = Dataset::of(workspace, *stored);
    } else {
        study.resource.name = SampleName;
        study.dataset = drawSample(workspace, study.scope, progress);
    }
    return study.withModel(workspace, source.model, progress);
}

Study Study::withModel(Workspace &workspace, const QString &name, Progress &progress) const
{
    Study study{resource, dataset, scope, name.isEmpty() ? ShippedModelName : name};
    if (const QStringList names = modelNames(workspace); !names.contains(study.modelName))
        throw Failure(Tr::tr("There is no model “%1” for these examples. The models are: %2.")
                          .arg(name, names.join(", ")));
    const Resource named = workspace.find(study.modelName).value_or(Resource());
    if (named.kind != PredictionsKind)
        study.model = TriggerModel::named(workspace, study.modelName);

    if (isSample()) {
        study.heldOut.resize(dataset->size());
        std::iota(study.heldOut.begin(), study.heldOut.end(), std::size_t(0));
        study.predictions =
            workspace.cached(named.id, "predictions for the sample", versionOfScope(scope), [&] {
                return HeldOutPredictions::predict(*study.model, *dataset, study.heldOut, progress);
            });
        return study;
    }
    study.predictions = HeldOutPredictions::of(workspace, resource, study.modelName, progress);
    // The user's own predictions may be for another split.
    for (const Split split : {Split::Test, Split::Development, Split::Training}) {
        study.heldOut = dataset->select(split);
        std::erase_if(study.heldOut, [&study](std::size_t index) { return !study.predictions->has(index); });
        if (!study.heldOut.empty())
            break;
    }
    return study;
}

QStringList Study::modelNames(Workspace &workspace) const
{
    return isSample() ? triggerModelNames(workspace.resources()) : predictorNames(workspace, resource);
}

QString Study::triggerOf(std::size_t example) const
{
    const ExampleInfo &info = dataset->info(example);
    const int likeliest = predictions->triggers[example];
    return dataset->triggers().value(info.isPositive || likeliest < 0 ? info.trigger : likeliest);
}

TextSpan Study::governorOf(std::size_t example) const
{
    const ExampleInfo &info = dataset->info(example);
    return {info.corpus, info.governor, info.governor + 1};
}

QStringList triggerModelNames(const QList<Resource> &resources)
{
    QStringList names{ShippedModelName};
    for (const Resource &resource : resources) {
        if (resource.kind == TriggerModelKind)
            names << resource.name;
    }
    return names;
}

} // namespace semascope::presupposition
