#include "partialfile.h"

#include "table.h"
#include "translate.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLocale>
#include <QStorageInfo>

namespace semascope {

PartialFile::PartialFile(const Download &wanted) : m_wanted(wanted), m_file(wanted.path + ".part")
{
    QFileInfo(m_file).dir().mkpath(".");
    if (!m_file.open(QIODevice::ReadWrite | QIODevice::Append | QIODevice::Unbuffered))
        throw Failure::inFile(m_file.fileName(), m_file.errorString());

    QFile note(notePath());
    const QByteArrayList lines =
        note.open(QIODevice::ReadOnly) ? note.readAll().split('\n') : QByteArrayList();
    note.close();
    if (lines.value(0) == wanted.url.toEncoded(QUrl::RemoveUserInfo))
        m_version = lines.value(1);
    else
        startOver();
}

PartialFile::~PartialFile()
{
    if (!m_file.isOpen() || resumePoint() == 0) {
        m_file.remove();
        QFile::remove(notePath());
    }
}

qint64 PartialFile::resumePoint() const
{
    return m_version.isEmpty() && m_wanted.sha256.isEmpty() ? 0 : size();
}

void PartialFile::startOver(const QByteArray &version)
{
    if (size() > 0 && !m_file.resize(0))
        throw Failure::inFile(m_file.fileName(), m_file.errorString());
    m_version = version;
    saveFile(notePath(), m_wanted.url.toEncoded(QUrl::RemoveUserInfo) + '\n' + version);
}

void PartialFile::requireRoom(qint64 bytes) const
{
    const qint64 room = QStorageInfo(QFileInfo(m_file).path()).bytesAvailable();
    if (room < 0 || room >= bytes)
        return;
    const auto text = [](qint64 size) {
        return QLocale().formattedDataSize(size, 1, QLocale::DataSizeSIFormat);
    };
    throw Failure::inFile(
        m_wanted.path,
        Tr::tr("The download needs another %1, but the disk has only %2 free. Make room and try again.")
            .arg(text(bytes), text(room)));
}

void PartialFile::append(const QByteArray &bytes)
{
    if (m_file.write(bytes) != bytes.size()) {
        throw Failure::inFile(
            m_wanted.path,
            Tr::tr("The download could not be saved (%1). If the disk is full, make room and try again.")
                .arg(m_file.errorString()));
    }
}

QByteArray PartialFile::checksum(Progress &progress)
{
    constexpr qint64 BlockBytes = 1 << 20;
    progress.beginStage(Tr::tr("Checking %1").arg(QFileInfo(m_wanted.path).fileName()));
    QCryptographicHash hash(QCryptographicHash::Sha256);
    m_file.seek(0);
    for (QByteArray block; !(block = m_file.read(BlockBytes)).isEmpty();) {
        hash.addData(block);
        progress.report(m_file.pos(), size());
    }
    return hash.result().toHex();
}

void PartialFile::commit(Progress &progress)
{
    if (!m_wanted.sha256.isEmpty() && checksum(progress) != m_wanted.sha256.toLower()) {
        startOver();
        throw Failure(
            Tr::tr("What came from %1 does not have the expected checksum, so it was deleted. Try again. "
                   "If it happens again, the file has been changed.")
                .arg(m_wanted.url.toDisplayString()));
    }
    m_file.close();
    QFile::remove(m_wanted.path);
    if (!QFile::rename(m_file.fileName(), m_wanted.path))
        throw Failure::inFile(m_wanted.path, Tr::tr("The file could not be replaced."));
}

} // namespace semascope
