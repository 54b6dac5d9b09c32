#include "prose.h"

#include "formats.h"
#include "unicode.h"
#include "unspacedscript.h"

#include <QRegularExpression>

namespace semascope {
namespace {

constexpr qsizetype NarrowestWrap = 20;
constexpr qsizetype WidestWrap = 132;

bool isUnspacedText(QChar character)
{
    return isUnspacedScript(character.script()) || character == u'，';
}

struct TextLine
{
    explicit TextLine(std::string_view line)
        : content(trimmed(line)), text(toQString(content)),
          indent(content.empty() ? 0 : content.data() - line.data())
    {
    }

    qsizetype width() const { return indent + text.size(); }

    bool endsSentence() const
    {
        QStringView rest = text;
        while (rest.size() > 1 && QStringView(u"\"'”’»)]_").contains(rest.back()))
            rest.chop(1);
        return !rest.isEmpty() && QStringView(u".!?:…。！？").contains(rest.back());
    }

    bool startsInMidSentence() const { return text.front().isLetter() && !text.front().isUpper(); }

    bool isListItem() const
    {
        static const QRegularExpression marker(R"(^([-*•#]+|\d\d?[.)])\s)");
        return !text.front().isLetter() && text.contains(marker);
    }

    /// Whether the first word of \a next would have come near the margin on this line.
    bool isFull(const TextLine &next, qsizetype margin) const
    {
        return (width() + 1 + std::max<qsizetype>(next.text.indexOf(' '), 0)) * 4 >= margin * 3;
    }

    std::string_view content;
    QString text;
    qsizetype indent;
};

/// The width at which the lines were wrapped, if they were.
std::optional<qsizetype> findMargin(const std::vector<TextLine> &lines)
{
    std::vector<qsizetype> widths;
    for (const TextLine &line : lines) {
        if (!line.text.isEmpty())
            widths.push_back(line.width());
    }
    if (widths.size() < 2 || std::ranges::none_of(lines, &TextLine::endsSentence))
        return std::nullopt;
    // A stray long line does not set the margin.
    const std::size_t strays = widths.size() < 4 ? 0 : 1 + widths.size() / 20;
    const auto nearlyWidest = widths.end() - 1 - std::ptrdiff_t(strays);
    std::ranges::nth_element(widths, nearlyWidest);
    const qsizetype margin = *nearlyWidest;

    // A break after a short line that ends its sentence is a paragraph's end, and says nothing either way.
    std::size_t breaks = 0;
    std::size_t wraps = 0;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        const TextLine &line = lines[index - 1];
        if (line.text.isEmpty() || lines[index].text.isEmpty())
            continue;
        const bool isFull = line.isFull(lines[index], margin);
        breaks += isFull || !line.endsSentence() ? 1 : 0;
        wraps += isFull && !line.endsSentence() && lines[index].startsInMidSentence() ? 1 : 0;
    }
    if (margin < NarrowestWrap || margin > WidestWrap || wraps == 0 || wraps * 4 < breaks)
        return std::nullopt;
    return margin;
}

bool continuesParagraph(const TextLine &line, const TextLine &next, qsizetype margin)
{
    if (line.text.isEmpty() || next.isListItem())
        return false;
    if (line.endsSentence())
        return next.text.front().isLower() || (line.isFull(next, margin) && next.indent <= line.indent);
    return line.isFull(next, margin) || next.startsInMidSentence() || line.text.endsWith(',');
}

bool joinsWithoutSpace(const TextLine &line, const TextLine &next)
{
    const bool endsInHyphen =
        line.text.size() > 1 && line.text.back() == '-' && line.text[line.text.size() - 2] != ' ';
    return endsInHyphen || (isUnspacedText(line.text.back()) && isUnspacedText(next.text.front()));
}

std::string joinStretch(std::string text)
{
    // Most text has long lines, and is let through without being decoded.
    const std::vector<std::string_view> pieces = split(text, '\n');
    const auto isLong = [](std::string_view line) { return line.size() > 2 * WidestWrap; };
    if (std::size_t(std::ranges::count_if(pieces, isLong)) * 20 > pieces.size())
        return text;

    const std::vector<TextLine> lines(pieces.begin(), pieces.end());
    const std::optional<qsizetype> margin = findMargin(lines);
    if (!margin)
        return text;

    std::string joined(lines.front().content);
    for (std::size_t index = 1; index < lines.size(); ++index) {
        const TextLine &line = lines[index];
        if (line.text.isEmpty())
            continue;
        if (!continuesParagraph(lines[index - 1], line, *margin))
            joined += '\n';
        else if (!joinsWithoutSpace(lines[index - 1], line))
            joined += ' ';
        joined += line.content;
    }
    return joined;
}

} // namespace

std::string joinHardWraps(std::string text)
{
    // Looking at a line takes many times its memory.
    constexpr std::ptrdiff_t StretchLines = 1 << 20;
    if (std::ranges::count(text, '\n') <= StretchLines)
        return joinStretch(std::move(text));
    std::string joined;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end) {
        for (std::ptrdiff_t line = 0; line < StretchLines && end < text.size(); ++line)
            end = std::min(text.find('\n', end), text.size() - 1) + 1;
        if (!joined.empty() && !joined.ends_with('\n'))
            joined += '\n';
        joined += joinStretch(text.substr(begin, end - begin));
    }
    return joined;
}

std::string withoutFootnoteMarks(std::string text)
{
    static const QRegularExpression afterPunctuation(R"([.,;]\[\d{1,3}\])");
    static const QRegularExpression mark(R"((?<=\S)\[(\d{1,3}|[a-z]|(note|nb) \d+|[a-z ]+ needed)\])");
    constexpr int FewestMarks = 3;
    if (std::ranges::count(text, '[') < FewestMarks)
        return text;
    QString decoded = toQString(text);
    // Not QString::count(), which checks the whole text anew for every match.
    int marks = 0;
    for (auto found = afterPunctuation.globalMatch(decoded); marks < FewestMarks && found.hasNext();
         found.next())
        ++marks;
    return marks < FewestMarks ? text : decoded.remove(mark).toStdString();
}

std::string asParagraphs(std::string text, const ReadContext &context)
{
    if (text.find('\r') != std::string::npos)
        text = QByteArray::fromStdString(text).replace("\r\n", "\n").replace('\r', '\n').toStdString();
    return context.options.value(option::Verbatim).isEmpty() ? joinHardWraps(std::move(text)) : text;
}

bool isProse(std::string_view text)
{
    constexpr qsizetype FewestWords = 5;
    const QString start = toQString(text.substr(0, 400)).simplified();
    const auto letters = std::ranges::count_if(start, [](QChar character) { return character.isLetter(); });
    const QStringList words = start.split(' ');
    const auto isPlainWord = [](const QString &word) {
        return !word.isEmpty() && word.front().isLetter() && !word.front().isUpper();
    };
    // Titles and lists of names are mostly capitalised.
    return words.size() + std::ranges::count_if(start, isUnspacedText) / 2 >= FewestWords &&
           letters * 2 > start.size() && std::ranges::count_if(words, isPlainWord) * 5 >= words.size() * 2;
}

const std::vector<std::string> &textFieldNames()
{
    static const std::vector<std::string> names{"text",  "full text", "fulltext",   "content",  "contents",
                                                "body",  "article",   "transcript", "sentence", "utterance",
                                                "tweet", "review",    "message",    "abstract"};
    return names;
}

const std::vector<std::string> &titleFieldNames()
{
    static const std::vector<std::string> names{"title",       "headline", "name", "doc id",
                                                "document id", "filename", "id"};
    return names;
}

} // namespace semascope
