#pragma once

#include "lexicon.h"
#include "workspace.h"

#include <span>

namespace semascope::translation {

/// The Resource::kind of the rules of a parallel corpus, which it uses. Its items are the rules.
constexpr auto RulesKind = "rules";

/// What a rule comes to over a corpus. Stored as it is.
struct RuleCounts
{
    float count = 0;
    /// The part of the count from where it is a minimal rule.
    float minimalCount = 0;
    /// Its count over that of all rules with its source side, its target side, or the label of its root.
    float givenSource = 0;
    float givenTarget = 0;
    float givenRoot = 0;
    /// How many phrases it fits, in how many sentence pairs, and how many of those phrases are in a best
    /// parse.
    std::uint32_t uses = 0;
    std::uint32_t pairs = 0;
    std::uint32_t bestParseUses = 0;

    /// With other links the same rule can be minimal in one place and composed in another.
    bool isMinimal() const { return 2 * minimalCount >= count; }
    bool isMissedByBestParse() const { return bestParseUses == 0; }
};

/// A rule at one phrase of a source sentence.
struct RuleUse
{
    std::uint32_t pair = 0;
    std::uint8_t begin = 0;
    std::uint8_t end = 0;
    bool isInBestParse = false;
    /// The probability that the parse has it.
    float count = 0;
};

/// Commonest first.
struct RuleSet
{
    /// See RuleSides.
    StringList texts;
    std::vector<RuleCounts> counts;

    std::uint32_t size() const { return texts.size(); }
    std::optional<std::uint32_t> find(std::string_view text) const;
};

/// The rules that have been extracted from a parallel corpus, among \a resources.
std::optional<Resource> rulesOf(const Resource &parallel, const QList<Resource> &resources);

/// \a uses holds those of each rule in turn.
void storeRules(Workspace &workspace, ResourceId id, const RuleSet &rules, std::span<const RuleUse> uses,
                Progress &progress);
/// Loaded once for all threads.
std::shared_ptr<const RuleSet> loadRules(Workspace &workspace, ResourceId id);
/// The surest first. Their counts are rounded to four decimals.
std::vector<RuleUse> loadRuleUses(Workspace &workspace, ResourceId id, std::uint32_t rule,
                                  Progress &progress);

} // namespace semascope::translation
