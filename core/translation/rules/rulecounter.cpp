#include "rulecounter.h"

#include "cancellablesort.h"
#include "keyedvalues.h"
#include "rulenotation.h"
#include "translate.h"

#include <algorithm>

namespace semascope::translation {
namespace {

constexpr std::uint32_t LeftOutRule = ~0U;

} // namespace

void RuleCounter::add(std::uint32_t pair, const FoundRule &found)
{
    constexpr std::size_t MaxRules = 20'000'000;
    constexpr std::size_t MaxUses = 100'000'000;
    const std::uint32_t rule = m_texts.intern(found.text);
    const bool isNew = rule == m_totals.size();
    if (isNew)
        m_totals.emplace_back();
    Totals &totals = m_totals[rule];
    totals.count += found.count;
    totals.minimalCount += found.isMinimal ? float(found.count) : 0;

    const auto isHere = [&](const RuleUse &use) {
        return use.pair == pair && use.begin == found.begin && use.end == found.end;
    };
    if (!m_uses.empty() && !isHere(m_uses.back().use))
        m_firstUseOfPhrase = m_uses.size();
    if (!isNew && totals.lastUse >= m_firstUseOfPhrase) {
        RuleUse &last = m_uses[totals.lastUse].use;
        last.count += float(found.count);
        last.isInBestParse = last.isInBestParse || found.isInBestParse;
        return;
    }
    totals.lastUse = std::uint32_t(m_uses.size());
    m_uses.push_back({rule,
                      {pair, std::uint8_t(found.begin), std::uint8_t(found.end), found.isInBestParse,
                       float(found.count)}});
    if (m_totals.size() > MaxRules || m_uses.size() > MaxUses)
        throw Failure(Tr::tr(
            "There may be 20 million rules with 100 million uses at most. Compose fewer rules, prune more, or take fewer sentence pairs."));
}

RuleCounter::Result RuleCounter::finish(double leastCount, Progress &progress) const
{
    progress.beginStage(Tr::tr("Counting the rules"));
    std::vector<std::pair<float, std::uint32_t>> order;
    for (std::uint32_t rule = 0; rule < m_texts.size(); ++rule) {
        if (m_totals[rule].count >= leastCount)
            order.emplace_back(-float(m_totals[rule].count), rule);
    }
    std::ranges::sort(order, cancellable(progress));

    Result result;
    RuleSet &rules = result.rules;
    std::vector<std::uint32_t> numbers(m_texts.size(), LeftOutRule);
    for (const auto &[negatedCount, rule] : order) {
        progress.throwIfCancelled();
        numbers[rule] = rules.texts.append(m_texts[rule]);
        rules.counts.push_back({-negatedCount, m_totals[rule].minimalCount});
    }
    normalise(rules, numbers, progress);

    for (const Use &each : m_uses) {
        progress.throwIfCancelled();
        if (numbers[each.rule] != LeftOutRule)
            ++rules.counts[numbers[each.rule]].uses;
    }
    std::vector<std::uint32_t> next;
    next.reserve(rules.size());
    std::uint32_t total = 0;
    for (const RuleCounts &counts : rules.counts)
        next.push_back(std::exchange(total, total + counts.uses));
    result.uses.resize(total);
    for (const Use &each : m_uses) {
        progress.throwIfCancelled();
        const std::uint32_t rule = numbers[each.rule];
        if (rule == LeftOutRule)
            continue;
        RuleCounts &counts = rules.counts[rule];
        counts.pairs += counts.pairs == 0 || result.uses[next[rule] - 1].pair != each.use.pair;
        counts.bestParseUses += each.use.isInBestParse;
        result.uses[next[rule]++] = each.use;
    }
    return result;
}

void RuleCounter::normalise(RuleSet &rules, std::span<const std::uint32_t> numbers, Progress &progress) const
{
    using Key = std::string_view (*)(const RuleSides &);
    const std::array<std::pair<Key, float RuleCounts::*>, 3> ways{
        {{[](const RuleSides &sides) { return sides.source; }, &RuleCounts::givenSource},
         {[](const RuleSides &sides) { return sides.target; }, &RuleCounts::givenTarget},
         {[](const RuleSides &sides) { return sides.rootLabel(); }, &RuleCounts::givenRoot}}};
    qint64 done = 0;
    for (const auto &[keyOf, probability] : ways) {
        // The counts of the rules that share a key.
        KeyedValues<double> groups;
        std::vector<std::uint32_t> groupOfRule(rules.size());
        for (std::uint32_t rule = 0; rule < rules.size(); ++rule) {
            progress.report(done++, qint64(ways.size()) * rules.size());
            groupOfRule[rule] = groups.intern(keyOf(RuleSides(rules.texts[rule])));
            groups.values[groupOfRule[rule]] += rules.counts[rule].count;
        }
        for (std::uint32_t rule = 0; rule < m_texts.size(); ++rule) {
            progress.throwIfCancelled();
            if (numbers[rule] != LeftOutRule)
                continue;
            if (const auto group = groups.keys.find(keyOf(RuleSides(m_texts[rule]))))
                groups.values[*group] += m_totals[rule].count;
        }
        for (std::uint32_t rule = 0; rule < rules.size(); ++rule)
            rules.counts[rule].*probability =
                float(rules.counts[rule].count / groups.values[groupOfRule[rule]]);
    }
}

} // namespace semascope::translation
