#pragma once

#include "ruleset.h"
#include "table.h"

namespace semascope::translation {

/// Which rules are wanted. The empty text of any member stands for all.
struct RuleFilter
{
    static constexpr auto Minimal = "minimal";
    static constexpr auto Composed = "composed";

    /// See RuleQuery.
    QString query;
    /// Minimal or Composed.
    QString size;
    /// The key of a RuleOrder, which leaves only the rules that count towards it.
    QString order;
    /// See LabelFilter.
    QString marked;
    /// Only the rules that no best parse gives.
    bool isMissedOnly = false;
};

/// One order in which the target language puts the terms of a query.
struct RuleOrder
{
    QString key;
    QString description;
    /// Of minimal rules alone, so that no phrase counts twice, and without those marked wrong.
    double count = 0;
    double share = 0;
};

struct RuleMatches
{
    QString corpusName;
    std::shared_ptr<const RuleSet> set;
    /// Those that consist of the query's terms come before those with more context, and commonest first.
    std::vector<std::uint32_t> rules;
    qint64 missedCount = 0;
    /// Commonest first, whatever the filter's other choices. Empty unless RuleQuery::asksForOrder().
    QList<RuleOrder> orders;
};

RuleMatches searchRules(Workspace &workspace, const Resource &parallel, const RuleFilter &filter,
                        Progress &progress);
void writeRules(Workspace &workspace, const RuleMatches &matches, TableSink &sink, Progress &progress);

/// Throws a Failure if the corpus has no such rule.
std::vector<RuleUse> findRuleUses(Workspace &workspace, const Resource &parallel, std::string_view text,
                                  Progress &progress);
void writeRuleUses(Workspace &workspace, const Resource &parallel, std::span<const RuleUse> uses,
                   TableSink &sink, Progress &progress);

} // namespace semascope::translation
