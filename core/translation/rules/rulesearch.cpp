#include "rulesearch.h"

#include "labelfilter.h"
#include "parallelsearch.h"
#include "parallelstore.h"
#include "parallelwork.h"
#include "rulequery.h"
#include "translate.h"
#include "translationlabels.h"
#include "unicode.h"

#include <cmath>
#include <map>

namespace semascope::translation {
namespace {

/// The few rules that have labels, so that no target need be made for the millions that have none.
Lexicon rulesAmong(const QList<LabelTarget> &targets, const QString &corpusName)
{
    Lexicon rules;
    for (const LabelTarget &target : targets) {
        const QStringList terms = target.terms();
        if (terms.value(0) == corpusName)
            rules.intern(terms.mid(1).join('\t').toStdString());
    }
    return rules;
}

Lexicon rulesMarked(Workspace &workspace, Verdict verdict, const QString &corpusName)
{
    return rulesAmong(LabelFilter(workspace, verdictCell(verdict).toString(), RuleLabelKind).exceptions(),
                      corpusName);
}

bool lists(const Lexicon &rules, std::string_view rule)
{
    return rules.size() > 0 && rules.find(rule);
}

struct MatchingRule
{
    std::uint32_t rule = 0;
    bool hasContext = false;
    std::string order;
};

/// In runs, which are searched side by side.
std::vector<std::vector<MatchingRule>> matchRules(const RuleSet &set, const RuleQuery &asked,
                                                  const Progress &progress)
{
    constexpr std::size_t RunLength = 8192;
    std::vector<std::vector<MatchingRule>> runs(set.size() / RunLength + 1);
    inParallelRuns(set.size(), RunLength, [&](std::size_t first, std::size_t end) {
        progress.throwIfCancelled();
        RuleQuery query = asked;
        for (auto rule = std::uint32_t(first); rule < end; ++rule) {
            if (std::optional<std::string> order = query.match(set.texts[rule]))
                runs[first / RunLength].push_back({rule, query.hasContext(), std::move(*order)});
        }
    });
    return runs;
}

/// Throws a Failure if no rules have been extracted from the corpus.
Resource requireRules(Workspace &workspace, const Resource &parallel)
{
    if (const std::optional<Resource> rules = rulesOf(parallel, workspace.resources(RulesKind)))
        return *rules;
    throw Failure(Tr::tr("No rules have been extracted from “%1” yet.").arg(parallel.name));
}

} // namespace

RuleMatches searchRules(Workspace &workspace, const Resource &parallel, const RuleFilter &filter,
                        Progress &progress)
{
    RuleMatches matches{parallel.name, loadRules(workspace, requireRules(workspace, parallel).id)};
    const LabelFilter labels(workspace, filter.marked, RuleLabelKind);
    const Lexicon exceptions = rulesAmong(labels.exceptions(), parallel.name);
    const Lexicon wrong = rulesMarked(workspace, Verdict::Wrong, parallel.name);
    const RuleQuery query(filter.query);
    const std::string wantedOrder = query.asksForOrder() ? filter.order.toStdString() : std::string();
    const bool takesMinimal = filter.size != RuleFilter::Composed;
    const bool takesComposed = filter.size != RuleFilter::Minimal;
    std::map<std::string, double> orders;
    double total = 0;
    std::vector<std::uint32_t> withContext;

    for (const std::vector<MatchingRule> &run : matchRules(*matches.set, query, progress)) {
        for (const auto &[rule, hasContext, order] : run) {
            const std::string_view text = matches.set->texts[rule];
            const RuleCounts &counts = matches.set->counts[rule];
            if (!order.empty() && counts.minimalCount > 0 && !lists(wrong, text)) {
                orders[order] += counts.minimalCount;
                total += counts.minimalCount;
            }
            const bool hasOrder = wantedOrder.empty() || (order == wantedOrder && counts.minimalCount > 0);
            if (hasOrder && (counts.isMinimal() ? takesMinimal : takesComposed) &&
                (!filter.isMissedOnly || counts.isMissedByBestParse()) &&
                labels.acceptsUnlabelled() != lists(exceptions, text)) {
                (hasContext ? withContext : matches.rules).push_back(rule);
                matches.missedCount += counts.isMissedByBestParse();
            }
        }
    }

    matches.rules.insert(matches.rules.end(), withContext.begin(), withContext.end());
    for (const auto &[key, count] : orders)
        matches.orders << RuleOrder{toQString(key), query.describeOrder(toQString(key)), count,
                                    count / total};
    std::ranges::stable_sort(matches.orders, std::greater(), &RuleOrder::count);
    return matches;
}

void writeRules(Workspace &workspace, const RuleMatches &matches, TableSink &sink, Progress &progress)
{
    const Lexicon right = rulesMarked(workspace, Verdict::Right, matches.corpusName);
    const Lexicon wrong = rulesMarked(workspace, Verdict::Wrong, matches.corpusName);
    // Seven digits are all that a float has.
    const auto rounded = [](float value) {
        const double unit = std::pow(10.0, 6 - std::floor(std::log10(std::max(value, 1e-30F))));
        return std::round(value * unit) / unit;
    };
    sink.begin({"source", "target", "count", "pairs", "minimal", "in_best_parse", "p_given_source",
                "p_given_target", "p_given_root", "marked"});
    qint64 done = 0;
    for (const std::uint32_t rule : matches.rules) {
        progress.report(done++, std::ssize(matches.rules));
        const std::string_view text = matches.set->texts[rule];
        const RuleSides sides(text);
        const RuleCounts &counts = matches.set->counts[rule];
        const Verdict verdict = lists(right, text)   ? Verdict::Right
                                : lists(wrong, text) ? Verdict::Wrong
                                                     : Verdict::None;
        sink.addRow({toQString(sides.source), toQString(sides.target), rounded(counts.count), counts.pairs,
                     counts.isMinimal(), !counts.isMissedByBestParse(), rounded(counts.givenSource),
                     rounded(counts.givenTarget), rounded(counts.givenRoot), verdictCell(verdict)});
    }
}

std::vector<RuleUse> findRuleUses(Workspace &workspace, const Resource &parallel, std::string_view text,
                                  Progress &progress)
{
    const ResourceId id = requireRules(workspace, parallel).id;
    const std::optional<std::uint32_t> rule = loadRules(workspace, id)->find(text);
    if (!rule)
        throw Failure(Tr::tr("“%1” has no rule “%2”.").arg(parallel.name, ruleLine(text)));
    return loadRuleUses(workspace, id, *rule, progress);
}

void writeRuleUses(Workspace &workspace, const Resource &parallel, std::span<const RuleUse> uses,
                   TableSink &sink, Progress &progress)
{
    const std::shared_ptr<const ParallelCorpus> corpus = loadParallel(workspace, parallel, progress);
    sink.begin({"pair", "count", "in_best_parse", "match", "equivalent", "source", "target"});
    qint64 done = 0;
    for (const RuleUse &use : uses) {
        progress.report(done++, std::ssize(uses));
        sink.addRow({use.pair + 1, std::round(use.count * 1e4) / 1e4, use.isInBestParse,
                     toQString(corpus->source.phrase(use.pair, positionsBetween(use.begin, use.end))),
                     equivalentOf(*corpus, {use.pair, use.begin, use.end}),
                     toQString(corpus->source.text(use.pair)), toQString(corpus->target.text(use.pair))});
    }
}

} // namespace semascope::translation
