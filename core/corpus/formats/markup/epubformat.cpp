#include "filetree.h"
#include "formats.h"
#include "html.h"
#include "translate.h"
#include "xmlstream.h"

#include <QDir>
#include <QUrl>

namespace semascope {
namespace {

/// The parts of a book come in any order, so those that can hold text are kept until its contents are known.
class EpubParts
{
public:
    explicit EpubParts(Input &book) : m_name(book.name())
    {
        std::size_t bytes = 0;
        forEachEntry(book, [&](Input &part) {
            if (!FileSample::take(part).isBinary()) {
                const std::string content = part.readAll();
                checkDocumentSize(book, bytes += content.size());
                m_parts.insert(part.name().mid(m_name.size() + 1), QByteArray::fromStdString(content));
            }
            return true;
        });
    }

    Input open(const QString &path) const
    {
        if (m_parts.contains(path))
            return Input::fromBytes(m_name + '/' + path, m_parts[path]);
        throw Failure::inFile(m_name,
                              m_parts.contains("META-INF/encryption.xml")
                                  ? Tr::tr("The book is copy-protected, so its text cannot be read.")
                                  : Tr::tr("The book lacks its part “%1”. It may be cut short.").arg(path));
    }

private:
    QString m_name;
    QHash<QString, QByteArray> m_parts;
};

QString findPackage(const EpubParts &parts)
{
    Input container = parts.open("META-INF/container.xml");
    for (XmlStream xml(container); xml.nextElement();) {
        if (xml.name() == "rootfile")
            return xml.attribute("full-path");
    }
    throw Failure::inFile(container.name(), Tr::tr("The book has no list of its parts."));
}

void readEpub(Input &input, ReadContext &context)
{
    static const QMap<std::string, QString> fields{{"title", "title"},
                                                   {"creator", "author"},
                                                   {"date", "date"},
                                                   {"language", "language"},
                                                   {"publisher", "publisher"}};
    if (!isArchive(input))
        throw Failure::inFile(input.name(), Tr::tr("This is not an EPUB book."));
    const EpubParts parts(input);
    const QString packagePath = findPackage(parts);
    const QString folder = packagePath.left(packagePath.lastIndexOf('/') + 1);

    Document book;
    QHash<QString, QString> chapters;
    QStringList readingOrder;
    Input package = parts.open(packagePath);
    for (XmlStream xml(package); xml.nextElement();) {
        if (xml.name() == "item" && xml.attribute("media-type").contains("html") &&
            !xml.attribute("properties").contains("nav"))
            chapters.insert(
                xml.attribute("id"),
                QDir::cleanPath(folder + QUrl::fromPercentEncoding(xml.attribute("href").toUtf8())));
        else if (xml.name() == "itemref" && xml.attribute("linear") != "no")
            readingOrder << xml.attribute("idref");
        else if (const QString field = fields.value(xml.name());
                 !field.isEmpty() && !book.metadata.contains(field))
            book.metadata.insert(field, xml.readText().simplified());
    }

    for (const QString &id : std::as_const(readingOrder)) {
        if (!chapters.contains(id))
            continue;
        Input chapter = parts.open(chapters.take(id));
        if (const std::string text = readHtml(chapter).text; !text.empty())
            book.text += text + '\n';
    }
    book.title = book.metadata.take("title");
    if (!book.text.empty())
        context.addDocument(std::move(book));
}

} // namespace

CorpusFormat epubFormat()
{
    return {"epub", "EPUB",
            [](const FileSample &sample) {
                return sample.suffix == "epub" ? Confidence::Certain : Confidence::No;
            },
            readEpub};
}

} // namespace semascope
