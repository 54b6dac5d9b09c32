#include "manualpages.h"

#include <QRegularExpression>
#include <QResource>

namespace semascope::manual {
namespace {

QString embeddedText(const QString &path)
{
    return QString::fromUtf8(QResource(path).uncompressedData());
}

} // namespace

QList<Page> pages()
{
    static const QRegularExpression row(R"(^\| \[(.+?)\]\(docs/([\w-]+)\.md\))",
                                        QRegularExpression::MultilineOption);
    QList<Page> found;
    for (const QRegularExpressionMatch &match : row.globalMatch(embeddedText(":/manual/README.md"))) {
        const QUrl url = urlOfPage(match.captured(2));
        found.append({match.captured(1), url, embeddedText(':' + url.path())});
    }
    return found;
}

QUrl urlOfPage(const QString &name)
{
    return QUrl(QString("qrc:/manual/docs/%1.md").arg(name));
}

QString anchorOfHeading(const QString &heading)
{
    static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

} // namespace semascope::manual
