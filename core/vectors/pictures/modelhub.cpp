#include "modelhub.h"

#include "download.h"
#include "resnet.h"
#include "tensorfile.h"
#include "translate.h"

#include <QDir>
#include <QRegularExpression>

namespace semascope {
namespace {

constexpr auto WeightsFile = "model.safetensors";

QDir folderOfModel(const QString &model)
{
    if (const QFileInfo local(model); local.exists())
        return local.isDir() ? QDir(model) : local.dir();
    static const QRegularExpression hubName(R"(\A\w[\w.-]*/\w[\w.-]*\z)");
    if (!model.contains(hubName))
        throw Failure(Tr::tr("“%1” is neither a folder nor a model’s name, such as %2.")
                          .arg(model, DefaultPictureModel));
    return cacheFolder("models/" + model);
}

} // namespace

bool needsDownload(const QString &model)
{
    return !QFileInfo::exists(model) && !folderOfModel(model).exists(WeightsFile);
}

QString modelFolder(const QString &model, Progress &progress)
{
    const QDir folder = folderOfModel(model);
    if (!needsDownload(model))
        return folder.path();

    const auto fetch = [&](const QString &name) {
        const QUrl url(QString("%1/%2/resolve/main/%3")
                           .arg(qEnvironmentVariable("HF_ENDPOINT", "https://huggingface.co"), model, name));
        download({url.adjusted(QUrl::NormalizePathSegments), folder.filePath(name),
                  Tr::tr("Downloading %1").arg(model)},
                 progress);
    };
    // The configuration comes first, so that a network that cannot be run is refused before its weights are
    // fetched.
    fetch("config.json");
    if (ResNet::checkConfiguration(folder.path()))
        fetch("preprocessor_config.json");
    fetch(WeightsFile);
    // What is no model must not stay in the cache.
    if (!isSafetensors(Input(folder.filePath(WeightsFile)).peek(16))) {
        QFile::remove(folder.filePath(WeightsFile));
        throw Failure(
            Tr::tr("What was downloaded for %1 is not a model. Try again on another connection.").arg(model));
    }
    return folder.path();
}

} // namespace semascope
