#include "rulecoverage.h"

#include "bestparses.h"
#include "corpusforests.h"
#include "rulecounter.h"
#include "translate.h"

#include <cmath>
#include <ctime>
#include <numeric>
#include <set>

namespace semascope::translation {
namespace {

using Extraction = std::function<void(RuleExtractor &, const ParseForest &)>;

double processorSeconds(const std::function<void()> &work)
{
    const std::clock_t start = std::clock();
    work();
    return double(std::clock() - start) / CLOCKS_PER_SEC;
}

void extractWhole(RuleExtractor &extractor, const ParseForest &forest)
{
    extractor.extract(forest);
}

void extractOneByOne(RuleExtractor &extractor, const BestParses &parses)
{
    double total = 0;
    for (std::size_t rank = 0; rank < parses.size(); ++rank)
        total += std::exp(-parses.cost(rank));
    for (std::size_t rank = 0; rank < parses.size(); ++rank)
        extractor.extract(parses.tree(rank), std::exp(-parses.cost(rank)) / total);
}

class CoverageTest
{
public:
    using ForestSource = std::function<void(const ForestVisitor &)>;

    CoverageTest(const ParallelCorpus &corpus, const Annotator &annotator, int composed, Progress &progress)
        : m_corpus(corpus), m_annotator(annotator), m_composed(composed), m_progress(progress)
    {
        for (std::uint32_t pair = 0; pair < corpus.size(); ++pair) {
            if (corpus.source.length(pair) <= MaxForestWords)
                m_pairs.push_back(pair);
        }
        count(m_gold, 0, extractWhole, [this](const ForestVisitor &visit) {
            forEachForest(m_corpus, m_pairs, nullptr, 0, m_progress, visit);
        });
        m_goldRules = m_gold.finish(0, progress);
    }

    ForestSource parsed(float beam) const
    {
        return [this, beam](const ForestVisitor &visit) {
            forEachForest(m_corpus, m_pairs, &m_annotator, beam, m_progress, visit);
        };
    }

    /// For each sentence, the smallest forest that holds its best parses.
    ForestSource holdingBest(std::size_t listSize) const
    {
        constexpr float WidestBeam = 40;
        auto forests = std::make_shared<std::vector<ParseForest>>(m_corpus.size());
        std::vector<std::uint32_t> open = m_pairs;
        for (int beam = 5; !open.empty() && float(beam) <= WidestBeam; beam += beam / 2) {
            forEachForest(m_corpus, std::exchange(open, {}), &m_annotator, float(beam), m_progress,
                          [&](std::uint32_t pair, const ParseForest &forest) {
                              const BestParses parses(forest, listSize);
                              const float worst = parses.cost(parses.size() - 1);
                              (*forests)[pair] = forest.pruned(worst);
                              if (parses.size() < listSize || worst > float(beam))
                                  open.push_back(pair);
                          });
        }
        return [this, forests](const ForestVisitor &visit) {
            for (const std::uint32_t pair : m_pairs) {
                m_progress.report(pair, m_corpus.size());
                visit(pair, (*forests)[pair]);
            }
        };
    }

    RuleCoverage measure(const QString &method, float beam, const Extraction &extract,
                         const ForestSource &forests) const
    {
        m_progress.beginStage(Tr::tr("Measuring %1").arg(method));
        RuleCounter counter;
        const double seconds = processorSeconds([&] { count(counter, beam, extract, forests); });
        const RuleCounter::Result found = counter.finish(0, m_progress);

        std::set<PlacedRule> placed;
        double types = 0;
        forEachGoldRule(found, [&](std::span<const RuleUse> uses, std::uint32_t gold) {
            ++types;
            for (const RuleUse &use : uses)
                placed.emplace(gold, use.pair, use.begin, use.end);
        });
        double inPlace = 0;
        forEachGoldRule(m_goldRules, [&](std::span<const RuleUse> uses, std::uint32_t gold) {
            for (const RuleUse &use : uses)
                inPlace += placed.contains({gold, use.pair, use.begin, use.end});
        });
        return {method, found.rules.size(), inPlace / std::max(1.0, double(m_goldRules.uses.size())),
                types / std::max(1.0, double(m_goldRules.rules.size())), seconds};
    }

private:
    using PlacedRule = std::tuple<std::uint32_t, std::uint32_t, std::uint8_t, std::uint8_t>;

    void count(RuleCounter &counter, float beam, const Extraction &extract, const ForestSource &forests) const
    {
        std::uint32_t current = 0;
        RuleExtractor extractor(m_corpus, {.beam = beam, .composed = m_composed},
                                [&](const FoundRule &found) { counter.add(current, found); });
        forests([&](std::uint32_t pair, const ParseForest &forest) {
            current = pair;
            extractor.setPair(pair, m_corpus.links[pair]);
            extract(extractor, forest);
        });
    }

    /// Visits those of the rules that the gold trees have too.
    void forEachGoldRule(const RuleCounter::Result &found,
                         const std::function<void(std::span<const RuleUse>, std::uint32_t gold)> &visit) const
    {
        std::span<const RuleUse> uses = found.uses;
        for (std::uint32_t rule = 0; rule < found.rules.size(); ++rule) {
            if (const std::optional<std::uint32_t> gold = m_gold.texts().find(found.rules.texts[rule]))
                visit(uses.first(found.rules.counts[rule].uses), *gold);
            uses = uses.subspan(found.rules.counts[rule].uses);
        }
    }

    const ParallelCorpus &m_corpus;
    const Annotator &m_annotator;
    int m_composed;
    Progress &m_progress;
    std::vector<std::uint32_t> m_pairs;
    RuleCounter m_gold;
    RuleCounter::Result m_goldRules;
};

} // namespace

QList<RuleCoverage> measureRuleCoverage(const ParallelCorpus &corpus, const Annotator &annotator,
                                        int composed, int listSize, const QList<float> &beams,
                                        Progress &progress)
{
    if (!corpus.hasTrees())
        throw Failure(Tr::tr("To measure rules, the corpus's source must be a treebank in CoNLL-U."));
    const CoverageTest test(corpus, annotator, composed, progress);
    progress.beginStage(Tr::tr("Finding the best parses"));
    const auto size = std::size_t(listSize);
    const CoverageTest::ForestSource lists = test.holdingBest(size);
    const double parsing =
        processorSeconds([&] { test.parsed(0)([](std::uint32_t, const ParseForest &) {}); });

    const float unlimited = std::numeric_limits<float>::infinity();
    QList<RuleCoverage> rows{test.measure(
                                 "1-best", 0,
                                 [](RuleExtractor &extractor, const ParseForest &forest) {
                                     extractOneByOne(extractor, BestParses(forest, 1));
                                 },
                                 lists),
                             test.measure(
                                 QString("%1-best").arg(listSize), 0,
                                 [size](RuleExtractor &extractor, const ParseForest &forest) {
                                     extractOneByOne(extractor, BestParses(forest, size));
                                 },
                                 lists),
                             test.measure(
                                 QString("%1-best, shared").arg(listSize), unlimited,
                                 [size](RuleExtractor &extractor, const ParseForest &forest) {
                                     extractor.extract(BestParses(forest, size).together());
                                 },
                                 lists)};
    for (RuleCoverage &row : rows)
        row.seconds += parsing;
    for (const float beam : beams)
        rows << test.measure(QString("forest %1").arg(beam), beam, extractWhole, test.parsed(beam));
    return rows;
}

} // namespace semascope::translation
