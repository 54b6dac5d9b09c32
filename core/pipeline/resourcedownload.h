#pragma once

#include "catalogue.h"
#include "importer.h"

#include <QDir>

namespace semascope {

/// The files of one public resource in the user's cache. While it exists, no other thread or program can
/// work on them.
class ResourceDownload
{
public:
    /// Throws a Failure for a web page, or if the same files are being worked on.
    explicit ResourceDownload(PublicResource resource);

    /// Downloads whatever is not there yet, and returns the file, or the folder if there are several.
    /// \a contact goes only to a host that needs one.
    QString fetch(const QString &contact, Progress &progress);
    /// Adds what fetch() brought, and then deletes it. After a failure it stays for another attempt.
    ImportResult addTo(Workspace &workspace, Progress &progress);

    /// What lies on disk of \a resource, whole or not.
    static qint64 bytesKept(const PublicResource &resource);

private:
    QString path() const;
    void fetchList(const QString &contact, Progress &progress);

    PublicResource m_resource;
    QDir m_folder;
    QLockFile m_claim;
};

/// Whether it looks like an email or web address.
bool isContact(const QString &text);

/// Deletes all downloads that are not in use, whatever their language or address, and returns their size.
qint64 discardDownloads();
/// The size of all downloads, whole or not.
qint64 downloadedBytes();

} // namespace semascope
