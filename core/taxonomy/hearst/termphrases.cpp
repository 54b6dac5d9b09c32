#include "termphrases.h"

#include "oneof.h"
#include "terms.h"
#include "unicode.h"

#include <algorithm>

namespace semascope::taxonomy {
namespace {

constexpr std::size_t MaxListItems = 12;
constexpr int MaxTermWords = 7;
constexpr int MaxBracketWords = 12;

} // namespace

const Word &TermPhrases::word(int index) const
{
    static const Word outside;
    return index >= 0 && index < std::ssize(m_words) ? m_words[std::size_t(index)] : outside;
}

bool TermPhrases::is(int index, std::string_view lowerCase) const
{
    return word(index).form.size() == lowerCase.size() && toLower(word(index).form) == lowerCase;
}

bool TermPhrases::isNoun(int index) const
{
    return word(index).upos == "NOUN" || isName(index);
}

bool TermPhrases::isPlural(int index) const
{
    const Word &noun = word(index);
    return noun.xpos.ends_with('S') || noun.features.find("Number=Plur") != std::string::npos ||
           toLower(noun.form) != toLower(noun.lemma);
}

bool TermPhrases::isModifier(int index) const
{
    const Word &candidate = word(index);
    return candidate.upos == "ADJ" ||
           (candidate.upos == "VERB" && isOneOf(candidate.relation, {"amod", "compound"}));
}

bool TermPhrases::isJoiningHyphen(int index) const
{
    return word(index).form == "-" && index > 0 && word(index - 1).end == word(index).begin &&
           word(index).end == word(index + 1).begin && word(index - 1).upos != "PUNCT";
}

int TermPhrases::dependent(int head, std::string_view relation) const
{
    const auto found = std::ranges::find_if(m_words, [&](const Word &candidate) {
        return candidate.head == head && candidate.relation.starts_with(relation);
    });
    return found == m_words.end() ? -1 : int(found - m_words.begin());
}

int TermPhrases::afterBrackets(int at) const
{
    for (int close = at + 1; is(at, "(") && close <= at + MaxBracketWords; ++close) {
        if (is(close, ")"))
            return close + 1;
    }
    return at;
}

TermPhrase TermPhrases::around(int head) const
{
    // The parser makes a name's first word its head.
    while (isName(head) && isName(head + 1))
        ++head;
    int begin = head;
    const auto takeHyphenated = [&] {
        while (isJoiningHyphen(begin - 1))
            begin -= 2;
    };
    // A title is no part of a name, nor a name of a common noun: "the poet Keats", "Toyota cars".
    for (takeHyphenated(); isNoun(begin - 1) && (isName(begin - 1) || !isName(head)); takeHyphenated())
        --begin;
    if (!isName(head) && isOneOf(word(begin - 1).form, {"'s", "’s"}) && word(begin - 2).upos == "NOUN" &&
        word(begin - 3).upos != "DET")
        begin -= 2;

    const Word &before = word(begin - 1);
    const bool isCapitalised = begin > 1 && before.form != toLower(before.form);
    const bool isGraded = isOneOf(before.xpos, {"JJR", "JJS"});
    if (isModifier(begin - 1) &&
        (isName(head) ? isCapitalised : !isGraded && !m_patterns.ignoredModifiers.contains(before.form))) {
        --begin;
        takeHyphenated();
    }
    int outerBegin = begin;
    while (isModifier(outerBegin - 1) || isOneOf(word(outerBegin - 1).upos, {"DET", "NUM"}) ||
           word(outerBegin - 1).relation == "nmod:poss")
        --outerBegin;
    return {begin, head + 1, head, outerBegin};
}

std::optional<TermPhrase> TermPhrases::simpleStartingAt(int at) const
{
    int next = at;
    const auto standsBeforeNoun = [&](int index) {
        const Word &candidate = word(index);
        return isModifier(index) || isOneOf(candidate.upos, {"DET", "NUM"}) ||
               isOneOf(candidate.form, {"\"", "“"}) || candidate.relation == "nmod:poss" ||
               (candidate.upos == "ADV" && (isModifier(index + 1) || word(index + 1).upos == "ADV")) ||
               isJoiningHyphen(index) || isJoiningHyphen(index + 1) ||
               (index > at && isOneOf(candidate.form, {"'s", "’s", "'", "’"})) ||
               (index > at && isOneOf(candidate.form, {",", "and"}) && isModifier(index - 1) &&
                isModifier(index + 1));
    };
    while (standsBeforeNoun(next) || (isNoun(next) && isNoun(next + 1)) ||
           (isNoun(next) && isModifier(next + 1) && word(next).head > next + 1 && isNoun(word(next).head)))
        ++next;
    if (!isNoun(next))
        return std::nullopt;
    TermPhrase phrase = around(next);
    phrase.begin = std::max(phrase.begin, at);
    phrase.outerBegin = at;
    return phrase;
}

/// "bird of prey" and "Bank of England", but not "bite of the cobra".
TermPhrase TermPhrases::withComplement(TermPhrase phrase) const
{
    if (is(phrase.end, "of") && isNoun(phrase.end + 1) && isName(phrase.end + 1) == isName(phrase.head)) {
        for (++phrase.end; isNoun(phrase.end);)
            ++phrase.end;
    }
    return phrase;
}

std::optional<TermPhrase> TermPhrases::startingAt(int at) const
{
    const std::optional<TermPhrase> phrase = classStartingAt(at);
    return phrase ? std::optional(withComplement(*phrase)) : std::nullopt;
}

std::optional<TermPhrase> TermPhrases::classStartingAt(int at) const
{
    std::optional<TermPhrase> phrase = simpleStartingAt(at);
    while (phrase && is(phrase->end, "of") && m_patterns.transparentNouns.contains(word(phrase->head).lemma))
        phrase = simpleStartingAt(phrase->end + 1);
    return phrase;
}

std::optional<TermPhrase> TermPhrases::endingAt(int end) const
{
    if (isOneOf(word(end - 1).form, {"\"", "”"}))
        --end;
    for (int open = end - 2; is(end - 1, ")") && open >= end - 1 - MaxBracketWords; --open) {
        if (is(open, "("))
            end = open;
    }
    if (!isNoun(end - 1))
        return std::nullopt;
    const TermPhrase last = around(end - 1);
    if (is(last.begin - 1, "of") && isName(last.begin - 2) && isName(last.head))
        return withComplement(around(last.begin - 2));
    return last;
}

std::optional<TermPhrase> TermPhrases::classEndingAt(int end) const
{
    const std::optional<TermPhrase> nearest = endingAt(end);
    // Examples are given of a plural, so one before a preposition is preferred to a singular or a name.
    std::optional<TermPhrase> phrase = nearest;
    for (int steps = 0; phrase && steps < 3; ++steps) {
        if (isPlural(phrase->head) && !isName(phrase->head)) {
            const bool isLookedThrough = steps > 0 && is(phrase->end, "of") &&
                                         m_patterns.transparentNouns.contains(word(phrase->head).lemma);
            return isLookedThrough ? classStartingAt(phrase->end + 1) : phrase;
        }
        if (word(phrase->outerBegin - 1).upos != "ADP")
            break;
        phrase = endingAt(phrase->outerBegin - 1);
    }
    // "the army, including the king" tells of a part, not of a kind.
    if (!nearest || isName(nearest->head) || is(nearest->outerBegin, "the"))
        return std::nullopt;
    return nearest;
}

/// Whether the phrase is the subject of a later verb, and so belongs to no list before it.
bool TermPhrases::startsClause(const TermPhrase &phrase) const
{
    for (int index = phrase.begin; index < phrase.end; ++index) {
        if (word(index).relation.starts_with("nsubj") && word(index).head >= phrase.end)
            return true;
    }
    return false;
}

std::vector<TermPhrase> TermPhrases::listStartingAt(int at) const
{
    std::vector<TermPhrase> items;
    for (bool isLast = false; items.size() < MaxListItems;) {
        const std::optional<TermPhrase> item = startingAt(at);
        if (!item || (!items.empty() && startsClause(*item) && is(at - 1 - (isLast ? 1 : 0), ",")))
            break;
        // In "fruit such as figs, vegetables such as leeks" the vegetables head a list of their own.
        if (!items.empty() && (is(item->end, "such") || is(item->end, "including")))
            break;
        items.push_back(*item);
        const int end = afterBrackets(item->end + (isOneOf(word(item->end).form, {"\"", "”"}) ? 1 : 0));
        at = end + (is(end, ",") ? 1 : 0);
        const bool hasConjunction = is(at, "and") || is(at, "or");
        if (isLast || (at == end && !hasConjunction))
            break;
        isLast = hasConjunction;
        at += hasConjunction ? 1 : 0;
    }
    return items;
}

std::vector<TermPhrase> TermPhrases::listEndingAt(int end) const
{
    std::vector<TermPhrase> items;
    while (items.size() < MaxListItems) {
        const std::optional<TermPhrase> item = endingAt(end);
        // "In Spain, cats and other pets" has no list that starts with Spain.
        const bool opensSentence = item && item->outerBegin == 1 && word(0).upos == "ADP";
        if (!item || (opensSentence && !items.empty()))
            break;
        items.push_back(*item);
        if (!is(item->outerBegin - 1, ","))
            break;
        end = item->outerBegin - 1;
    }
    std::ranges::reverse(items);
    return items;
}

std::vector<TermPhrase> TermPhrases::subjectsOf(int verb) const
{
    const int clause = isOneOf(word(verb).relation, {"cop", "aux"}) ? word(verb).head : verb;
    const int mark = dependent(clause, "mark");
    if (dependent(clause, "expl") >= 0 || is(mark, "if") || is(mark, "whether") || is(mark, "unless") ||
        m_words.back().form == "?")
        return {};
    for (int before = verb - 1; isOneOf(word(before).upos, {"AUX", "ADV", "PART"}); --before) {
        if (isOneOf(word(before).lemma, {"not", "never", "would", "could", "might"}))
            return {};
    }

    const int subject = dependent(clause, "nsubj");
    std::optional<TermPhrase> phrase;
    if (subject < 0 || subject > verb)
        phrase = endingAt(verb);
    else if (is(subject, "which") || is(subject, "who"))
        phrase = endingAt(subject - (is(subject - 1, ",") ? 1 : 0));
    else if (isNoun(subject))
        phrase = startingAt(around(subject).begin);
    if (!phrase || is(around(phrase->head).outerBegin, "no") || phrase->end > verb)
        return {};
    // "This town is a port" says nothing of towns, nor "The cause of the fire was a candle" of causes.
    const int opening = around(phrase->head).outerBegin;
    const bool isParticular = isOneOf(toLower(word(opening).form), {"this", "that", "another", "each"}) ||
                              word(opening).relation == "nmod:poss" ||
                              isOneOf(word(opening - 1).form, {"'s", "’s"}) || is(phrase->end, "of") ||
                              (is(opening, "the") && isOneOf(word(verb).form, {"was", "were"}));
    if (isParticular && !isName(phrase->head))
        return {};
    return {*phrase};
}

bool TermPhrases::isVague(const TermPhrase &phrase) const
{
    const bool isCompound = phrase.begin < phrase.head && isNoun(phrase.head - 1);
    return phrase.end - phrase.begin > MaxTermWords ||
           (!isCompound && m_patterns.vagueNouns.contains(word(phrase.head).lemma));
}

std::string TermPhrases::wholeTerm(const TermPhrase &phrase) const
{
    std::string text;
    for (int index = phrase.begin; index < phrase.end; ++index) {
        const Word &next = word(index);
        if (index > phrase.begin && word(index - 1).end < next.begin)
            text += ' ';
        text += index == phrase.head && !isName(index) && !next.lemma.empty() ? next.lemma : next.form;
    }
    return normalisedTerm(std::string_view(text));
}

std::string TermPhrases::headTerm(const TermPhrase &phrase) const
{
    if (isName(phrase.head) || isJoiningHyphen(phrase.head - 1) ||
        m_patterns.vagueNouns.contains(word(phrase.head).lemma))
        return wholeTerm(phrase);
    return wholeTerm({phrase.head, phrase.head + 1, phrase.head});
}

} // namespace semascope::taxonomy
