#include "annotator.h"
#include "bestparses.h"
#include "forestbuilder.h"
#include "pairtokens.h"
#include "rulecounter.h"
#include "rulequery.h"
#include "testsupport.h"
#include "unicode.h"

#include <cmath>
#include <map>
#include <set>

using namespace semascope;
using namespace semascope::translation;

namespace {

using RuleTable = std::map<std::string, double>;

constexpr float Unpruned = 1000;

ParallelCorpus pairOf(std::string_view source, std::string_view target, Links links)
{
    ParallelCorpus corpus;
    corpus.source.add(source, tokensAtSpaces(source));
    corpus.target.add(target, tokeniseForAlignment(target));
    std::ranges::sort(links);
    corpus.links = {links};
    return corpus;
}

/// From "UPOS head relation" for each word, with heads counted from 1.
Sentence treeOf(const std::vector<std::string> &analyses)
{
    Sentence sentence;
    for (const std::string &analysis : analyses) {
        const std::vector<std::string_view> fields = splitAtBlanks(analysis);
        sentence.words.push_back({.upos = std::string(fields[0]),
                                  .head = int(*parseInteger(fields[1])) - 1,
                                  .relation = std::string(fields[2])});
    }
    return sentence;
}

void addRules(RuleTable &table, const ParallelCorpus &corpus, const ParseForest &forest,
              const RuleLimits &limits, double weight = 1)
{
    RuleExtractor extractor(corpus, limits, [&](const FoundRule &found) {
        table[ruleLine(found.text).toStdString()] += found.count;
    });
    extractor.setPair(0, corpus.links[0]);
    extractor.extract(forest, weight);
}

RuleTable rulesOfTree(const ParallelCorpus &corpus, const std::vector<std::string> &analyses,
                      int composed = 1)
{
    RuleTable table;
    addRules(table, corpus, forestOfTree(treeOf(analyses)), {.composed = composed});
    return table;
}

bool isProjectiveTree(const std::vector<int> &heads)
{
    const auto dominates = [&](int head, int word) {
        for (std::size_t steps = 0; word != head && word != Word::Root && steps < heads.size(); ++steps)
            word = heads[std::size_t(word)];
        return word == head;
    };
    for (int word = 0; word < std::ssize(heads); ++word) {
        const int head = heads[std::size_t(word)];
        for (int between = std::min(word, head) + 1; between < std::max(word, head); ++between) {
            if (!dominates(head, between))
                return false;
        }
        if (!dominates(Word::Root, word))
            return false;
    }
    return std::ranges::count(heads, Word::Root) == 1;
}

/// Four words with random costs for every head and two relations each, and all their trees found by brute
/// force.
struct SmallForest
{
    static constexpr std::size_t Size = 4;

    neural::Tensor costs{Size, Size};
    syntax::ParseAlternatives choices;
    /// Cheapest first, with the best at 0.
    std::vector<std::pair<double, Sentence>> trees;

    explicit SmallForest(unsigned seed)
    {
        const std::array<std::string_view, 6> relations{"amod", "obj", "nsubj", "punct", "case", "det"};
        neural::Random random(seed);
        choices.tags = {{{"ADJ"}}, {{"NOUN"}, {"VERB", 0.7F}}, {{"VERB"}}, {{"NOUN"}}};
        choices.arcs.resize(Size);
        for (std::size_t word = 0; word < Size; ++word) {
            for (std::size_t column = 0; column < Size; ++column) {
                const float cost = costs(word, column) = 3 * neural::uniform(random);
                const std::size_t relation = random() % (relations.size() - 1);
                choices.arcs[word].push_back({syntax::headAt(word, column), relations[relation], cost});
                if (column != word)
                    choices.arcs[word].push_back(
                        {int(column), relations[relation + 1], cost + neural::uniform(random)});
            }
        }
        listTrees({}, 0);
        std::ranges::sort(trees, {}, &std::pair<double, Sentence>::first);
        const double best = trees.front().first;
        for (auto &tree : trees)
            tree.first -= best;
    }

    void listTrees(const Sentence &start, double cost)
    {
        const std::size_t word = start.words.size();
        if (word == Size) {
            std::vector<int> heads;
            std::ranges::transform(start.words, std::back_inserter(heads), &Word::head);
            if (isProjectiveTree(heads))
                trees.emplace_back(cost, start);
            return;
        }
        for (const auto &tag : choices.tags[word]) {
            for (const auto &arc : choices.arcs[word]) {
                Sentence longer = start;
                longer.words.push_back(
                    {.upos = std::string(tag.upos), .head = arc.head, .relation = std::string(arc.relation)});
                listTrees(longer, cost + tag.cost + arc.cost);
            }
        }
    }

