#include "formats.h"
#include "markuptag.h"
#include "prose.h"
#include "teiheader.h"
#include "tokencollector.h"
#include "translate.h"
#include "unicode.h"

namespace semascope {
namespace {

// All in lower case, as element names are compared.
constexpr std::string_view XmlRecords =
    " tei tei.2 bncdoc doc document text article record item entry post review ";
constexpr std::string_view XmlParagraphs =
    " p l ab head item cell u speaker trailer para paragraph li td th h1 h2 h3 ";
constexpr std::string_view XmlBreaks = " div lg sp list table row br ";
constexpr std::string_view XmlInline =
    " s hi emph foreign name rs seg choice corr reg expan app lem add supplied unclear i b em strong span a mw ";
constexpr std::string_view XmlFields =
    " author creator date pubdate year genre category source url link id docno lang language ";
/// What an editor added, struck out or replaced, and what belongs to the page rather than to the text.
constexpr std::string_view XmlLeftOut = " note fw del rdg figdesc desc facsimile standoff ";
constexpr std::string_view XmlReplaced = " sic orig abbr ";

/// TEI, and any other XML by the names that its elements commonly have.
class XmlCorpusReader
{
public:
    XmlCorpusReader(Input &input, ReadContext &context)
        : m_input(input), m_context(context), m_xml(input), m_tokens(input, context),
          m_textElement(context.options.value(option::TextField).toLower().toStdString()),
          m_titleElement(context.options.value(option::TitleField).toLower().toStdString())
    {
    }

    void read()
    {
        using Event = XmlStream::Event;
        for (Event event = m_xml.next(); event != Event::Finished; event = m_xml.next()) {
            if (event == Event::Start)
                startElement(toLower(m_xml.name()));
            else if (event == Event::End)
                endElement();
            else
                readText(m_xml.text().toUtf8().toStdString());
        }
        endDocument();
    }

private:
    struct Element
    {
        std::string name;
        bool isInline = false;
        /// Elements inside running text do not break it, whatever they are called.
        bool holdsText = false;
        bool isWanted = false;
    };

    void startElement(const std::string &name)
    {
        const Element &parent = m_open.back();
        if (readsWhole(name, parent))
            return;

        Element element{name};
        const bool isParagraph = isListed(name, XmlParagraphs);
        element.isInline =
            !isParagraph && !isListed(name, XmlBreaks) && (parent.holdsText || isListed(name, XmlInline));
        element.holdsText = element.isInline || isParagraph;
        element.isWanted = parent.isWanted || name == m_textElement;

        if (m_recordDepth == 0 && !parent.holdsText && parent.name != "list" && isListed(name, XmlRecords)) {
            ++m_records;
            endDocument();
            m_recordDepth = m_xml.depth();
            m_fields = m_xml.attributes();
        } else if (m_xml.depth() == 1) {
            m_fields = m_xml.attributes();
        } else if (name == "s" && element.isWanted) {
            switchToTokens();
            const Metadata attributes = m_xml.attributes();
            m_tokens.beginSentence(attributes.value("id", attributes.value("n")).toStdString());
        } else if (name == "lb" || name == "pb") {
            if (m_xml.attribute("break") == "no")
                m_text.joinWord();
            else if (name == "lb")
                m_text.append(" ");
        }
        if (!element.isInline)
            endParagraph();
        m_open.push_back(std::move(element));
    }

    /// Deals with the elements that are not running text, up to their end tag.
    bool readsWhole(const std::string &name, const Element &parent)
    {
        const bool describesRecord = !parent.holdsText && name != m_textElement && m_xml.depth() > 1 &&
                                     (m_xml.depth() == std::max(m_recordDepth, 1) + 1 ||
                                      isListed(parent.name, " header meta metadata "));
        const bool isTitle = m_titleElement.empty() ? describesRecord && isListed(name, " title headline ")
                                                    : name == m_titleElement;
        if (name == "teiheader") {
            m_fields.insert(readTeiHeader(m_xml));
        } else if ((isTitle || (describesRecord && isListed(name, XmlFields))) &&
                   !m_fields.contains(QString::fromStdString(name))) {
            m_fields.insert(QString::fromStdString(name), m_xml.readText().simplified());
        } else if (name != m_textElement &&
                   (isListed(name, XmlLeftOut) || (parent.name == "choice" && isListed(name, XmlReplaced)))) {
            m_xml.skipElement();
        } else if (parent.isWanted && isListed(name, " w pc c tok token ")) {
            readToken();
        } else {
            return false;
        }
        return true;
    }

