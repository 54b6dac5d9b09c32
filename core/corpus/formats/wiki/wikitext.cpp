#include "wikitext.h"

#include "entities.h"
#include "formats.h"
#include "markuptag.h"
#include "translate.h"
#include "unicode.h"
#include "wikitemplates.h"

#include <QRegularExpression>

#include <set>

namespace semascope {
namespace {

constexpr std::string_view WikiLeftOut =
    " ref references math chem ce gallery timeline imagemap score graph hiero source syntaxhighlight table includeonly templatestyles mapframe ";
constexpr std::string_view WikiBreaks = " blockquote br center dd div dl dt hr li ol p poem pre ul ";
constexpr std::string_view WikiInline =
    " abbr b big cite code del em font i ins kbd noinclude nowiki onlyinclude q s section small span strike strong sub sup tt u var wbr ";

std::string renderWikiLink(std::string_view link, const QStringList &namespaces)
{
    const std::size_t bar = link.find('|');
    const std::string_view target = trimmed(link.substr(0, bar));
    if (const std::size_t colon = target.find(':'); colon != std::string_view::npos && colon > 0) {
        // The same page in another language has that language's code in front, and no label.
        const QString prefix = toQString(trimmed(target.substr(0, colon)));
        if (namespaces.contains(prefix.toLower()) ||
            (bar == std::string_view::npos && prefix.isLower() && !prefix.contains(' ')))
            return {};
    }
    const std::string_view label = bar == std::string_view::npos ? std::string_view() : link.substr(bar + 1);
    return std::string(label.empty() ? target.substr(target.starts_with(':') ? 1 : 0) : label);
}

bool hasOpenBracket(std::string_view text)
{
    const std::size_t last = text.find_last_of("[]");
    return last != std::string_view::npos && text[last] == '[';
}

/// Replaces templates and links by what they show, the innermost first.
std::string expandWikiBrackets(std::string_view source, const QStringList &namespaces)
{
    struct Opening
    {
        char closer;
        std::size_t position;
    };
    std::vector<Opening> open;
    std::string text;
    for (std::size_t at = 0; at < source.size(); ++at) {
        const char byte = source[at];
        const bool isDoubled = at + 1 < source.size() && source[at + 1] == byte;
        if (isDoubled && (byte == '{' || byte == '[')) {
            open.push_back({byte == '{' ? '}' : ']', text.size()});
            if (open.size() > MaxNesting)
                throw Failure(Tr::tr("Templates may be nested 256 deep at most."));
            ++at;
        } else if (isDoubled && (byte == '}' || byte == ']')) {
            // In "]]]" the first bracket may close an external link inside a caption.
            const auto opening = std::ranges::find(open.rbegin(), open.rend(), byte, &Opening::closer);
            if (opening != open.rend()) {
                const std::string_view content = std::string_view(text).substr(opening->position);
                if (source.substr(at).starts_with("]]]") && hasOpenBracket(content)) {
                    text += byte;
                    continue;
                }
                text.replace(opening->position, content.size(),
                             byte == '}' ? renderWikiTemplate(content) : renderWikiLink(content, namespaces));
                open.erase(std::prev(opening.base()), open.end());
            }
            ++at;
        } else {
            text += byte;
        }
    }
    return text;
}

/// Takes out emphasis, addresses, and the brackets that templates have left empty.
std::string cleanWikiLine(std::string_view line)
{
    static const QRegularExpression externalLink(R"(\[(?:https?:|ftp:)?//[^\s\[\]]*+ ?([^\[\]]*+)\])");
    static const QRegularExpression residue(
        R"('''''|'''|''|__[A-Z]+__| ?\((?:[\s,;:]|&nbsp;|'')*+\)|(?<=\()[\s,;]++|(?<![\s,;])[\s,;]++(?=\))| (?=[,;]|\.(?: |$)))");
    QString text = toQString(line);
    if (text.contains("//"))
        text.replace(externalLink, "\\1");
    return decodeEntities(text.remove(residue).toStdString());
}

bool isAppendixHeading(std::string_view heading)
{
    static const std::set<std::string> headings{
        "see also",       "references",   "notes",           "footnotes",      "citations",
        "sources",        "bibliography", "further reading", "external links", "notes and references",
        "other websites", "related pages"};
    return headings.contains(toLower(heading));
}

std::string_view withoutLeading(std::string_view text, std::string_view characters)
{
    return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

std::string layOutWikiLines(std::string_view source)
{
    ParagraphWriter text;
    int openTables = 0;
    std::size_t appendixLevel = 0;
    for (const std::string_view untrimmed : split(source, '\n')) {
        const std::string_view line = trimmed(untrimmed);
        std::string_view content = withoutLeading(line, "*#:; ");
        if (line.starts_with('=') && line.ends_with('=')) {
            content = withoutLeading(line, "=");
            const std::size_t level = line.size() - content.size();
            content = trimmed(content.substr(0, content.find_last_not_of('=') + 1));
            if (appendixLevel == 0 || level <= appendixLevel)
                appendixLevel = isAppendixHeading(content) ? level : 0;
            // A table may have been closed by a template.
            openTables = 0;
        }
        openTables += content.starts_with("{|") ? 1 : 0;
        const bool isLeftOut = openTables > 0 || appendixLevel > 0 || line.starts_with('|') ||
                               line.starts_with('!') || line.starts_with("----");
        openTables -= openTables > 0 && line.starts_with("|}") ? 1 : 0;

        const bool standsAlone = isLeftOut || line.empty() || content.size() != line.size();
        if (standsAlone)
            text.endParagraph();
        if (!isLeftOut && !content.empty())
            text.append(cleanWikiLine(content) + ' ');
        if (standsAlone)
            text.endParagraph();
    }
    return text.take();
}

} // namespace

std::string withoutWikiTags(std::string_view source)
{
    std::string text;
    std::set<std::string> neverClosed;
    for (std::size_t at = source.find('<'); at != std::string_view::npos; at = source.find('<')) {
        text += source.substr(0, at);
        source.remove_prefix(at);
        if (source.starts_with("<!--")) {
            source.remove_prefix(std::min(source.find("-->"), source.size() - 3) + 3);
            continue;
        }
        const std::optional<MarkupTag> tag = MarkupTag::at(source);
        const bool isLeftOut = tag && isListed(tag->name, WikiLeftOut);
        if (!tag || !(isLeftOut || isListed(tag->name, WikiBreaks) || isListed(tag->name, WikiInline))) {
            text += '<';
            source.remove_prefix(1);
            continue;
        }

        source.remove_prefix(tag->source.size());
        const bool opens = !tag->isClosing && !tag->isEmpty;
        if (isLeftOut && opens && !neverClosed.contains(tag->name)) {
            const std::optional<std::size_t> end = tag->findEnd(source);
            source.remove_prefix(end.value_or(0));
            if (!end)
                neverClosed.insert(tag->name);
        } else if (tag->name == "sup" && opens) {
            const std::string_view exponent = source.substr(0, source.find('<'));
            text += exponent.size() < 16 ? raised(decodeEntities(exponent)) : exponent;
            source.remove_prefix(exponent.size());
        } else if (isListed(tag->name, WikiBreaks)) {
            text += tag->name == "br" ? " " : "\n\n";
        }
    }
    return text += source;
}

std::string renderWikiText(std::string_view source, const QStringList &namespaces)
{
    return layOutWikiLines(expandWikiBrackets(withoutWikiTags(source), namespaces));
}

} // namespace semascope
