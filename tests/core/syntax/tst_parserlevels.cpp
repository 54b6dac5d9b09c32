#include "adam.h"
#include "gradientcheck.h"
#include "graphscorer.h"
#include "spanningtree.h"
#include "stackedscorer.h"

#include <QTest>

using namespace semascope;
using namespace semascope::syntax;
using neural::Tensor;

namespace {

const Tree Gold{{1, 2, Word::Root, 4, 2}, {1, 2, RootLabel, 1, 3}};
constexpr std::size_t Labels = 4;

bool isTree(const std::vector<int> &heads)
{
    for (int word : heads) {
        for (std::size_t steps = 0; word != Word::Root; word = heads[word]) {
            if (++steps > heads.size())
                return false;
        }
    }
    return std::ranges::count(heads, Word::Root) == 1;
}

float scoreOf(const Tensor &scores, const std::vector<int> &heads)
{
    float sum = 0;
    for (std::size_t word = 0; word < heads.size(); ++word)
        sum += scores(word, headColumn(word, heads[word]));
    return sum;
}

float bestByTryingAll(const Tensor &scores, std::vector<int> heads = {})
{
    if (heads.size() == scores.rows())
        return isTree(heads) ? scoreOf(scores, heads) : -1e9F;
    float best = -1e9F;
    heads.push_back(0);
    for (std::size_t column = 0; column < scores.rows(); ++column) {
        heads.back() = headAt(heads.size() - 1, column);
        best = std::max(best, bestByTryingAll(scores, heads));
    }
    return best;
}

} // namespace

class TestParserLevels : public QObject
{
    Q_OBJECT

private slots:
    void spanningTreeIsTheBestWithOneRoot()
    {
        neural::Random random(1);
        for (std::size_t trial = 0; trial < 100; ++trial) {
            const Tensor scores = test::randomTensor(1 + trial % 5, 1 + trial % 5, random);
            const std::vector<int> heads = maximumSpanningTree(scores.view());
            QVERIFY(isTree(heads));
            QCOMPARE(scoreOf(scores, heads), bestByTryingAll(scores));
        }
    }

    void spanningTreeSurvivesTiesAndLength()
    {
        QVERIFY(isTree(maximumSpanningTree(Tensor(Sentence::MaxWords, Sentence::MaxWords).view())));
    }

    void graphScorerGradients()
    {
        neural::Random random(2);
        GraphScorer scorer(3, 4, Labels);
        scorer.randomise(random);
        neural::Parameter words(Gold.size(), scorer.inputs());
        words.randomise(random, 1);
        neural::Parameters parameters{&words};
        scorer.collect(parameters);
        const double error = test::gradientError(
            parameters, [&] { return scorer.learn(words.value.view(), Gold, words.gradient.view()); });
        QVERIFY(error < 5e-3);
    }

    void transitionParserGradients()
    {
        neural::Random random(2);
        TransitionParser parser(4, Labels);
        parser.randomise(random);
        neural::Parameter words(Gold.size(), parser.inputs());
        words.randomise(random, 1);
        neural::Parameters parameters{&words};
        parser.collect(parameters);
        const double error = test::gradientError(parameters, [&] {
            return parser.learn(words.value.view(), Gold, words.gradient.view(), 0, random);
        });
        QVERIFY(error < 5e-3);
    }

    void transitionParserLearnsATree()
    {
        neural::Random random(1);
        TransitionParser parser(16, Labels);
        parser.randomise(random);
        neural::Parameter words(Gold.size(), parser.inputs());
        words.randomise(random, 1);
        QVERIFY(isTree(parser.parse(words.value.view()).heads));

        neural::Parameters parameters{&words};
        parser.collect(parameters);
        neural::Adam adam(parameters);
        for (int step = 0; step < 100; ++step) {
            parser.learn(words.value.view(), Gold, words.gradient.view(), 0.5F, random);
            adam.step(0.05F);
        }
        QCOMPARE(parser.parse(words.value.view()).heads, Gold.heads);
        QCOMPARE(parser.parse(words.value.view()).labels, Gold.labels);
    }

    void stackingLearnsToTrustARightFirstLevel()
    {
        const std::vector<Sentence> treebank{
            {.words = std::vector(Gold.size(), Word{.form = "a", .upos = "X"})}};
        const StackedFeatures features({Gold, std::vector(Gold.size(), 5.0F), Tensor(Gold.size(), Labels)},
                                       treebank[0].words, std::vector<std::size_t>(Gold.size()),
                                       Vocabulary(treebank, {}));
        neural::Random random(1);
        std::vector<HeldOutParse> parses;
        while (parses.size() < 100) {
            parses.push_back({features, test::randomTensor(Gold.size(), Gold.size(), random),
                              test::randomTensor(Gold.size(), Labels, random), Gold});
        }
        StackedScorer stacking(Labels);
        Progress progress;
        stacking.train(parses, progress);

        Tensor arcs = test::randomTensor(Gold.size(), Gold.size(), random);
        QVERIFY(maximumSpanningTree(arcs.view()) != Gold.heads);
        stacking.reviseArcs(features, arcs.view());
        QCOMPARE(maximumSpanningTree(arcs.view()), Gold.heads);
        Tensor labels = test::randomTensor(Gold.size(), Labels, random);
        stacking.reviseLabels(features, Gold.heads, labels.view());
        for (std::size_t word = 0; word < Gold.size(); ++word)
            QCOMPARE(bestLabel(labels.row(word), Gold.heads[word]), Gold.labels[word]);
    }
};

QTEST_APPLESS_MAIN(TestParserLevels)
#include "tst_parserlevels.moc"
