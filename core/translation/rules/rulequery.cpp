#include "rulequery.h"

#include "baserelation.h"
#include "pairtokens.h"
#include "translate.h"
#include "unicode.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace semascope::translation {
namespace {

/// Labels, a slash, and relations, as a term may also be typed.
const QMap<QString, QString> &namedTerms()
{
    static const QMap<QString, QString> terms{{"adjective", "ADJ|ADJP"},
                                              {"adverb", "ADV|ADVP"},
                                              {"auxiliary", "AUX"},
                                              {"clause", "S"},
                                              {"conjunction", "CCONJ|SCONJ"},
                                              {"copula", "/cop"},
                                              {"determiner", "DET"},
                                              {"noun", "NOUN|PROPN|NP"},
                                              {"numeral", "NUM|NUMP"},
                                              {"object", "/obj"},
                                              {"particle", "PART"},
                                              {"possessor", "/nmod:poss"},
                                              {"preposition", "ADP"},
                                              {"prepositional-phrase", "PP"},
                                              {"pronoun", "PRON"},
                                              {"proper-noun", "PROPN"},
                                              {"relative-clause", "/acl:relcl"},
                                              {"subject", "/nsubj"},
                                              {"verb", "VERB|VP"}};
    return terms;
}

bool isRuleLabel(const QString &text)
{
    static const QStringList labels =
        QString("ADJ ADJP ADP ADV ADVP AUX CCONJ DET INTJ NOUN NP NUM NUMP PART PP "
                "PRON PROPN PUNCT S SCONJ SYM TOP VERB VP X XP")
            .split(' ');
    return std::ranges::all_of(text.split('|'), [](const QString &label) { return labels.contains(label); });
}

std::vector<std::string> alternativesIn(const QString &text)
{
    std::vector<std::string> names;
    for (const QString &name : text.split('|', Qt::SkipEmptyParts))
        names.push_back(name.toStdString());
    return names;
}

} // namespace

RuleQuery::Term::Term(const QString &text) : name(text)
{
    const QString meaning = isRuleLabel(text) ? text : namedTerms().value(text.toLower(), text);
    // A long name would not fit under its bar.
    constexpr qsizetype LongestName = 11;
    if (text.size() > LongestName)
        name = meaning;
    const QString label = meaning.section('/', 0, 0);
    if (text.size() > 2 && text.startsWith('"') && text.endsWith('"')) {
        word = wordInRule(toLower(text.sliced(1, text.size() - 2).toStdString()));
    } else if (isRuleLabel(label) || (label.isEmpty() && meaning.size() > 1)) {
        labels = alternativesIn(label);
        relations = alternativesIn(meaning.section('/', 1));
    } else {
        word = wordInRule(toLower(text.toStdString()));
    }
}

bool RuleQuery::Term::mayOccurIn(std::string_view source) const
{
    const auto occurs = [source](const std::string &text) {
        return source.find(text) != std::string_view::npos;
    };
    return word.empty() ? std::ranges::any_of(relations.empty() ? labels : relations, occurs) : occurs(word);
}

bool RuleQuery::Term::accepts(const RuleLeaf &leaf) const
{
    if (!word.empty())
        return !leaf.isVariable && leaf.text == word;
    const auto isRelation = [&leaf](const std::string &wanted) {
        return leaf.relation == wanted || baseRelation(leaf.relation) == wanted;
    };
    return (labels.empty() || std::ranges::find(labels, leaf.label) != labels.end()) &&
           (relations.empty() || std::ranges::any_of(relations, isRelation));
}

RuleQuery::RuleQuery(const QString &text)
{
    static const QRegularExpression term(R"("\S+?"|[^\s+]+)");
    for (const QRegularExpressionMatch &found : term.globalMatch(text))
        m_terms.emplace_back(found.captured());
}

QStringList RuleQuery::examples()
{
    return {"adjective + noun",
            "noun + noun",
            "possessor + noun",
            "determiner + noun",
            "numeral + noun",
            "preposition + noun",
            "noun + prepositional-phrase",
            "noun + relative-clause",
            "subject + verb",
            "verb + object",
            "verb + prepositional-phrase",
            "auxiliary + verb",
            "adverb + verb",
            "adverb + adjective"};
}

QStringList RuleQuery::names()
{
    return namedTerms().keys();
}

bool RuleQuery::asksForOrder() const
{
    return (m_terms.size() == 2 || m_terms.size() == 3) &&
           std::ranges::all_of(m_terms, [](const Term &term) { return term.word.empty(); });
}

std::optional<std::string> RuleQuery::match(std::string_view rule)
{
    const RuleSides sides(rule);
    if (m_terms.empty() || hasTargetWord(sides.target))
        return std::string();
    if (!std::ranges::all_of(m_terms, [&](const Term &term) { return term.mayOccurIn(sides.source); }))
        return std::nullopt;
    findLeaves(sides.source, m_leaves);
    const auto first = std::search(m_leaves.begin(), m_leaves.end(), m_terms.begin(), m_terms.end(),
                                   [](const RuleLeaf &leaf, const Term &term) { return term.accepts(leaf); });
    if (first == m_leaves.end())
        return std::nullopt;
    return asksForOrder() ? orderOf(std::size_t(first - m_leaves.begin()), sides.target) : std::string();
}

bool RuleQuery::hasTargetWord(std::string_view target) const
{
    const std::string &word = m_terms.front().word;
    if (m_terms.size() > 1 || word.empty() || target.find(word) == std::string_view::npos)
        return false;
    const std::vector<std::string_view> words = splitAtBlanks(target);
    const std::vector<TokenSpan> tokens = tokenise(word);
    return std::ranges::find(words, word) != words.end() ||
           (!tokens.empty() && isUnspacedCharacter(tokens.front().in(word)));
}

std::string RuleQuery::orderOf(std::size_t firstLeaf, std::string_view target) const
{
    const std::vector<std::string_view> words = splitAtBlanks(target);
    std::vector<std::pair<std::ptrdiff_t, char>> places;
    for (std::size_t term = 0; term < m_terms.size(); ++term) {
        const RuleLeaf &leaf = m_leaves[firstLeaf + term];
        if (!leaf.isVariable)
            return OtherOrder;
        places.emplace_back(std::ranges::find(words, leaf.text) - words.begin(), char('1' + term));
    }
    std::ranges::sort(places);
    std::string key;
    for (const auto &[place, digit] : places)
        key += digit;
    if (places.size() == 2 && places[1].first > places[0].first + 1)
        key.insert(1, "-");
    return key;
}

QString RuleQuery::describeOrder(const QString &key) const
{
    if (key == OtherOrder)
        return Tr::tr("merged or left out");
    QStringList names;
    for (const QChar digit : key) {
        const auto term = std::size_t(digit.digitValue() - 1);
        if (term >= m_terms.size())
            continue;
        const QString &name = m_terms[term].name;
        names << (std::ranges::count(m_terms, name, &Term::name) > 1 ? name + ' ' + digit : name);
    }
    return names.join(key.contains('-') ? " … " : " + ");
}

} // namespace semascope::translation
