#include "markuptag.h"

#include "entities.h"
#include "unicode.h"

#include <QRegularExpression>

namespace semascope {
namespace {

bool isAsciiLetter(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

bool isNameByte(char byte)
{
    return isAsciiLetter(byte) || (byte >= '0' && byte <= '9') || byte == '_' || byte == '-' || byte == ':';
}

} // namespace

std::optional<MarkupTag> MarkupTag::at(std::string_view text)
{
    MarkupTag tag{.isClosing = text.starts_with("</")};
    std::size_t end = tag.isClosing ? 2 : 1;
    if (!text.starts_with('<') || end >= text.size() || !isAsciiLetter(text[end]))
        return std::nullopt;
    for (; end < text.size() && isNameByte(text[end]); ++end)
        tag.name += QChar::fromLatin1(text[end]).toLower().toLatin1();

    for (; end < text.size() && text[end] != '>'; ++end) {
        if (text[end] == '<')
            return std::nullopt;
        if ((text[end] == '"' || text[end] == '\'') && text[end - 1] == '=') {
            if (const std::size_t closing = text.find(text[end], end + 1); closing != std::string_view::npos)
                end = closing;
        }
    }
    if (end == text.size())
        return std::nullopt;
    tag.source = text.substr(0, end + 1);
    tag.isEmpty = text[end - 1] == '/';
    return tag;
}

Metadata MarkupTag::attributes() const
{
    static const QRegularExpression attribute(
        R"re(\s([^\s=<>"']++)\s*=\s*(?|"([^"]*)"|'([^']*)'|([^\s>]+)))re");
    Metadata values;
    for (const QRegularExpressionMatch &found : attribute.globalMatch(toQString(source)))
        values.insert(found.captured(1), toQString(decodeEntities(found.captured(2).toStdString())));
    return values;
}

std::optional<std::size_t> MarkupTag::findEnd(std::string_view rest) const
{
    for (std::size_t at = rest.find("</"); at != std::string_view::npos; at = rest.find("</", at + 2)) {
        if (const std::optional<MarkupTag> tag = MarkupTag::at(rest.substr(at)); tag && tag->name == name)
            return at + tag->source.size();
    }
    return std::nullopt;
}

bool isListed(std::string_view name, std::string_view names)
{
    for (std::size_t at = names.find(name, 1); at != std::string_view::npos && !name.empty();
         at = names.find(name, at + 1)) {
        if (names[at - 1] == ' ' && names.substr(at + name.size()).starts_with(' '))
            return true;
    }
    return false;
}

void ParagraphWriter::append(std::string_view text)
{
    for (const char byte : text) {
        if (byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r') {
            m_gap = m_gap == 0 && !m_isJoining ? ' ' : m_gap;
            continue;
        }
        if (m_gap != 0 && !m_text.empty())
            m_text += m_gap;
        m_text += byte;
        m_gap = 0;
        m_isJoining = false;
    }
}

void ParagraphWriter::joinWord()
{
    m_gap = 0;
    m_isJoining = true;
}

std::string ParagraphWriter::take()
{
    return std::exchange(*this, {}).m_text;
}

std::string raised(std::string_view text)
{
    constexpr QStringView Plain = u"0123456789+-−";
    constexpr QStringView Raised = u"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻";
    QString characters = toQString(text);
    for (QChar &character : characters) {
        if (!Plain.contains(character))
            return std::string(text);
        character = Raised[Plain.indexOf(character)];
    }
    return characters.toStdString();
}

} // namespace semascope
