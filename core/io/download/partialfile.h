#pragma once

#include "download.h"

#include <QFile>

namespace semascope {

/// The bytes of a download so far, and a note of which version of which file they are from.
class PartialFile
{
public:
    /// Takes up what an earlier run left, if that is from the same address.
    explicit PartialFile(const Download &wanted);
    Q_DISABLE_COPY_MOVE(PartialFile)
    /// Leaves nothing behind unless there is something to go on from.
    ~PartialFile();

    /// Where to go on. It is 0 if nothing could tell whether the host's file has changed meanwhile.
    qint64 resumePoint() const;
    /// The ETag or date that the host gave for these bytes.
    const QByteArray &version() const { return m_version; }
    qint64 size() const { return m_file.size(); }

    void startOver(const QByteArray &version = {});
    /// Throws a Failure if the disk has no room for \a bytes more.
    void requireRoom(qint64 bytes) const;
    void append(const QByteArray &bytes);
    /// Checks the checksum, and gives the file its name.
    void commit(Progress &progress);

private:
    QByteArray checksum(Progress &progress);
    QString notePath() const { return m_file.fileName() + ".source"; }

    const Download &m_wanted;
    QFile m_file;
    QByteArray m_version;
};

} // namespace semascope
