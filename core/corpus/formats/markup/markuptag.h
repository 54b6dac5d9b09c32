#pragma once

#include "corpusformat.h"

#include <optional>

namespace semascope {

/// A tag in markup that need not be well formed: HTML, vertical text, wiki text.
struct MarkupTag
{
    /// The tag with which \a text begins, if it does.
    static std::optional<MarkupTag> at(std::string_view text);

    /// With their entities decoded.
    Metadata attributes() const;
    /// How far into \a rest, the text after this tag, its closing tag ends. For elements that do not nest.
    std::optional<std::size_t> findEnd(std::string_view rest) const;

    /// From "<" to ">".
    std::string_view source;
    /// In lower case.
    std::string name;
    bool isClosing = false;
    /// As in <br/>.
    bool isEmpty = false;
};

/// Whether \a name is one of the space-separated \a names, which begin and end with a space.
bool isListed(std::string_view name, std::string_view names);

/// Gathers text whose white space means nothing into paragraphs, one to a line.
class ParagraphWriter
{
public:
    void append(std::string_view text);
    void endParagraph() { m_gap = '\n'; }
    /// Drops the space just before, and any that comes next: a word goes on.
    void joinWord();

    bool isAtParagraphEnd() const { return m_gap == '\n'; }
    std::size_t size() const { return m_text.size(); }
    std::string take();

private:
    std::string m_text;
    /// What to write before the next character, if anything.
    char m_gap = 0;
    bool m_isJoining = false;
};

/// Digits and signs as raised characters, so that 10<sup>3</sup> does not become 103. Other text stays.
std::string raised(std::string_view text);

} // namespace semascope
