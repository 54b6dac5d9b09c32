#include "modelhub.h"

#include "resnet.h"
#include "tensorfile.h"
#include "translate.h"

#include <QDir>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>
#include <QTimer>

namespace semascope {
namespace {

constexpr auto WeightsFile = "model.safetensors";
constexpr int StallMilliseconds = 120'000;
constexpr int CancelPollMilliseconds = 100;

QDir folderOfModel(const QString &model)
{
    if (const QFileInfo local(model); local.exists())
        return local.isDir() ? QDir(model) : local.dir();
    static const QRegularExpression hubName(R"(\A\w[\w.-]*/\w[\w.-]*\z)");
    if (!model.contains(hubName))
        throw Failure(Tr::tr("“%1” is neither a folder nor a model’s name, such as %2.")
                          .arg(model, DefaultPictureModel));
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/semascope/models/" +
           model;
}

/// The file appears only once it is whole.
void downloadFile(const QUrl &url, const QString &path, Progress &progress)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        throw Failure::inFile(path, file.errorString());
    QNetworkRequest request(url);
    request.setHeader(QNetworkRequest::UserAgentHeader, "Semascope");
    request.setTransferTimeout(StallMilliseconds);
    QNetworkAccessManager network;
    QNetworkReply *reply = network.get(request);

    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
    poll.start(CancelPollMilliseconds);
    do {
        loop.exec();
        if (file.write(reply->readAll()) < 0)
            throw Failure::inFile(path, file.errorString());
        progress.report(file.pos(), reply->header(QNetworkRequest::ContentLengthHeader).toLongLong());
    } while (!reply->isFinished());

    if (reply->error() != QNetworkReply::NoError) {
        throw Failure(
            Tr::tr(
                "%1 could not be downloaded: %2. Check the model’s name and the connection, or name a folder that holds the model.")
                .arg(url.toDisplayString(), reply->errorString()));
    }
    if (!file.commit())
        throw Failure::inFile(path, file.errorString());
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

    progress.beginStage(Tr::tr("Downloading %1").arg(model));
    folder.mkpath(".");
    const auto fetch = [&](const QString &name) {
        const QUrl url(QString("%1/%2/resolve/main/%3")
                           .arg(qEnvironmentVariable("HF_ENDPOINT", "https://huggingface.co"), model, name));
        downloadFile(url.adjusted(QUrl::NormalizePathSegments), folder.filePath(name), progress);
    };
    // The configuration comes first, so that a network that cannot be run is refused before its weights are
    // fetched.
    fetch("config.json");
    if (ResNet::checkConfiguration(folder.path()))
        fetch("preprocessor_config.json");
    fetch(WeightsFile);
    // A network's sign-in page, for one, must not stay in the cache.
    if (!isSafetensors(Input(folder.filePath(WeightsFile)).peek(16))) {
        QFile::remove(folder.filePath(WeightsFile));
        throw Failure(
            Tr::tr("What was downloaded for %1 is not a model. Try again on another connection.").arg(model));
    }
    return folder.path();
}

} // namespace semascope
