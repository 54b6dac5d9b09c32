#include "resourcedownload.h"

#include "analyses.h"
#include "download.h"
#include "input.h"
#include "linereader.h"
#include "translate.h"
#include "unicode.h"

#include <QCryptographicHash>
#include <QDirIterator>
#include <QRegularExpression>

namespace semascope {
namespace {

QDir downloadsFolder()
{
    return cacheFolder("downloads");
}

QString downloadFolderOf(const PublicResource &resource)
{
    const QByteArray hash = QCryptographicHash::hash(resource.address.toUtf8(), QCryptographicHash::Sha256);
    return downloadsFolder().filePath(resource.id + '-' + QString::fromLatin1(hash.toHex().left(12)));
}

qint64 bytesUnder(const QString &folder)
{
    qint64 bytes = 0;
    for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if (file.suffix() != "source" && file.suffix() != "lock")
            bytes += file.size();
    }
    return bytes;
}

bool takeClaim(QLockFile &claim)
{
    claim.setStaleLockTime(0);
    return claim.tryLock(0);
}

/// The checksum of each file that the list names. A name cannot lead out of the folder.
QMap<QString, QByteArray> readChecksumList(const QString &path)
{
    static const QRegularExpression pattern(R"(\A([[:xdigit:]]{64})\s+\*?(?:\./)?(\w[\w.+-]*)\s*\z)");
    QMap<QString, QByteArray> checksums;
    Input input(path);
    LineReader lines(input);
    while (const std::optional<std::string_view> line = lines.next()) {
        if (const auto match = pattern.match(toQString(*line)); match.hasMatch())
            checksums[match.captured(2)] = match.captured(1).toLatin1();
        else if (!trimmed(*line).empty())
            throw lines.failure(Tr::tr("This is not a checksum followed by a file’s name."));
    }
    if (checksums.isEmpty())
        throw Failure::inFile(path, Tr::tr("The file is empty."));
    return checksums;
}

} // namespace

ResourceDownload::ResourceDownload(PublicResource resource)
    : m_resource(std::move(resource)), m_folder(downloadFolderOf(m_resource)),
      m_claim(m_folder.path() + ".lock")
{
    if (m_resource.isPage())
        throw Failure(Tr::tr("%1 is not one file. Choose what you need at %2")
                          .arg(m_resource.name, m_resource.address));
    downloadsFolder().mkpath(".");
    if (takeClaim(m_claim))
        return;
    if (m_claim.error() == QLockFile::LockFailedError)
        throw Failure(Tr::tr("%1 is being downloaded or added already.").arg(m_resource.name));
    throw Failure::inFile(downloadsFolder().path(),
                          Tr::tr("Nothing can be saved here. The disk may be full."));
}

QString ResourceDownload::path() const
{
    if (m_resource.isList())
        return m_folder.filePath("files");
    // The name tells the importers what to expect.
    static const QRegularExpression unsafe(R"([^\w.+-]|\A\.)");
    const QString name = QUrl(m_resource.address).fileName().replace(unsafe, "_");
    return m_folder.filePath(name.isEmpty() ? m_resource.id : name);
}

QString ResourceDownload::fetch(const QString &contact, Progress &progress)
{
    const QString given = m_resource.needsContact ? contact.trimmed() : QString();
    if (m_resource.needsContact && !isContact(given))
        throw Failure(Tr::tr("This host asks for an email address or web page at which you can be reached."));
    if (m_resource.isList())
        fetchList(given, progress);
    else if (!QFileInfo::exists(path()))
        download({QUrl(m_resource.address), path(), Tr::tr("Downloading %1").arg(m_resource.name),
                  m_resource.sha256, given},
                 progress);
    return path();
}

void ResourceDownload::fetchList(const QString &contact, Progress &progress)
{
    const QUrl address(m_resource.address);
    const QString list = m_folder.filePath(address.fileName());
    download({address, list, Tr::tr("Downloading %1").arg(m_resource.name), {}, contact}, progress);

    const QMap<QString, QByteArray> checksums = readChecksumList(list);
    const QDir files(path());
    int number = 0;
    for (const auto &[name, checksum] : checksums.asKeyValueRange()) {
        const QString title =
            Tr::tr("Downloading %1, file %2 of %3")
                .arg(m_resource.name, QString::number(++number), QString::number(checksums.size()));
        if (!files.exists(name))
            download({address.resolved(QUrl(name)), files.filePath(name), title, checksum, contact},
                     progress);
    }
}

ImportResult ResourceDownload::addTo(Workspace &workspace, Progress &progress)
{
    const ImportRequest request{.path = path(),
                                .name = workspace.freeName(m_resource.name),
                                .licence = m_resource.licence + ". " + m_resource.credit + '.',
                                .options = m_resource.options,
                                .origin = QUrl(m_resource.address).toDisplayString(QUrl::RemoveUserInfo)};
    try {
        ImportResult result = importerOfKind(m_resource.kind).add(workspace, request, progress);
        m_folder.removeRecursively();
        return result;
    } catch (const Failure &failure) {
        throw Failure(failure.message() + '\n' +
                      Tr::tr("The download is kept. To fetch it anew, delete the downloads first."));
    }
}

qint64 ResourceDownload::bytesKept(const PublicResource &resource)
{
    return bytesUnder(downloadFolderOf(resource));
}

bool isContact(const QString &text)
{
    static const QRegularExpression address(R"(\S(@|://)\S+\.\S)");
    return text.contains(address);
}

qint64 discardDownloads()
{
    qint64 freed = 0;
    for (const QFileInfo &folder : downloadsFolder().entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        // On a full disk no claim can be written, and that is when deleting matters most.
        if (QLockFile claim(folder.filePath() + ".lock");
            takeClaim(claim) || claim.error() != QLockFile::LockFailedError) {
            freed += bytesUnder(folder.filePath());
            QDir(folder.filePath()).removeRecursively();
        }
    }
    return freed;
}

qint64 downloadedBytes()
{
    return bytesUnder(downloadsFolder().path());
}

} // namespace semascope
