#include "triggertraining.h"

#include "heldoutpredictions.h"
#include "interruption.h"
#include "modeltrainer.h"
#include "translate.h"
#include "vectorstore.h"

#include <QJsonArray>

namespace semascope::presupposition {
namespace {

Resource modelResource(const Resource &dataset, const TrainingRequest &request)
{
    return {.name = request.name,
            .kind = TriggerModelKind,
            .origin = Tr::tr("%1, trained on %2").arg(describe(request.kind), dataset.name),
            .licence = dataset.licence,
            .uses = {dataset.id}};
}

Resource runAndStore(Workspace &workspace, PendingResource &pending, const Dataset &dataset,
                     ModelTrainer &trainer, Progress &progress, const CurveCallback &onCurve)
{
    BlobStore blobs(workspace, pending.id());
    const auto commit = [&] {
        blobs.append(ModelBlob, trainer.bestModel().toStdString());
        trainer.record().storeIn(pending.resource());
        return pending.commit(qint64(dataset.select(Split::Training, trainer.record().request.task).size()));
    };
    // What has been learnt is kept even after Cancel, so that must not stop the saving.
    const Progress saving;
    const Interruption interruption(saving);
    try {
        trainer.run(progress, onCurve);
        HeldOutPredictions::predict(*TriggerModel::fromBytes(trainer.bestModel()), dataset, progress)
            .save(blobs);
    } catch (const Cancelled &) {
        if (!trainer.record().isFinished)
            trainer.saveState(blobs);
        commit();
        throw;
    }
    return commit();
}

} // namespace

QString TrainingRequest::defaultName() const
{
    QStringList parts{modelKindNames()[qsizetype(kind)]};
    if (!usesTags)
        parts << "no-pos";
    if (!task.isEmpty())
        parts << task;
    if (seed != 1)
        parts << QString::number(seed);
    return parts.join('-');
}

TrainingRecord TrainingRecord::of(const Resource &model)
{
    const QJsonObject &json = model.settings;
    TrainingRecord record{.request = {.name = model.name,
                                      .dataset = json["dataset"].toString(),
                                      .task = json["task"].toString(),
                                      .kind = ModelKind(std::max<qsizetype>(
                                          modelKindNames().indexOf(json["model"].toString()), 0)),
                                      .usesTags = json["tags"].toBool(),
                                      .units = json["units"].toInt(),
                                      .vectors = json["vectors"].toString(),
                                      .epochs = json["epochs"].toInt(),
                                      .patience = json["patience"].toInt(),
                                      .seed = unsigned(json["seed"].toInteger())},
                          .isFinished = json["finished"].toBool()};
    for (const QJsonValueConstRef value : json["curve"].toArray()) {
        const QJsonArray point = value.toArray();
        record.curve << CurvePoint{point[0].toDouble(), point[1].toDouble(), point[2].toDouble(),
                                   point[3].toDouble()};
    }
    return record;
}

void TrainingRecord::storeIn(Resource &model) const
{
    QJsonArray points;
    for (const CurvePoint &point : curve)
        points << QJsonArray{point.epoch, point.trainingLoss, point.loss, point.accuracy};
    model.settings = {{"dataset", request.dataset},
                      {"task", request.task},
                      {"model", modelKindNames()[qsizetype(request.kind)]},
                      {"tags", request.usesTags},
                      {"units", request.units},
                      {"vectors", request.vectors},
                      {"epochs", request.epochs},
                      {"patience", request.patience},
                      {"seed", qint64(request.seed)},
                      {"curve", points},
                      {"finished", isFinished}};
}

Resource trainModel(Workspace &workspace, const TrainingRequest &request, Progress &progress,
                    const CurveCallback &onCurve)
{
    if (request.units < 0 || request.units > Architecture::MaxUnits)
        throw Failure(Tr::tr("A network can have %Ln unit(s) at most.", nullptr, Architecture::MaxUnits));
    if (request.name == ShippedModelName)
        throw Failure(
            Tr::tr("“%1” is the model that comes with the program. Choose another name.").arg(request.name));
    const Resource source = Dataset::named(workspace, request.dataset);
    TrainingRecord record{request};
    record.request.dataset = source.name;
    if (request.name.isEmpty())
        record.request.name = workspace.freeName(request.defaultName());
    PendingResource pending(workspace, modelResource(source, record.request),
                            PendingResource::IfTaken::Replace);

    progress.beginStage(Tr::tr("Preparing the model"));
    const auto dataset = Dataset::of(workspace, source);
    const auto vectors = request.vectors.isEmpty()
                             ? nullptr
                             : loadSpace(workspace, requireSpace(workspace, request.vectors).id);
    ModelTrainer trainer(*dataset, record,
                         ModelTrainer::freshModel(*dataset, request, vectors.get(), progress));
    return runAndStore(workspace, pending, *dataset, trainer, progress, onCurve);
}

Resource unfinishedModel(Workspace &workspace, const QString &name)
{
    if (!name.isEmpty())
        return workspace.require(name, TriggerModelKind);
    QList<Resource> models = workspace.resources(TriggerModelKind);
    models.removeIf([](const Resource &model) { return TrainingRecord::of(model).isFinished; });
    if (models.isEmpty())
        throw Failure(Tr::tr("No model's training is unfinished, so there is nothing to resume."));
    return models.last();
}

Resource resumeTraining(Workspace &workspace, const Resource &model, Progress &progress,
                        const CurveCallback &onCurve)
{
    const TrainingRecord record = TrainingRecord::of(model);
    if (record.isFinished)
        throw Failure(
            Tr::tr("The training of “%1” is finished, so there is nothing to resume.").arg(model.name));
    requireIntact(model.uses.size() == 1);
    const Resource source = workspace.resource(model.uses.front());
    PendingResource pending(workspace, modelResource(source, record.request),
                            PendingResource::IfTaken::Replace);

    progress.beginStage(Tr::tr("Preparing the model"));
    const auto dataset = Dataset::of(workspace, source);
    const QByteArray best = modelBytes(workspace, model);
    StoredModel stored = StoredModel::fromBytes(best);
    requireIntact(stored.classifier->architecture().kind == record.request.kind);
    ModelTrainer trainer(*dataset, record, std::move(stored));
    BlobStore saved(workspace, model.id);
    trainer.restoreState(saved, best);
    if (onCurve)
        onCurve(record.curve);
    return runAndStore(workspace, pending, *dataset, trainer, progress, onCurve);
}

QByteArray modelBytes(Workspace &workspace, const Resource &model)
{
    return QByteArray::fromStdString(BlobStore(workspace, model.id).read(ModelBlob));
}

} // namespace semascope::presupposition
