#include "gcidemarkup.h"

#include "entities.h"

#include <QHash>
#include <QRegularExpression>

namespace semascope::gcide {
namespace {

QHash<QString, QString> namedCharacters()
{
    const QStringList pairs =
        QString(
            "ae æ AE Æ oe œ OE Œ =ae ǣ =oo ōō oo^ ŏŏ imac ī aum ä add a asl ā udd u eth ð th th thorn þ yogh ȝ ng ŋ dsdot ḍ zdot ẓ "
            "deg ° min ′ sec ″ prime ′ bprime ′ pounds £ sect § para ¶ root √ cuberoot ∛ times × div ÷ divby ÷ middot · "
            "rarr → flat ♭ sharp ♯ natural ♮ dagger † ldqo “ rdqo ” bar | crescent ˘ digamma ϝ nbsp \u00A0 break \u00A0 "
            "frac12 ½ frac13 ⅓ frac23 ⅔ frac14 ¼ frac34 ¾ frac18 ⅛")
            .split(' ');
    QHash<QString, QString> characters;
    for (qsizetype index = 0; index < pairs.size(); index += 2)
        characters.insert(pairs[index], pairs[index + 1]);
    return characters;
}

/// Null for what is no code.
QString characterFor(const QString &code)
{
    static const QHash<QString, QString> named = namedCharacters();
    if (code.size() != 2 || named.contains(code) || (code[0].isLetter() && code[1].isLetter()))
        return named.value(code, greekLetter(code));

    constexpr QStringView Signs = u"'`^\"~=-.,*";
    constexpr QStringView Accents = u"\u0301\u0300\u0302\u0308\u0303\u0304\u0304\u0307\u0327\u030A";
    QString letter;
    if (const qsizetype sign = Signs.indexOf(code[0]); sign >= 0 && code[1].isLetter())
        letter = QString(code[1]) + Accents[sign];
    else if (code[0].isLetter() && code[1] == '^')
        letter = QString(code[0]) + u'\u0306';
    return letter.normalized(QString::NormalizationForm_C);
}

/// Applies the rule only where its \a cue is present, which spares most paragraphs most rules.
struct MarkupRule
{
    MarkupRule(const char *cueText, const char *pattern, const char *replacementText = "")
        : cue(cueText), expression(pattern), replacement(replacementText)
    {
    }

    QString cue;
    QRegularExpression expression;
    QString replacement;
};

} // namespace

QString withCharacters(const QString &text)
{
    constexpr qsizetype LongestCode = 9;
    QString result;
    qsizetype copied = 0;
    for (qsizetype open = text.indexOf('['); open >= 0; open = text.indexOf('[', open + 1)) {
        const qsizetype length = QStringView(text).mid(open + 1, LongestCode).indexOf(']');
        if (const QString character = length > 0 ? characterFor(text.mid(open + 1, length)) : QString();
            !character.isEmpty()) {
            result.append(QStringView(text).mid(copied, open - copied)).append(character);
            copied = open + length + 2;
        }
    }
    return result.append(QStringView(text).mid(copied));
}

QString toProse(QString paragraph)
{
    static const std::vector<MarkupRule> rules{
        {"Syn", R"(^Syn[:.].*)"},
        // A derived form with its stress marks, or the head of the next entry, run on at the end.
        {"{", R"((^|-+ ?)\{[^{}]*["*`][^{}]*\}.*)"},
        {"\\", R"([^\\.\]]*\\[^\\]*\\.*)"},
        {"--", R"((?<![\w,])--(?=[\p{Lu}\d(])(\(.*?\)|[^"\[]|\[[^\]]*\])*?(?= "| -- | \([a-z]\) |$))"},
        // Usage labels, etymologies and other spellings. Words that an editor put into a quotation stay.
        {"[",
         R"((^|(?<=[.;!?)}"]) )\[([^\[\]]|\[[^\[\]]*\])*\](?! \p{Ll})\.?| ?\[([^\[\]]*[.{+][^\[\]]*|\d[\da-z, ]{0,4})\])"},
        {"(", R"( ?\([^() ]*(\p{L}["*`]\p{L}|\p{L}["`]|\?)[^() ]*( or [^()]*|; \d+)?\))"},
        {"(", R"( ?\((\p{Lu}[\p{L}]*\.?,? (& |and )?)*\p{Lu}\p{L}+\.\))"},
        {"(", R"((?<=\}) \(\p{Lu}[\p{L} &.]+\)(?=[,.]))"},
        {"", R"(^(\s*(\d+\.(?!\d)|\([a-z]\)|\(\p{Lu}[\p{L} &.,]+\)|Note:|Usage:|pl\.|[,.;:]))+)"},
        {"{", R"([{}])"},
        {"*", R"((?<=\p{L})["*`](?=\p{L}))"},
        {"--", R"((?<=[;,.:]) --(?= )|^ ?-- | ?--$)"},
        {"--", R"(--)", "—"},
    };
    paragraph = withCharacters(paragraph.simplified());
    for (const MarkupRule &rule : rules) {
        if (paragraph.contains(rule.cue))
            paragraph.replace(rule.expression, rule.replacement);
    }
    const bool hasWords =
        std::ranges::any_of(paragraph, [](QChar character) { return character.isLetter(); });
    static const QRegularExpression partOfSpeechOnly(R"(^\W*(\p{Ll}{1,4}\.\W*)+$)");
    return hasWords && !paragraph.contains(partOfSpeechOnly) ? paragraph.simplified() : QString();
}

std::optional<SourceTag> findSourceTag(const QString &line)
{
    static const QRegularExpression tag(
        R"(\[\+? ?(1913 Webster|Webster 1913|WordNet [\d.]+(?<=\.\d)|PJC|Century Dict|RDH|RHUD|(AS|RP|GG|JG|CM|MW1\d)(?= ?[\]+]))[^\]]*\]?|PJC\])");
    static const QRegularExpression only1913(R"(^\[((1913 Webster|Webster 1913 Suppl\.)[ +]*)+\]$)");
    if (!line.contains('[') && !line.contains(']'))
        return std::nullopt;
    const QRegularExpressionMatch found = tag.match(line);
    if (!found.hasMatch())
        return std::nullopt;
    return SourceTag{found.capturedStart(), found.capturedEnd(),
                     found.captured().contains(only1913) ? Source::Webster1913 : Source::Later};
}

} // namespace semascope::gcide