    ParseForest forest(float beam)
    {
        choices.beam = beam;
        choices.chart = syntax::ProjectiveChart(costs.view(), beam);
        return buildForest(choices);
    }
};

double largestDifference(RuleTable first, const RuleTable &second)
{
    for (const auto &[rule, count] : second)
        first[rule] -= count;
    double largest = 0;
    for (const auto &[rule, difference] : first)
        largest = std::max(largest, std::abs(difference));
    return largest;
}

} // namespace

class TestRuleExtraction : public QObject
{
    Q_OBJECT

private slots:
    void oneTreeGivesTheGhkmRules()
    {
        // "does" has no link, and "not" has two with the verb between them.
        const ParallelCorpus corpus =
            pairOf("she does not sell red cars", "elle ne vend pas de voitures rouges",
                   {{0, 0}, {2, 1}, {2, 3}, {3, 2}, {4, 6}, {5, 5}});
        const RuleTable expected{{"PRON(she) → elle", 1},
                                 {"VERB(sell) → vend", 1},
                                 {"ADJ(red) → rouges", 1},
                                 {"NOUN(cars) → voitures", 1},
                                 {"NP(x1:ADJ/amod x2:NOUN) → x2 x1", 1},
                                 {"VP(PART/advmod(not) VP(x1:VERB x2:NP/obj)) → ne x1 pas de x2", 1},
                                 {"VP(AUX/aux(does) x1:VP) → x1", 1},
                                 {"S(x1:PRON/nsubj x2:VP) → x1 x2", 1},
                                 {"TOP(x1:S) → x1", 1}};
        QCOMPARE(rulesOfTree(corpus, {"PRON 4 nsubj", "AUX 4 aux", "PART 4 advmod", "VERB 0 root",
                                      "ADJ 6 amod", "NOUN 4 obj"}),
                 expected);
    }

    void composesRulesAndGivesUnlinkedWordsToTheHighestNode()
    {
        const ParallelCorpus corpus = pairOf("red cars", "des voitures rouges", {{0, 2}, {1, 1}});
        const RuleTable two = rulesOfTree(corpus, {"ADJ 2 amod", "NOUN 0 root"}, 2);
        const RuleTable expected{{"ADJ(red) → rouges", 1},
                                 {"NOUN(cars) → voitures", 1},
                                 {"NP(x1:ADJ/amod x2:NOUN) → x2 x1", 1},
                                 {"NP(ADJ/amod(red) x1:NOUN) → x1 rouges", 1},
                                 {"NP(x1:ADJ/amod NOUN(cars)) → voitures x1", 1},
                                 {"TOP(x1:NP) → des x1", 1},
                                 {"TOP(NP(x1:ADJ/amod x2:NOUN)) → des x2 x1", 1}};
        QCOMPARE(two, expected);
        QVERIFY(rulesOfTree(corpus, {"ADJ 2 amod", "NOUN 0 root"}, 3)
                    .contains("NP(ADJ/amod(red) NOUN(cars)) → voitures rouges"));
    }

    void writesChineseWordsWhole()
    {
        const ParallelCorpus corpus = pairOf("red cars", "红色的汽车", {{0, 0}, {0, 1}, {1, 3}, {1, 4}});
        const RuleTable rules = rulesOfTree(corpus, {"ADJ 2 amod", "NOUN 0 root"});
        QVERIFY(rules.contains("NOUN(cars) → 汽车"));
        QVERIFY(rules.contains("NP(x1:ADJ/amod x2:NOUN) → x1 的 x2"));
    }

    void forestEqualsTheWeightedSumOverItsTrees()
    {
        const QList<Links> alignments{{{0, 0}, {1, 1}, {2, 2}, {3, 3}},
                                      {{0, 1}, {1, 3}, {2, 0}, {3, 2}},
                                      {{0, 4}, {0, 2}, {1, 3}, {3, 0}}};
        for (unsigned seed = 0; seed < alignments.size(); ++seed) {
            const ParallelCorpus corpus = pairOf("a b c d", "p q r s t", alignments[seed]);
            SmallForest small(seed);
            const RuleLimits limits{.beam = Unpruned, .composed = 2, .rulesPerNode = 1'000'000};
            double total = 0;
            for (const auto &tree : small.trees)
                total += std::exp(-tree.first);
            RuleTable summed;
            for (const auto &tree : small.trees)
                addRules(summed, corpus, forestOfTree(tree.second), limits, std::exp(-tree.first) / total);

            RuleTable packed;
            addRules(packed, corpus, small.forest(Unpruned), limits);
            QCOMPARE(packed.size(), summed.size());
            QVERIFY(largestDifference(packed, summed) < 1e-5);
        }
    }

