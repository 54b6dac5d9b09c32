#include "html.h"

#include "entities.h"
#include "formats.h"
#include "linereader.h"
#include "markuptag.h"
#include "prose.h"
#include "translate.h"
#include "unicode.h"

#include <QRegularExpression>

namespace semascope {
namespace {

constexpr std::string_view HtmlBlocks =
    " address article blockquote body br caption center dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 "
    "header hr li main ol p pre section summary table td th tr ul ";
constexpr std::string_view HtmlRawText = " script style textarea title ";
constexpr std::string_view HtmlFurniture =
    " aside button dialog footer iframe math nav noscript rp rt select svg template ";
/// Footnote marks and links in Wikipedia's pages; page numbers and the licence in Project Gutenberg's.
constexpr std::string_view FurnitureClasses =
    " reference references mw-editsection navbox pagenum pg-boilerplate ";

/// Pages are rarely well formed, so this builds no tree: it only notes where paragraphs break.
class HtmlScanner
{
public:
    explicit HtmlScanner(std::string_view html) : m_rest(html) {}

    Document scan()
    {
        while (!m_rest.empty()) {
            if (m_rest.starts_with("<!--")) {
                takeThrough("-->");
            } else if (m_rest.starts_with("<!") || m_rest.starts_with("<?")) {
                takeThrough(">");
            } else if (const std::optional<MarkupTag> tag = MarkupTag::at(m_rest)) {
                m_rest.remove_prefix(tag->source.size());
                readTag(*tag);
            } else {
                readText(take(m_rest.find('<', 1)));
            }
        }
        m_document.text = m_main.size() > 0 ? m_main.take() : m_outsideMain.take();
        return std::move(m_document);
    }

private:
    std::string_view take(std::size_t size)
    {
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    void takeThrough(std::string_view end)
    {
        take(m_rest.find(end));
        take(end.size());
    }

    ParagraphWriter &writer() { return m_inMain ? m_main : m_outsideMain; }

    void readText(std::string_view source)
    {
        if (m_skippedDepth > 0)
            return;
        const std::string text = decodeEntities(source);
        if (m_lastTag != "pre") {
            writer().append(m_lastTag == "sup" ? raised(text) : text);
            return;
        }
        const std::string paragraphs = joinHardWraps(text);
        for (const std::string_view line : split(paragraphs, '\n')) {
            writer().endParagraph();
            writer().append(line);
        }
    }

    void readTag(const MarkupTag &tag)
    {
        const bool opens = !tag.isClosing && !tag.isEmpty;
        m_lastTag = opens ? tag.name : std::string();
        if (opens && isListed(tag.name, HtmlRawText)) {
            const std::string_view content = take(tag.findEnd(m_rest).value_or(m_rest.size()));
            if (tag.name == "title" && m_skippedDepth == 0 && m_document.title.isEmpty())
                m_document.title = toQString(decodeEntities(content.substr(0, content.rfind('<'))));
        } else if (m_skippedDepth > 0) {
            m_skippedDepth += tag.name == m_skipped ? int(opens) - int(tag.isClosing) : 0;
        } else if (opens && isFurniture(tag)) {
            m_skipped = tag.name;
            m_skippedDepth = 1;
        } else if (isListed(tag.name, HtmlBlocks)) {
            writer().endParagraph();
            m_inMain = tag.name == "main" ? opens : m_inMain;
        } else if (tag.name == "meta" || tag.name == "html") {
            readMetadata(tag.attributes());
        }
    }

    static bool isFurniture(const MarkupTag &tag)
    {
        if (isListed(tag.name, HtmlFurniture))
            return true;
        // Only elements that are always closed can be skipped without a tree.
        if (!isListed(tag.name, " div ol section span sup table ") ||
            tag.source.find("class") == std::string_view::npos)
            return false;
        return std::ranges::any_of(tag.attributes().value("class").split(' '), [](const QString &name) {
            return isListed(name.toStdString(), FurnitureClasses);
        });
    }

    void readMetadata(const Metadata &attributes)
    {
        static const QMap<QString, QString> fields{
            {"author", "author"}, {"dc.creator", "author"},           {"date", "date"},
            {"dc.date", "date"},  {"article:published_time", "date"}, {"keywords", "keywords"},
            {"og:url", "url"}};
        const QString name = attributes.value("name", attributes.value("property")).toLower();
        if (fields.contains(name))
            m_document.metadata.insert(fields[name], attributes.value("content"));
        else if (attributes.contains("lang"))
            m_document.metadata.insert("language", attributes["lang"]);
    }

    std::string_view m_rest;
    Document m_document;
    ParagraphWriter m_main;
    ParagraphWriter m_outsideMain;
    bool m_inMain = false;
    /// The opening tag right before the current text, if any.
    std::string m_lastTag;
    std::string m_skipped;
    int m_skippedDepth = 0;
};

Confidence recogniseHtml(const FileSample &sample)
{
    return looksLikeHtml(sample.head) || QStringList{"html", "htm", "xhtml"}.contains(sample.suffix)
               ? Confidence::Likely
               : Confidence::No;
}

} // namespace

bool looksLikeHtml(std::string_view head)
{
    static const QRegularExpression opening(R"(^\s*+(?>(<\?.*?>|<!--.*?-->)\s*)*+<(!DOCTYPE\s+html|html)\b)",
                                            QRegularExpression::CaseInsensitiveOption |
                                                QRegularExpression::DotMatchesEverythingOption);
    return toQString(head.substr(0, 4096)).contains(opening);
}

void decodeAsDeclared(Input &input)
{
    static const QRegularExpression declaration(
        R"(<(?:\?xml[^>]*encoding|meta[^>]*charset)\s*=\s*["']?([\w-]+))",
        QRegularExpression::CaseInsensitiveOption);
    const QString declared = declaration.match(toQString(input.peek(4096))).captured(1).toLower();
    // Files that say Latin-1 have curly quotes all the same, and one that could be read this far is not
    // UTF-16.
    input.decodeText(declared == "iso-8859-1"     ? "Windows-1252"
                     : declared.startsWith("utf") ? QString()
                                                  : declared);
}

Document readHtml(Input &input)
{
    decodeAsDeclared(input);
    const std::string html = input.readAll();
    if (!isValidUtf8(html))
        throw Failure::inFile(input.name(), notUtf8Message());
    return HtmlScanner(html).scan();
}

CorpusFormat htmlFormat()
{
    return {"html", "HTML", recogniseHtml, [](Input &input, ReadContext &context) {
                if (Document page = readHtml(input); !page.text.empty())
                    context.addDocument(std::move(page));
            }};
}

} // namespace semascope
