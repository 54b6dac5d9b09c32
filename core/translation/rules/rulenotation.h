#pragma once

#include <QString>

#include <string>
#include <string_view>
#include <vector>

namespace semascope::translation {

/// A rule is kept as its two sides with a tab between them, as in
/// `NP(x1:ADJ/amod NOUN(car))` and `voiture x1`. A dependant has its relation after a slash.
struct RuleSides
{
    std::string_view source;
    std::string_view target;

    explicit RuleSides(std::string_view rule);

    std::string_view rootLabel() const { return source.substr(0, source.find('(')); }
};

/// With an arrow between its sides, as it is shown and as places name it.
QString ruleLine(std::string_view rule);
std::string ruleOfLine(const QString &line);

/// In quotation marks if it could be taken for part of the notation.
std::string wordInRule(std::string_view word);

/// A word or a variable of a rule's source side.
struct RuleLeaf
{
    std::string_view label;
    std::string_view relation;
    /// As wordInRule() gives it, or else the variable's name.
    std::string_view text;
    bool isVariable = false;
};

/// From left to right. \a leaves is overwritten.
void findLeaves(std::string_view source, std::vector<RuleLeaf> &leaves);

} // namespace semascope::translation
