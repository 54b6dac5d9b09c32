#include "patternset.h"

#include "input.h"
#include "translate.h"
#include "unicode.h"

#include <QRegularExpression>

#include <algorithm>

namespace semascope::taxonomy {
namespace {

constexpr auto PatternsSetting = "taxonomy/patterns";
/// Matching tries both ways at each optional part, so a pattern must be short.
constexpr qsizetype MaxPatternParts = 16;
/// The most words that a term inside a pattern is taken to have.
constexpr std::size_t MaxCueGap = 6;

using PartType = PatternPart::Type;
using WordClasses = QHash<QString, WordClass>;

bool equalsLowerCase(std::string_view word, std::string_view lowerCase)
{
    return std::ranges::equal(word, lowerCase, {},
                              [](char byte) { return byte >= 'A' && byte <= 'Z' ? char(byte + 32) : byte; });
}

WordClass parseWordClass(const QString &text)
{
    WordClass result;
    for (const QString &word : text.split('|', Qt::SkipEmptyParts)) {
        result.words.push_back(word.trimmed().toLower().toStdString());
        // Only ASCII is folded when comparing, so a capital outside it is listed as a word of its own.
        if (const QString lower = toQString(result.words.back());
            !lower.isEmpty() && lower[0].unicode() > 127)
            result.words.push_back((lower.left(1).toUpper() + lower.mid(1)).toStdString());
    }
    return result;
}

PatternPart parsePart(QString text, const WordClasses &classes)
{
    static const QHash<QString, PartType> terms{{"X", PartType::Hyponym},
                                                {"X...", PartType::HyponymList},
                                                {"SUBJECT", PartType::Subject},
                                                {"Y", PartType::Hypernym}};
    static const QRegularExpression className("^[A-Z]{2,}$");
    PatternPart part{.isOptional = text.startsWith('[') && text.endsWith(']')};
    if (part.isOptional)
        text = text.mid(1, text.size() - 2);

    if (terms.contains(text) && !part.isOptional) {
        part.type = terms[text];
    } else if (classes.contains(text)) {
        part.words = classes[text];
    } else if (text.startsWith('<') && text.endsWith('>')) {
        part.type = PartType::Tag;
        part.words = parseWordClass(text.mid(1, text.size() - 2));
    } else if (text.isEmpty() || terms.contains(text) || text.contains(className) || text.contains('[') ||
               text.contains(']')) {
        throw Failure(Tr::tr("“%1” is neither a word, a class defined above, nor a term that must be there.")
                          .arg(text));
    } else {
        part.words = parseWordClass(text);
    }
    return part;
}

Pattern parsePattern(const QString &name, const QString &text, const WordClasses &classes)
{
    const QStringList words = text.simplified().split(' ', Qt::SkipEmptyParts);
    if (words.size() > MaxPatternParts)
        throw Failure(Tr::tr("A pattern can have at most %1 parts.").arg(MaxPatternParts));
    Pattern pattern{name.toStdString()};
    for (const QString &word : words)
        pattern.parts.push_back(parsePart(word, classes));

    if (std::ranges::count_if(pattern.parts, &PatternPart::isTerm) != 2 || words.count("Y") != 1)
        throw Failure(Tr::tr("A pattern needs one Y, and one of X, X... and SUBJECT."));
    if (words.indexOf("SUBJECT") > 0)
        throw Failure(Tr::tr("SUBJECT can stand only at the start."));
    if (std::ranges::none_of(
            pattern.parts, [](const auto &part) { return part.type == PartType::Word && !part.isOptional; }))
        throw Failure(Tr::tr("A pattern needs at least one word that must be there."));
    return pattern;
}

/// Whether \a parts could match from word \a at on, whatever the tags turn out to be.
bool couldMatch(std::span<const PatternPart> parts, const std::vector<Word> &words, std::size_t at)
{
    if (parts.empty())
        return true;
    const PatternPart &part = parts.front();
    const std::span rest = parts.subspan(1);
    if (part.isOptional && couldMatch(rest, words, at))
        return true;
    if (at >= words.size())
        return false;
    if (!part.isTerm())
        return (part.type == PartType::Tag || part.words.contains(words[at].form)) &&
               couldMatch(rest, words, at + 1);
    const std::size_t longest = part.type == PartType::HyponymList ? words.size() : MaxCueGap;
    for (std::size_t end = at + 1; end <= std::min(at + longest, words.size()); ++end) {
        if (couldMatch(rest, words, end))
            return true;
    }
    return false;
}

} // namespace

bool WordClass::contains(std::string_view word) const
{
    return std::ranges::any_of(words, [word](std::string_view listed) {
        if (listed.size() > 1 && listed.front() == '*')
            return word.size() >= listed.size() && word.ends_with(listed.substr(1));
        return equalsLowerCase(word, listed);
    });
}

PatternSet PatternSet::parse(const QString &text, const QString &file)
{
    static const QRegularExpression definition(R"(^([^\s:=]+)\s*([:=])(.*)$)");
    static const QRegularExpression lineEnd("\r\n?|\n");
    PatternSet set;
    WordClasses classes;
    const QStringList lines = text.split(lineEnd);
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString line = lines[index].trimmed();
        if (line.isEmpty() || line.startsWith('#'))
            continue;
        try {
            const QRegularExpressionMatch match = definition.match(line);
            if (!match.hasMatch())
                throw Failure(Tr::tr("A line is either “name: parts” or “NAME = words”."));
            if (match.captured(2) == "=")
                classes.insert(match.captured(1), parseWordClass(match.captured(3)));
            else
                set.patterns.push_back(parsePattern(match.captured(1), match.captured(3), classes));
        } catch (const Failure &failure) {
            throw Failure::atLine(file, index + 1, failure.message());
        }
    }
    if (set.patterns.empty())
        throw Failure::inFile(file, Tr::tr("There is no pattern."));
    set.vagueNouns = classes.value("VAGUE");
    set.transparentNouns = classes.value("TRANSPARENT");
    set.ignoredModifiers = classes.value("IGNORED");
    return set;
}

bool PatternSet::hasCue(const Sentence &sentence) const
{
    for (const Pattern &pattern : patterns) {
        const auto firstWord = std::ranges::find_if(
            pattern.parts, [](const auto &part) { return part.type == PartType::Word && !part.isOptional; });
        const std::span rest(firstWord + 1, pattern.parts.end());
        for (std::size_t at = pattern.parts.front().isTerm() ? 1 : 0; at < sentence.words.size(); ++at) {
            if (firstWord->words.contains(sentence.words[at].form) &&
                couldMatch(rest, sentence.words, at + 1))
                return true;
        }
    }
    return false;
}

QString builtInPatternText()
{
    QFile file(":/taxonomy/patterns.txt");
    return file.open(QFile::ReadOnly | QFile::Text) ? QString::fromUtf8(file.readAll()) : QString();
}

QString patternText(Workspace &workspace)
{
    const QString own = workspace.setting(PatternsSetting);
    return own.isEmpty() ? builtInPatternText() : own;
}

void setPatternText(Workspace &workspace, const QString &text)
{
    workspace.setSetting(PatternsSetting, text == builtInPatternText() ? QString("") : text);
}

} // namespace semascope::taxonomy