    void endElement()
    {
        const Element element = std::move(m_open.back());
        m_open.pop_back();
        if (element.name == "s" && m_hasTokens) {
            switchToTokens();
            m_tokens.endSentence();
        }
        if (!element.isInline)
            endParagraph();
        if (m_xml.depth() < m_recordDepth) {
            endDocument();
            m_recordDepth = 0;
        }
    }

    void readText(const std::string &text)
    {
        if (!m_open.back().isWanted)
            return;
        m_open.back().holdsText = m_open.back().holdsText || !trimmed(text).empty();
        m_text.append(text);
        checkDocumentSize(m_input, m_text.size());
    }

    void readToken()
    {
        switchToTokens();
        const Metadata attributes = m_xml.attributes();
        Word word{.form = m_xml.readText().simplified().toStdString(),
                  .lemma = attributes.value("lemma", attributes.value("hw")).toStdString(),
                  .features = attributes.value("msd", attributes.value("feats")).toStdString()};
        // Later ones are more particular.
        for (const char *name : {"type", "ana", "pos", "tag", "c5", "xpos", "upos"}) {
            if (QString tag = attributes.value(name); !tag.isEmpty())
                setTag(word, tag.remove(0, tag.startsWith('#') ? 1 : 0).toStdString());
        }
        const QString join = attributes.value("join");
        const bool isJoined =
            std::exchange(m_joinsNext, join == "right" || join == "both") || join == "left" || join == "both";
        m_tokens.addWord(std::move(word),
                         isJoined ? TokenCollector::Space::No : TokenCollector::Space::Guess);
    }

    /// Once a document has tokens or sentences of its own, its other text is tokenised too.
    void switchToTokens()
    {
        if (!std::exchange(m_hasTokens, true)) {
            Metadata fields = m_fields;
            const QString title = titleFrom(fields);
            m_tokens.describe(title, fields);
        }
        const bool endsParagraph = m_text.isAtParagraphEnd();
        const std::string text = m_text.take();
        const std::vector<std::string_view> paragraphs = split(text, '\n');
        for (std::size_t index = 0; index < paragraphs.size() && !text.empty(); ++index) {
            m_tokens.addText(paragraphs[index]);
            if (index + 1 < paragraphs.size() || endsParagraph)
                m_tokens.endParagraph();
        }
    }

    void endParagraph()
    {
        if (m_hasTokens) {
            switchToTokens();
            m_tokens.endParagraph();
        } else {
            m_text.endParagraph();
        }
    }

    QString titleFrom(Metadata &fields) const
    {
        const QString title = takeTitle(fields, m_context);
        return title.isEmpty() && m_recordDepth > 1 ? numberedTitle(m_input, m_records) : title;
    }

    void endDocument()
    {
        Metadata fields = std::exchange(m_fields, {});
        const QString title = titleFrom(fields);
        if (m_hasTokens) {
            switchToTokens();
            m_tokens.describe(title, fields);
            m_tokens.endDocument();
            m_hasTokens = false;
            return;
        }
        // Between records there is mostly a word or two about the file.
        std::string text = m_text.take();
        const bool isBetweenRecords = m_recordDepth == 0 && m_records > 0;
        if (isBetweenRecords ? isProse(text) : !text.empty() || m_recordDepth > 1)
            m_context.addDocument({title, fields, std::move(text)});
    }

    Input &m_input;
    ReadContext &m_context;
    XmlStream m_xml;
    TokenCollector m_tokens;
    std::string m_textElement;
    std::string m_titleElement;

    std::vector<Element> m_open{{.isWanted = m_textElement.empty()}};
    /// Of the element that holds the current document; 0 outside one.
    int m_recordDepth = 0;
    qint64 m_records = 0;
    Metadata m_fields;
    ParagraphWriter m_text;
    bool m_hasTokens = false;
    bool m_joinsNext = false;
};

Confidence recogniseXml(const FileSample &sample)
{
    const QString root = rootElement(sample.head);
    if (root.startsWith("TEI") || root == "teiCorpus")
        return Confidence::Certain;
    // A plain text may begin with a word in angle brackets.
    const bool isXml =
        sample.suffix == "xml" || sample.head.starts_with("<?xml") ||
        (!root.isEmpty() && sample.suffix != "txt" && sample.head.find("</") != std::string::npos);
    return isXml ? Confidence::Possible : Confidence::No;
}

} // namespace

CorpusFormat xmlFormat()
{
    return {"xml", Tr::tr("TEI or other XML"), recogniseXml,
            [](Input &input, ReadContext &context) { XmlCorpusReader(input, context).read(); }};
}

} // namespace semascope
