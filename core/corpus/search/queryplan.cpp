#include "queryplan.h"

#include "lemmakeys.h"
#include "unicode.h"

namespace semascope {
namespace {

using Anchors = std::optional<std::vector<QueryPlan::Anchor>>;

class Planner
{
public:
    explicit Planner(Corpus &corpus) : m_corpus(corpus), m_table(corpus.keys()) {}

    std::optional<Pattern> pruned(const Pattern &pattern)
    {
        if (pattern.type == Pattern::Type::Token)
            return canOccur(pattern.test) ? std::optional(pattern) : std::nullopt;

        Pattern kept{.type = pattern.type, .least = pattern.least, .most = pattern.most};
        for (const Pattern &part : pattern.parts) {
            std::optional<Pattern> possible = pruned(part);
            if (!possible && pattern.least == 0)
                return Pattern{.type = Pattern::Type::Sequence};
            if (!possible && pattern.type != Pattern::Type::Choice)
                return std::nullopt;
            if (possible && possible->type == pattern.type && pattern.type != Pattern::Type::Repeat)
                std::ranges::move(possible->parts, std::back_inserter(kept.parts));
            else if (possible)
                kept.parts.push_back(std::move(*possible));
        }
        if (kept.type == Pattern::Type::Choice && kept.parts.empty())
            return std::nullopt;
        return kept.type != Pattern::Type::Repeat && kept.parts.size() == 1 ? kept.parts.front() : kept;
    }

    Column phraseOf(const Pattern &pattern) const
    {
        Column keys;
        for (const Pattern &part :
             pattern.type == Pattern::Type::Sequence ? std::span(pattern.parts) : std::span(&pattern, 1)) {
            const ValueTest &value = part.test.value;
            if (part.type != Pattern::Type::Token || part.test.type != TokenTest::Type::Value ||
                value.layer != Layer::Form || !value.isFolded || value.literals.size() != 1)
                return {};
            keys.push_back(keysOf(value).value().front());
        }
        return keys;
    }

    Anchors anchorsOf(const Pattern &pattern) const
    {
        if (pattern.type == Pattern::Type::Token)
            return anchorsOf(pattern.test);
        if (pattern.type == Pattern::Type::Choice)
            return anchorsOfAny(pattern.parts);

        Anchors best;
        int nearest = 0;
        int farthest = 0;
        for (const Pattern &part : pattern.parts) {
            Anchors candidate = pattern.least > 0 ? anchorsOf(part) : std::nullopt;
            if (candidate) {
                for (QueryPlan::Anchor &anchor : *candidate)
                    anchor = {anchor.key, anchor.nearest + nearest,
                              std::min(anchor.farthest + farthest, MaxMatchTokens)};
            }
            best = cheaper(std::move(best), std::move(candidate));
            nearest += part.lengths().first;
            farthest += part.lengths().second;
        }
        return best;
    }

    /// How many starts the anchors leave to try.
    qint64 cost(const Anchors &anchors) const
    {
        if (!anchors)
            return std::numeric_limits<qint64>::max();
        qint64 starts = 0;
        for (const QueryPlan::Anchor &anchor : *anchors)
            starts += qint64(m_table.counts[anchor.key]) * (anchor.farthest - anchor.nearest + 1);
        return starts;
    }

private:
    bool canOccur(const TokenTest &test)
    {
        const ValueTest &value = test.value;
        if (test.type != TokenTest::Type::Value || value.literals.empty())
            return true;
        if (value.layer == Layer::Form)
            return !keysOf(value).value().empty();
        if (value.layer != Layer::Spelling)
            return true;
        const StringList &spellings = m_corpus.lexicon(Layer::Spelling);
        for (std::uint32_t id = 0; id < spellings.size(); ++id) {
            if (value.accepts(spellings[id]))
                return true;
        }
        return false;
    }

    /// Keys among which are those of all the forms that pass.
    std::optional<Column> keysOf(const ValueTest &value) const
    {
        if (value.layer == Layer::Lemma)
            return keysOfLemmas(value);
        if (value.layer != Layer::Form || (value.literals.empty() && !value.isFolded && value.prefix.empty()))
            return std::nullopt;
        Column keys;
        for (const std::string &literal : value.literals) {
            if (const auto key = m_table.find(foldedKey(literal)))
                keys.push_back(*key);
        }
        if (value.literals.empty()) {
            std::ranges::copy_if(
                m_table.withPrefix(foldedKey(value.prefix)), std::back_inserter(keys),
                [&](std::uint32_t key) { return !value.isFolded || value.accepts(m_table.keys[key]); });
        }
        return keys;
    }

    std::optional<Column> keysOfLemmas(const ValueTest &value) const
    {
        const std::shared_ptr<const LemmaKeys> keysOfLemma = LemmaKeys::of(m_corpus);
        if (!keysOfLemma)
            return std::nullopt;
        const StringList &lemmas = m_corpus.lexicon(Layer::Lemma);
        Column keys;
        for (std::uint32_t lemma = 0; lemma < lemmas.size(); ++lemma) {
            if (value.accepts(lemmas[lemma]))
                std::ranges::copy((*keysOfLemma)[lemma], std::back_inserter(keys));
        }
        return keys;
    }

    Anchors anchorsOf(const TokenTest &test) const
    {
        if (test.type == TokenTest::Type::OneOf)
            return anchorsOfAny(test.operands);
        Anchors best;
        if (test.type == TokenTest::Type::All) {
            for (const TokenTest &operand : test.operands)
                best = cheaper(std::move(best), anchorsOf(operand));
        } else if (const auto keys =
                       test.type == TokenTest::Type::Value ? keysOf(test.value) : std::nullopt) {
            best.emplace();
            for (const std::uint32_t key : *keys)
                best->push_back({key});
        }
        return best;
    }

    template <typename Alternative>
    Anchors anchorsOfAny(const std::vector<Alternative> &alternatives) const
    {
        std::vector<QueryPlan::Anchor> all;
        for (const Alternative &alternative : alternatives) {
            const Anchors anchors = anchorsOf(alternative);
            if (!anchors)
                return std::nullopt;
            all.insert(all.end(), anchors->begin(), anchors->end());
        }
        return all;
    }

    Anchors cheaper(Anchors left, Anchors right) const
    {
        return cost(left) <= cost(right) ? std::move(left) : std::move(right);
    }

    Corpus &m_corpus;
    const KeyTable &m_table;
};

} // namespace

QueryPlan QueryPlan::make(Corpus &corpus, const Pattern &pattern)
{
    Planner planner(corpus);
    QueryPlan plan{planner.pruned(pattern)};
    if (!plan.pattern)
        return plan;
    plan.phrase = planner.phraseOf(*plan.pattern);
    plan.anchors = planner.anchorsOf(*plan.pattern);

    // Past these, reading straight through the corpus is quicker than looking up and sorting.
    constexpr qint64 TokensPerLookup = 2000;
    constexpr qint64 TokensPerStart = 10;
    if (plan.anchors &&
        planner.cost(plan.anchors) * TokensPerStart + (std::ssize(*plan.anchors) - 1) * TokensPerLookup >
            corpus.size())
        plan.anchors.reset();
    return plan;
}

} // namespace semascope
