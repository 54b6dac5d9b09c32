#include "download.h"

#include "transfer.h"
#include "translate.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>
#include <QStandardPaths>
#include <QThread>
#include <QtNetwork/QNetworkProxyFactory>

namespace semascope {
namespace {

constexpr int FruitlessAttempts = 3;
constexpr auto LongestWait = std::chrono::minutes(2);
constexpr int CancelPollMilliseconds = 20;

std::unique_ptr<QLockFile> waitForTurnAt(const QUrl &url, Progress &progress)
{
    const QDir folder(cacheFolder("hosts"));
    folder.mkpath(".");
    auto turn = std::make_unique<QLockFile>(folder.filePath(
        QString::fromLatin1(QUrl::toPercentEncoding(url.adjusted(QUrl::RemoveUserInfo).authority()))));
    turn->setStaleLockTime(0);
    while (!turn->tryLock(CancelPollMilliseconds)) {
        if (turn->error() != QLockFile::LockFailedError)
            throw Failure::inFile(folder.path(), Tr::tr("Nothing can be saved here. The disk may be full."));
        progress.beginStage(Tr::tr("Waiting for another download from %1").arg(url.host()));
    }
    return turn;
}

void waitFor(std::chrono::milliseconds time, const Progress &progress)
{
    for (const QDeadlineTimer end(time); !end.hasExpired(); QThread::msleep(CancelPollMilliseconds))
        progress.throwIfCancelled();
}

Failure failureAfter(const Setback &setback, const QUrl &url, bool canResume)
{
    QStringList lines{Tr::tr("%1 could not be downloaded.").arg(url.toDisplayString()), setback.cause};
    if (setback.retryAfter > LongestWait) {
        lines << Tr::tr("The host asks you to wait %n minute(s).", nullptr,
                        int(std::chrono::ceil<std::chrono::minutes>(setback.retryAfter).count()));
    }
    if (canResume)
        lines << Tr::tr("What has arrived is kept, and the next attempt goes on from there.");
    return Failure(lines.join('\n'));
}

} // namespace

void download(const Download &wanted, Progress &progress)
{
    if (!wanted.url.isValid() || wanted.url.host().isEmpty() ||
        !QStringList{"http", "https"}.contains(wanted.url.scheme()))
        throw Failure(Tr::tr("“%1” is not a web address that starts with https:// or http://.")
                          .arg(wanted.url.toDisplayString()));
    QNetworkProxyFactory::setUseSystemConfiguration(true);

    const std::unique_ptr<QLockFile> turn = waitForTurnAt(wanted.url, progress);
    progress.beginStage(wanted.title.isEmpty()
                            ? Tr::tr("Downloading %1").arg(QFileInfo(wanted.path).fileName())
                            : wanted.title);
    PartialFile file(wanted);
    qint64 furthest = file.resumePoint();
    int fruitless = 0;
    while (const std::optional<Setback> setback = transferRest(wanted, file, progress)) {
        fruitless = file.resumePoint() > furthest ? 0 : fruitless + 1;
        furthest = std::max(furthest, file.resumePoint());
        if (!setback->isPassing || fruitless == FruitlessAttempts || setback->retryAfter > LongestWait)
            throw failureAfter(*setback, wanted.url, file.resumePoint() > 0);
        waitFor(std::max<std::chrono::milliseconds>(wanted.pause * (1 << std::max(fruitless - 1, 0)),
                                                    setback->retryAfter),
                progress);
    }
    file.commit(progress);
}

QString cacheFolder(const QString &name)
{
    const QString usual =
        QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/semascope";
    const QString chosen = qEnvironmentVariable("SEMASCOPE_CACHE");
    return QDir(chosen.isEmpty() ? usual : chosen).absoluteFilePath(name);
}

QString projectHomepage()
{
    return SEMASCOPE_HOMEPAGE;
}

} // namespace semascope
