#include "query.h"

#include "cqlparser.h"
#include "tokeniser.h"
#include "translate.h"
#include "unicode.h"

namespace semascope {
namespace {

/// Of backtracking on one value, of which a search may try a million.
constexpr auto StepLimit = "(*LIMIT_MATCH=1000000)";
constexpr std::size_t LongestWordBytes = 1000;

/// The text that an expression starts with literally, and whether that is all of it.
std::pair<QString, bool> literalStart(const QString &expression)
{
    QString literal;
    for (qsizetype at = 0; at < expression.size(); ++at) {
        if (expression[at] == '\\' && at + 1 < expression.size() &&
            !(expression[at + 1].isLetterOrNumber() && expression[at + 1].unicode() < 0x80)) {
            ++at;
        } else if (QStringView(u"\\.[](){}*+?^$|").contains(expression[at])) {
            // These make the character before them optional.
            if (QStringView(u"*?{").contains(expression[at]))
                literal.chop(literal.size() > 1 && literal.back().isLowSurrogate() ? 2 : 1);
            return {literal, false};
        }
        literal += expression[at];
    }
    return {literal, true};
}

Pattern tokenThat(ValueTest value)
{
    return {.test = {.type = TokenTest::Type::Value, .value = std::move(value)}};
}

Pattern literalToken(Layer layer, std::string_view text, bool isFolded)
{
    return tokenThat({layer, isFolded, {isFolded ? foldedKey(text) : std::string(text)}});
}

Pattern wildcardToken(const QString &word, bool isFolded)
{
    QString expression =
        QRegularExpression::escape(isFolded ? toQString(foldedKey(word.toStdString())) : word);
    return tokenThat(
        makeValueTest(Layer::Form, expression.replace("\\*", ".*").replace("\\?", "."), isFolded));
}

/// A typed word can be several of our tokens, one token of a corpus that brought its own, or a contraction
/// there.
Pattern typedWord(const QString &word, bool isFolded)
{
    if (word == "*")
        return {};
    if (word != "?" && (word.contains('*') || word.contains('?')))
        return wildcardToken(word, isFolded);

    const std::string text = word.toStdString();
    const Pattern continuation{
        .type = Pattern::Type::Repeat, .parts = {literalToken(Layer::Spelling, SameToken, false)}, .most = 4};
    Pattern choice{.type = Pattern::Type::Choice,
                   .parts = {literalToken(Layer::Form, text, isFolded),
                             {.type = Pattern::Type::Sequence,
                              .parts = {literalToken(Layer::Spelling, text, isFolded), continuation}}}};
    if (const std::vector<TokenSpan> tokens = tokenise(text); tokens.size() > 1) {
        Pattern &pieces = choice.parts.emplace_back(Pattern{.type = Pattern::Type::Sequence});
        for (const TokenSpan &token : tokens)
            pieces.parts.push_back(literalToken(Layer::Form, token.in(text), isFolded));
    }
    return choice;
}

CorpusQuery parsePlainQuery(const QString &text, bool matchCase)
{
    CorpusQuery query{.pattern = {.type = Pattern::Type::Sequence}};
    for (const QString &word : text.simplified().split(' ', Qt::SkipEmptyParts)) {
        Pattern &choice = query.pattern.parts.emplace_back(Pattern{.type = Pattern::Type::Choice});
        for (const QString &alternative :
             word == "|" ? QStringList{word} : word.split('|', Qt::SkipEmptyParts))
            choice.parts.push_back(typedWord(alternative, !matchCase));
    }
    return query;
}

} // namespace

bool ValueTest::accepts(std::string_view value) const
{
    const std::string folded = isFolded ? foldedKey(value) : std::string();
    const std::string_view compared = isFolded ? folded : value;
    if (!literals.empty())
        return std::ranges::find(literals, compared) != literals.end();
    const QRegularExpressionMatch match = expression.match(toQString(compared));
    // A stray token of great length must not spoil a search that is sound for words.
    if (!match.isValid() && compared.size() <= LongestWordBytes)
        throw Failure(Tr::tr("The regular expression takes too many steps on “%1”. Make it simpler.")
                          .arg(toQString(value).left(40)));
    return match.hasMatch();
}

ValueTest makeValueTest(Layer layer, const QString &expression, bool isFolded)
{
    const auto spelling = [isFolded](const QString &text) {
        return isFolded ? foldedKey(text.toStdString()) : text.toStdString();
    };
    ValueTest test{layer, isFolded};
    const QStringList alternatives = expression.split('|');
    if (std::ranges::all_of(alternatives,
                            [](const QString &alternative) { return literalStart(alternative).second; })) {
        for (const QString &alternative : alternatives)
            test.literals.push_back(spelling(literalStart(alternative).first));
        return test;
    }
    if (alternatives.size() == 1)
        test.prefix = spelling(literalStart(expression).first);
    test.expression = QRegularExpression(
        StepLimit + QRegularExpression::anchoredPattern(expression),
        QRegularExpression::UseUnicodePropertiesOption |
            (isFolded ? QRegularExpression::CaseInsensitiveOption : QRegularExpression::NoPatternOption));
    return test;
}

std::pair<int, int> Pattern::lengths() const
{
    constexpr int TooLong = MaxMatchTokens + 1;
    if (type == Type::Token)
        return {1, 1};
    int shortest = type == Type::Choice ? TooLong : 0;
    int longest = 0;
    for (const Pattern &part : parts) {
        const auto [partShortest, partLongest] = part.lengths();
        shortest = type == Type::Choice ? std::min(shortest, partShortest) : shortest + partShortest;
        longest = type == Type::Choice ? std::max(longest, partLongest) : longest + partLongest;
    }
    return {std::min(shortest * least, TooLong), std::min(longest * most, TooLong)};
}

CorpusQuery parseQuery(const QString &text, bool matchCase)
{
    static const QRegularExpression quotedPhrase(R"(^\s*["“]([^"\\\[\]]+ [^"\\\[\]]+)["”]\s*$)");
    static const QRegularExpression startOfCql(R"(^[\s(]*(\[.|".|</?s>))");

    // No token holds a space, so quotation marks around several words can only mean a phrase.
    const QRegularExpressionMatch phrase = quotedPhrase.match(text);
    CorpusQuery query = !phrase.hasMatch() && text.contains(startOfCql)
                            ? parseCql(text)
                            : parsePlainQuery(phrase.hasMatch() ? phrase.captured(1) : text, matchCase);
    const int shortest = query.pattern.lengths().first;
    if (shortest == 0)
        throw QueryError(Tr::tr("The query must ask for at least one token."), 0, int(text.size()));
    if (shortest > MaxMatchTokens)
        throw QueryError(Tr::tr("A hit may be %1 tokens long at most.").arg(MaxMatchTokens), 0,
                         int(text.size()));
    return query;
}

} // namespace semascope
