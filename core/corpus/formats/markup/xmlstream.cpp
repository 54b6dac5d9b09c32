#include "xmlstream.h"

#include "entities.h"
#include "formats.h"
#include "html.h"
#include "translate.h"
#include "unicode.h"

#include <QRegularExpression>

namespace semascope {
namespace {

/// Of those that a document type declares.
std::size_t longestEntity(const QXmlStreamReader &reader)
{
    qsizetype longest = 0;
    for (const QXmlStreamEntityDeclaration &entity : reader.entityDeclarations()) {
        const QStringView value = entity.value();
        longest =
            std::max<qsizetype>(longest, value.contains('&') ? reader.entityExpansionLimit() : value.size());
    }
    return std::size_t(longest);
}

} // namespace

/// The input, between an opening and a closing tag if it is to be wrapped.
class XmlStream::Device : public QIODevice
{
public:
    Device(Input &input, std::string opening, std::string closing)
        : m_input(input), m_pending(std::move(opening)), m_closing(std::move(closing))
    {
        QIODevice::open(ReadOnly | Unbuffered);
    }

    bool isSequential() const override { return true; }

    /// What reading threw, which must not unwind through Qt.
    std::exception_ptr error;
    /// Qt gathers a text or comment whole before it says anything, so the limit is kept here.
    std::size_t bytesSinceEvent = 0;
    /// What one reference to an entity of the file's own may stand for.
    std::size_t entityBytes = 0;

protected:
    qint64 readData(char *data, qint64 capacity) override
    {
        try {
            if (m_pending.empty() && m_input.atEnd())
                m_pending = std::exchange(m_closing, {});
            const std::size_t size = m_pending.empty() ? m_input.read(data, std::size_t(capacity))
                                                       : m_pending.copy(data, std::size_t(capacity));
            m_pending.erase(0, size);
            const std::string_view bytes(data, size);
            bytesSinceEvent += size + entityBytes * std::size_t(std::ranges::count(bytes, '&'));
            checkDocumentSize(m_input, bytesSinceEvent);
            countAttributes(bytes);
            return qint64(size);
        } catch (...) {
            error = std::current_exception();
            return -1;
        }
    }

    qint64 writeData(const char *, qint64) override { return -1; }

private:
    /// Qt compares each attribute of a tag with all the others. Only a tag that outlasts a read can have
    /// many.
    void countAttributes(std::string_view bytes)
    {
        constexpr std::ptrdiff_t MostAttributes = 5000;
        if (const std::size_t bracket = bytes.find_last_of("<>"); bracket != std::string_view::npos) {
            bytes.remove_prefix(bracket);
            m_isInTag = bytes.starts_with('<') && !bytes.starts_with("<!");
            m_attributes = 0;
        }
        m_attributes += m_isInTag ? std::ranges::count(bytes, '=') : 0;
        if (m_attributes > MostAttributes)
            throw Failure::inFile(m_input.name(), Tr::tr("An XML tag may have 5,000 attributes at most."));
    }

    Input &m_input;
    bool m_isInTag = false;
    std::ptrdiff_t m_attributes = 0;
    std::string m_pending;
    std::string m_closing;
};

/// Corpora use HTML's entities, declared in a DTD that is not at hand and is never fetched.
class XmlStream::Entities : public QXmlStreamEntityResolver
{
public:
    QString resolveUndeclaredEntity(const QString &name) override
    {
        const QString character = entityCharacter(name);
        return character.isEmpty() ? "&amp;" + name + ';' : character;
    }
};

XmlStream::XmlStream(Input &input) : m_input(input), m_entities(std::make_unique<Entities>())
{
    // The text is UTF-8 from here on, whatever its declaration says.
    decodeAsDeclared(input);
    const std::string_view head = input.peek(SampleSize);
    const bool hasDoctype = head.find("<!DOCTYPE") != std::string_view::npos;
    const bool isDeclared = trimmed(head).starts_with("<?xml ") && head.find("?>") != std::string_view::npos;
    const std::string_view declaration = head.substr(0, isDeclared ? head.find("?>") + 2 : 0);
    const std::string lineEnds(std::size_t(std::ranges::count(declaration, '\n')), '\n');
    input.skip(declaration.size());

    m_device = std::make_unique<Device>(input, hasDoctype ? lineEnds : "<file>" + lineEnds,
                                        hasDoctype ? "" : "</file>");
    m_depth = hasDoctype ? 0 : -1;
    m_reader.setDevice(m_device.get());
    m_reader.setNamespaceProcessing(false);
    m_reader.setEntityResolver(m_entities.get());
}

XmlStream::~XmlStream() = default;

XmlStream::Event XmlStream::next()
{
    while (!m_reader.atEnd()) {
        m_device->bytesSinceEvent = 0;
        const QXmlStreamReader::TokenType token = m_reader.readNext();
        if (token == QXmlStreamReader::Characters)
            return Event::Text;
        if (token == QXmlStreamReader::DTD)
            m_device->entityBytes = longestEntity(m_reader);
        if (token != QXmlStreamReader::StartElement && token != QXmlStreamReader::EndElement)
            continue;

        const QStringView qualified = m_reader.qualifiedName();
        m_name = qualified.mid(qualified.indexOf(':') + 1).toUtf8().toStdString();
        if (m_reader.isStartElement() && ++m_depth > MaxNesting)
            throw Failure::atLine(m_input.name(), lineNumber(),
                                  Tr::tr("XML may be nested 256 deep at most."));
        if (m_reader.isStartElement() ? m_depth > 0 : m_depth-- > 0)
            return m_reader.isStartElement() ? Event::Start : Event::End;
    }
    if (m_reader.hasError() || m_device->error)
        fail();
    return Event::Finished;
}

void XmlStream::fail() const
{
    if (m_device->error)
        std::rethrow_exception(m_device->error);
    throw Failure::atLine(
        m_input.name(), lineNumber(),
        Tr::tr("The XML is not well formed: %1 The file may be cut short, or need its encoding named.")
            .arg(m_reader.errorString()));
}

bool XmlStream::nextElement()
{
    Event event = next();
    while (event != Event::Start && event != Event::Finished)
        event = next();
    return event == Event::Start;
}

QString XmlStream::attribute(const char *name) const
{
    return m_reader.attributes().value(QLatin1String(name)).toString();
}

Metadata XmlStream::attributes() const
{
    Metadata values;
    for (const QXmlStreamAttribute &attribute : m_reader.attributes()) {
        const QString name = attribute.qualifiedName().toString();
        if (!name.startsWith("xmlns") && !name.startsWith("xsi:"))
            values.insert(name.section(':', -1), attribute.value().toString());
    }
    return values;
}

QString XmlStream::readText()
{
    QString content;
    for (const int outside = m_depth - 1; m_depth > outside;) {
        if (next() == Event::Text)
            content += text();
        checkDocumentSize(m_input, std::size_t(content.size()));
    }
    return content;
}

void XmlStream::skipElement()
{
    for (const int outside = m_depth - 1; m_depth > outside;)
        next();
}

QString rootElement(std::string_view head)
{
    static const QRegularExpression root(
        R"(^\s*+(?>(?:<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>)\s*)*+<(?:\w+:)?([A-Za-z_][\w.-]*)[\s>/])",
        QRegularExpression::DotMatchesEverythingOption);
    return trimmed(head).starts_with('<') ? root.match(toQString(head)).captured(1) : QString();
}

} // namespace semascope
