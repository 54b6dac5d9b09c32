#pragma once

#include "progress.h"

#include <QUrl>

#include <chrono>

namespace semascope {

struct Download
{
    QUrl url;
    /// Where the file goes. It appears there only once it is whole.
    QString path;
    /// For the progress bar. Empty for the file's name.
    QString title;
    /// In hexadecimal. Empty if it is not known.
    QByteArray sha256;
    /// An email or web address, for a host that wants to know who is asking. Empty for projectHomepage().
    QString contact;

    /// Before trying again. It doubles with each attempt that gains nothing.
    std::chrono::milliseconds pause = std::chrono::seconds(1);
    /// How long the host may stay silent.
    std::chrono::milliseconds patience = std::chrono::seconds(60);
};

/// Fetches one file over HTTP or HTTPS, through the system's proxy, and blocks until it is there. What a
/// failed or cancelled call has fetched is kept beside the path, and the next call goes on from there. A host
/// gets one connection at a time, from all the user's threads and programs together.
void download(const Download &wanted, Progress &progress);

/// The folder \a name in the user's cache, or in the one that the variable SEMASCOPE_CACHE names.
QString cacheFolder(const QString &name);

/// Empty unless the build names one.
QString projectHomepage();

} // namespace semascope
