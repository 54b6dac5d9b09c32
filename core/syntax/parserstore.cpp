#include "parserstore.h"

#include "blobstore.h"
#include "parsertraining.h"

#include <QDir>
#include <QJsonArray>

namespace semascope {
namespace {

constexpr std::string_view ModelBlob = "model";

/// Without their folders, since a parser is passed on with its workspace's results.
QStringList fileNamesOf(QStringList paths)
{
    for (QString &path : paths)
        path = QFileInfo(QDir::cleanPath(path)).fileName();
    return paths;
}

} // namespace

std::shared_ptr<const Annotator> loadAnnotator(Workspace &workspace, const QString &name)
{
    if (name.isEmpty())
        return Annotator::english();
    const ResourceId id = workspace.require(name, ParserKind).id;
    return *workspace.cached(id, "annotator", 0,
                             [&] { return Annotator::fromBytes(BlobStore(workspace, id).read(ModelBlob)); });
}

TrainedParser trainParser(const ParserRequest &request, Progress &progress)
{
    const auto treebank = syntax::Treebank::read(request.treebanks, progress);
    const syntax::TrainingOptions options{.texts = request.texts,
                                          .schedule = {.epochs = request.epochs, .seed = request.seed}};
    return {syntax::trainParser(treebank.sentences, options, progress), qint64(treebank.sentences.size()),
            treebank.skipped};
}

TrainedParser addParser(Workspace &workspace, const ParserRequest &request, Progress &progress)
{
    PendingResource pending(workspace,
                            {.name = request.name,
                             .kind = ParserKind,
                             .origin = fileNamesOf(request.treebanks).join(", "),
                             .licence = request.licence,
                             .settings = {{"texts", QJsonArray::fromStringList(fileNamesOf(request.texts))},
                                          {"epochs", request.epochs},
                                          {"seed", qint64(request.seed)}}});
    TrainedParser trained = trainParser(request, progress);
    BlobStore(workspace, pending.id()).appendArray(ModelBlob, trained.model);
    pending.commit(trained.sentences);
    return trained;
}

} // namespace semascope
