#include "rulenotation.h"

#include "unicode.h"

#include <algorithm>

namespace semascope::translation {
namespace {

bool startsAsVariable(std::string_view text)
{
    return text.size() > 1 && text[0] == 'x' && text[1] >= '0' && text[1] <= '9';
}

/// From a piece such as `NP(ADJ/amod(red)` or `x2:NOUN))`.
RuleLeaf leafIn(std::string_view piece)
{
    std::string_view category;
    for (std::size_t open = 0;
         !piece.starts_with('"') && (open = piece.find('(')) != std::string_view::npos;) {
        category = piece.substr(0, open);
        piece.remove_prefix(open + 1);
    }
    RuleLeaf leaf{.text = piece.substr(0, piece.find_last_not_of(')') + 1)};
    if (const std::size_t colon = leaf.text.find(':');
        startsAsVariable(leaf.text) && colon != std::string_view::npos) {
        category = leaf.text.substr(colon + 1);
        leaf.text = leaf.text.substr(0, colon);
        leaf.isVariable = true;
    }
    leaf.label = category.substr(0, category.find('/'));
    leaf.relation = category.substr(std::min(leaf.label.size() + 1, category.size()));
    return leaf;
}

} // namespace

RuleSides::RuleSides(std::string_view rule)
    : source(rule.substr(0, rule.find('\t'))), target(rule.substr(std::min(source.size() + 1, rule.size())))
{
}

QString ruleLine(std::string_view rule)
{
    return toQString(rule).replace('\t', " → ");
}

std::string ruleOfLine(const QString &line)
{
    return line.trimmed().replace(" → ", "\t").toStdString();
}

std::string wordInRule(std::string_view word)
{
    if (!word.empty() && word.find_first_of("()\" ") == std::string_view::npos && !startsAsVariable(word) &&
        word != "→")
        return std::string(word);
    QByteArray text(word.data(), qsizetype(word.size()));
    return '"' + text.replace('"', "\"\"").replace(' ', "\xC2\xA0").toStdString() + '"';
}

void findLeaves(std::string_view source, std::vector<RuleLeaf> &leaves)
{
    leaves.clear();
    for (std::size_t begin = 0; begin < source.size();) {
        const std::size_t end = std::min(source.find(' ', begin), source.size());
        leaves.push_back(leafIn(source.substr(begin, end - begin)));
        begin = end + 1;
    }
}

} // namespace semascope::translation