    void pruningKeepsJustTheEdgesOfTheTreesWithinTheBeam()
    {
        // With these links every edge is a minimal rule.
        const ParallelCorpus corpus = pairOf("a b c d", "q p r s", {{0, 0}, {1, 1}, {2, 2}, {3, 3}});
        for (const float beam : {0.0F, 1.0F, 2.5F}) {
            SmallForest small(7);
            RuleTable fromTrees;
            for (const auto &tree : small.trees) {
                if (tree.first <= beam)
                    addRules(fromTrees, corpus, forestOfTree(tree.second), {.composed = 1});
            }
            RuleTable packed;
            addRules(packed, corpus, small.forest(beam), {.beam = Unpruned, .composed = 1});
            QVERIFY(std::ranges::equal(packed | std::views::keys, fromTrees | std::views::keys));
            // The probabilities are worked out anew: every parse that is left has one rule for the word.
            QVERIFY(std::abs(packed["ADJ(a) → q"] - 1) < 1e-6);
        }
    }

    void listsTheBestParsesExactly()
    {
        const ParallelCorpus corpus = pairOf("a b c d", "p q r s", {{0, 0}, {1, 1}, {2, 2}, {3, 3}});
        SmallForest small(3);
        const ParseForest forest = small.forest(Unpruned);
        QCOMPARE(BestParses(forest, 10'000).size(), small.trees.size());

        const BestParses parses(forest, 30);
        double total = 0;
        for (std::size_t rank = 0; rank < parses.size(); ++rank)
            total += std::exp(-parses.cost(rank));
        RuleTable listed;
        RuleTable expected;
        for (std::size_t rank = 0; rank < parses.size(); ++rank) {
            QVERIFY(std::abs(parses.cost(rank) - small.trees[rank].first) < 1e-4);
            const double weight = std::exp(-parses.cost(rank)) / total;
            addRules(listed, corpus, parses.tree(rank), {}, weight);
            addRules(expected, corpus, forestOfTree(small.trees[rank].second), {}, weight);
        }
        RuleTable shared;
        addRules(shared, corpus, parses.together(), {.beam = Unpruned});
        QVERIFY(largestDifference(listed, expected) < 1e-5);
        QVERIFY(largestDifference(shared, expected) < 1e-4);
    }

    void bestParseOfTheForestIsTheParsers()
    {
        const std::string_view text =
            "Old pilots watched ships leaving harbours with borrowed telescopes last week";
        Links links;
        for (std::uint16_t word = 0; word < 11; ++word)
            links.push_back({word, word});
        const ParallelCorpus corpus = pairOf(text, text, links);
        std::vector<Sentence> sentences{corpus.sourceSentence(0)};
        const ParseForest forest =
            buildForest(Annotator::english()->alternatives(sentences, RuleLimits().beam).front());
        Annotator::english()->annotate(sentences);

        RuleTable expected;
        addRules(expected, corpus, forestOfTree(sentences.front()), {});
        RuleCounter counter;
        RuleExtractor extractor(corpus, {}, [&](const FoundRule &found) { counter.add(0, found); });
        extractor.setPair(0, links);
        extractor.extract(forest);
        Progress progress;
        const RuleSet rules = counter.finish(0, progress).rules;
        QVERIFY(rules.size() > expected.size());
        std::map<std::string_view, double> byRoot;
        for (std::uint32_t rule = 0; rule < rules.size(); ++rule) {
            QCOMPARE(rules.counts[rule].isMissedByBestParse(),
                     !expected.contains(ruleLine(rules.texts[rule]).toStdString()));
            byRoot[RuleSides(rules.texts[rule]).rootLabel()] += rules.counts[rule].givenRoot;
        }
        for (const auto &root : byRoot)
            QVERIFY(std::abs(root.second - 1) < 1e-4);
    }

    void normalisesBeforeLeavingOutRareRules()
    {
        RuleCounter counter;
        counter.add(0, {"N(a)\tp", 0.5, 0, 1, true, true});
        counter.add(0, {"N(a)\tp", 0.25, 0, 1, true, false});
        counter.add(1, {"N(a)\tq", 0.25, 0, 1, true, false});
        counter.add(1, {"N(b)\tp", 1.5, 1, 2, true, false});
        counter.add(2, {"V(b)\tp", 0.75, 0, 1, true, true});
        Progress progress;
        const RuleCounter::Result result = counter.finish(0.5, progress);
        QCOMPARE(result.rules.size(), 3U);
        const RuleCounts &counts = result.rules.counts[*result.rules.find("N(a)\tp")];
        QCOMPARE(counts.count, 0.75F);
        QCOMPARE(counts.uses, 1U);
        QCOMPARE(counts.givenSource, 0.75F);
        QCOMPARE(counts.givenTarget, 0.25F);
        QCOMPARE(counts.givenRoot, 0.3F);
        QVERIFY(!counts.isMissedByBestParse());
        QVERIFY(result.rules.counts[0].isMissedByBestParse());
    }

    void liftsCrossingArcsAndSurvivesCycles()
    {
        const ParallelCorpus corpus = pairOf("a b c", "p q r", {{0, 0}, {1, 1}, {2, 2}});
        QVERIFY(rulesOfTree(corpus, {"NOUN 2 nsubj", "VERB 0 root", "ADJ 1 amod"})
                    .contains("VP(x1:VERB x2:ADJ/amod) → x1 x2"));
        QCOMPARE(rulesOfTree(corpus, {"X 2 dep", "X 3 dep", "X 1 dep"}).size(), 6U);
    }

    void countsWhatItsLimitsLeaveOut()
    {
        const ParallelCorpus corpus = pairOf("a b c d", "p q r s", {{0, 1}, {1, 3}, {2, 0}, {3, 2}});
        SmallForest small(1);
        int bestRules = 0;
        RuleExtractor extractor(corpus, {.composed = 1, .leaves = 3, .rulesPerNode = 1},
                                [&](const FoundRule &found) { bestRules += found.isInBestParse; });
        extractor.setPair(0, corpus.links[0]);
        extractor.extract(small.forest(5));
        QCOMPARE(bestRules, 5);
        QCOMPARE(extractor.oversizedCount(), 1);
        QVERIFY(extractor.crowdedCount() > 0);
    }

    void answersQuestions()
    {
        RuleQuery query("Adjective + noun");
        QCOMPARE(query.match("NP(x1:ADJ/amod x2:NOUN)\tx2 x1"), "21");
        QCOMPARE(query.match("NP(x1:DET/det NP(x2:ADJP/amod x3:NP))\tx2 x1 x3"), "1-2");
        QCOMPARE(query.match("NP(ADJ/amod(little) NOUN(girl))\tfillette"), "other");
        QVERIFY(!query.match("NP(x1:NOUN x2:ADJ/amod)\tx1 x2"));
        QCOMPARE(query.describeOrder("21"), "noun + Adjective");
        QCOMPARE(RuleQuery("noun + noun").describeOrder("2-1"), "noun 2 … noun 1");
        QVERIFY(RuleQuery("verb + object").match("VP(x1:VERB x2:NP/obj)\tx2 x1"));
        QVERIFY(!RuleQuery("VERB NP/obl").match("VP(x1:VERB x2:NP/obj)\tx2 x1"));
        QVERIFY(RuleQuery("\"noun\"").match("NOUN(noun)\tnom"));
        QVERIFY(!RuleQuery("\"noun\"").match("NOUN(car)\tvoiture"));
        QVERIFY(RuleQuery("Voiture").match("NOUN(car)\tvoiture"));
        QVERIFY(!RuleQuery("ca").match("NOUN(car)\tvoiture"));
        QVERIFY(RuleQuery("车").match("NOUN(car)\t汽车"));
    }

    void wordsNeverPassForNotation()
    {
        for (const std::string word : {"(", ")", "\"", "x1", "x2:NP", "a b", "→", "f(x)"}) {
            const std::string written = wordInRule(word);
            const std::string source = "NP(SYM/dep(" + written + ") x1:NOUN)";
            std::vector<RuleLeaf> leaves;
            findLeaves(source, leaves);
            QCOMPARE(leaves.size(), 2U);
            QVERIFY(leaves[0].text == written && leaves[0].label == "SYM" && !leaves[0].isVariable);
            const std::string rule = std::string(source).append("\t").append(written).append(" x1");
            QCOMPARE(ruleOfLine(ruleLine(rule)), rule);
        }
    }
};

QTEST_GUILESS_MAIN(TestRuleExtraction)
#include "tst_ruleextraction.moc"
