#include "formats.h"
#include "translate.h"
#include "wikitext.h"
#include "xmlstream.h"

namespace semascope {
namespace {

struct WikiPage
{
    /// Reads the <page> at which \a xml stands. Of several revisions, the last counts.
    explicit WikiPage(XmlStream &xml) : line(xml.lineNumber())
    {
        const int depth = xml.depth();
        while (xml.depth() >= depth) {
            if (xml.next() != XmlStream::Event::Start)
                continue;
            if (xml.name() == "title")
                title = xml.readText();
            else if (xml.name() == "ns")
                isArticle = xml.readText().trimmed() == "0";
            else if (xml.name() == "redirect")
                isRedirect = true;
            else if (xml.name() == "id" && xml.depth() == depth + 1)
                metadata.insert("id", xml.readText());
            else if (xml.name() == "timestamp")
                metadata.insert("date", xml.readText().section('T', 0, 0));
            else if (xml.name() == "text")
                source = xml.readText();
        }
        isRedirect = isRedirect || source.startsWith("#REDIRECT", Qt::CaseInsensitive);
    }

    qint64 line;
    QString title;
    Metadata metadata;
    QString source;
    bool isArticle = true;
    bool isRedirect = false;
};

void readMediaWiki(Input &input, ReadContext &context)
{
    // Every wiki knows these names besides its own for files (6) and categories (14).
    QStringList namespaces{"file", "image", "category"};
    for (XmlStream xml(input); xml.nextElement();) {
        if (xml.name() == "namespace" && QStringList{"6", "14"}.contains(xml.attribute("key")))
            namespaces << xml.readText().toLower();
        if (xml.name() != "page")
            continue;

        const WikiPage page(xml);
        const auto skip = [&](const QString &cause) {
            context.skipped.add(Failure::atLine(input.name(), page.line, cause));
        };
        if (page.isRedirect || !page.isArticle) {
            skip((page.isRedirect ? Tr::tr("“%1” is a redirect.") : Tr::tr("“%1” is not an article."))
                     .arg(page.title));
            continue;
        }
        Document article{page.title, page.metadata};
        try {
            article.text = renderWikiText(page.source.toStdString(), namespaces);
        } catch (const Failure &failure) {
            // One broken page should not cost the millions around it.
            skip(failure.message());
            continue;
        }
        context.addDocument(std::move(article));
    }
}

Confidence recogniseMediaWiki(const FileSample &sample)
{
    return rootElement(sample.head) == "mediawiki" ? Confidence::Certain : Confidence::No;
}

} // namespace

CorpusFormat mediaWikiFormat()
{
    return {"mediawiki", Tr::tr("MediaWiki dump"), recogniseMediaWiki, readMediaWiki};
}

} // namespace semascope
