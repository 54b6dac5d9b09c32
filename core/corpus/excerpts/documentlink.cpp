#include "documentlink.h"

namespace semascope {

QUrl linkOf(const DocumentInfo &document)
{
    const QString title = QString::fromLatin1(QUrl::toPercentEncoding(document.title));
    const QUrl link(document.field(LinkField).trimmed().replace("{title}", title));
    return link.isValid() && (link.scheme() == "https" || link.scheme() == "http") ? link : QUrl();
}

} // namespace semascope
