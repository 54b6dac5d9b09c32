#include "annotator.h"
#include "classifier.h"
#include "gradientcheck.h"
#include "objective.h"
#include "pooling.h"
#include "sentencesplitter.h"
#include "storedmodel.h"
#include "testsupport.h"
#include "triggersuggestions.h"

#include <numeric>
#include <ranges>

using namespace semascope;
using namespace semascope::presupposition;

Q_DECLARE_METATYPE(ModelKind)

namespace {

std::vector<Sentence> parsed(std::string_view text)
{
    std::vector<Sentence> sentences = splitIntoSentences(text);
    Annotator::english()->annotate(sentences);
    return sentences;
}

std::vector<Example> twoExamples()
{
    return {makeExample(parsed("The bell rang. The bell rang loudly."), 2),
            makeExample(parsed("Go home"), 0)};
}

std::unique_ptr<Classifier> tinyClassifier(ModelKind kind, bool usesTags, Precision precision)
{
    neural::Random random(3);
    Architecture architecture{kind, usesTags, 3, Objective(kind, 2).outputs()};
    architecture.precision = precision;
    for (const char *word : {"", "@@@@", "the", "bell", "rang"})
        architecture.words.words.intern(word);
    for (const char *tag : {"", "@@@@", "NN", "VBD"})
        architecture.words.tags.intern(tag);
    architecture.words.vectors = neural::Embeddings(5, 4);
    architecture.words.vectors.table.randomise(random, 1);
    std::unique_ptr<Classifier> classifier = Classifier::make(std::move(architecture));
    classifier->randomise(random);
    // No rectifier starts at its kink, and attention starts uneven.
    for (neural::Parameter *parameter : classifier->learnt().dense) {
        parameter->gradient.reset(parameter->value.rows(), parameter->value.columns());
        if (parameter->value.rows() == 1)
            parameter->randomise(random, 1);
    }
    for (neural::Embeddings *table : classifier->learnt().tables)
        table->startLearning(1);
    return classifier;
}

/// With the same dropout each time.
double learnOnce(Classifier &classifier, std::span<const Example> examples)
{
    const Objective objective(classifier.architecture().kind, 2);
    neural::Random random(5);
    double loss = 0;
    const auto critic = [&](neural::View scores) {
        for (std::size_t row = 0; row < scores.rows; ++row)
            loss += objective.criticise(scores.row(row), {row % 2, row == 0});
    };
    classifier.learn(examples, critic, random);
    return loss;
}

bool areNear(std::span<const float> found, std::initializer_list<float> expected)
{
    return std::ranges::equal(found, expected,
                              [](float one, float other) { return std::abs(one - other) < 1e-5; });
}

} // namespace

class TestTriggerNetworks : public QObject
{
    Q_OBJECT

    static void addEveryLearner()
    {
        QTest::addColumn<ModelKind>("kind");
        QTest::addColumn<bool>("usesTags");
        for (const ModelKind kind : {ModelKind::Default, ModelKind::Logistic, ModelKind::Convolutional,
                                     ModelKind::MeanPooling, ModelKind::WeightedPooling}) {
            for (const bool usesTags : {true, false})
                QTest::addRow("%s, tags %d", qPrintable(modelKindNames()[int(kind)]), usesTags)
                    << kind << usesTags;
        }
    }

private slots:
    void weightedPoolingGivesTheWorkedExample()
    {
        const std::vector<float> states{1, 0, 0, 2, 1, 1};
        std::vector<float> pooled(2);
        neural::Pooling pooling;
        pooling.attendToEachOther({states.data(), 3, 2}, pooled);
        QVERIFY(areNear(pooling.weights(), {0.141018F, 0.583524F, 0.275458F}));
        QVERIFY(areNear(pooled, {0.416476F, 1.442506F}));

        const std::vector<float> huge{300, 0, 0, 200};
        pooling.attendToEachOther({huge.data(), 2, 2}, pooled);
        QVERIFY(areNear(pooling.weights(), {0.5F, 0.5F}));
    }

    void poolingGradients()
    {
        neural::Random random(1);
        neural::Parameter states(5, 3);
        neural::Parameter query(1, 3);
        states.randomise(random, 1.5F);
        query.randomise(random, 1);
        const std::vector<float> weights{0.5F, -1, 2};
        for (const bool isMutual : {true, false}) {
            const double error = test::gradientError({&states, &query}, [&] {
                std::vector<float> pooled(3);
                neural::Pooling pooling;
                if (isMutual)
                    pooling.attendToEachOther(states.value.view(), pooled);
                else
                    pooling.attendTo(query.value.values(), states.value.view(), pooled);
                pooling.backward(states.value.view(), weights, states.gradient.view(), &query);
                return std::inner_product(pooled.begin(), pooled.end(), weights.begin(), 0.0);
            });
            QVERIFY(error < 1e-3);
        }
    }

    void gradientsOfWholeModels_data() { addEveryLearner(); }
    void gradientsOfWholeModels()
    {
        QFETCH(ModelKind, kind);
        QFETCH(bool, usesTags);
        const auto classifier = tinyClassifier(kind, usesTags, Precision::Exact);
        const std::vector<Example> examples = twoExamples();
        const auto learn = [&] { return learnOnce(*classifier, examples); };
        learn();

        // The tables are too large to nudge whole, so each parameter is checked where its gradient is
        // largest.
        neural::Parameters parameters = classifier->learnt().dense;
        for (neural::Embeddings *table : classifier->learnt().tables)
            parameters.push_back(&table->table);
        std::vector<std::pair<float *, float>> checks;
        for (neural::Parameter *parameter : parameters) {
            std::multimap<float, std::size_t, std::greater<>> bySize;
            const std::span<const float> gradient = parameter->gradient.values();
            for (std::size_t i = 0; i < gradient.size(); ++i) {
                if (gradient[i] != 0)
                    bySize.emplace(std::abs(gradient[i]), i);
            }
            QVERIFY(!bySize.empty());
            for (const auto &[size, i] : bySize | std::views::take(25))
                checks.emplace_back(&parameter->value.values()[i], gradient[i]);
        }
        for (const auto &[value, gradient] : checks) {
            constexpr float Nudge = 0.001F;
            const float original = std::exchange(*value, *value + Nudge);
            const double above = learn();
            *value = original - Nudge;
            const double slope = (above - learn()) / (2 * Nudge);
            *value = original;
            QVERIFY2(std::abs(slope - gradient) < 0.002 + 0.01 * std::abs(gradient),
                     qPrintable(QString("%1 against %2").arg(slope).arg(gradient)));
        }
    }

    void roundingKeepsTheGradients()
    {
        const auto exact = tinyClassifier(ModelKind::WeightedPooling, true, Precision::Exact);
        const auto rounded = tinyClassifier(ModelKind::WeightedPooling, true, Precision::Rounded);
        QVERIFY(std::abs(learnOnce(*exact, twoExamples()) - learnOnce(*rounded, twoExamples())) < 0.005);
        const auto wanted = exact->learnt().dense.front()->gradient.values();
        const auto found = rounded->learnt().dense.front()->gradient.values();
        QVERIFY(!std::ranges::equal(wanted, found));
        for (std::size_t i = 0; i < wanted.size(); ++i)
            QVERIFY(std::abs(wanted[i] - found[i]) < 0.002);
    }

    void aBatchDoesNotChangeAnAnswer_data() { addEveryLearner(); }
    void aBatchDoesNotChangeAnAnswer()
    {
        QFETCH(ModelKind, kind);
        QFETCH(bool, usesTags);
        const StoredModel stored{
            {"again", "too"}, {{0.5F, 0.5F}, {1, 1}}, tinyClassifier(kind, usesTags, Precision::Rounded)};
        const auto model = TriggerModel::fromBytes(stored.toBytes());
        const std::vector<Example> examples = twoExamples();
        const Prediction together = model->predict(examples, TriggerModel::Weights::With).back();
        QVERIFY(areNear(std::array{together.probability},
                        {model->predict({&examples.back(), 1})[0].probability}));
        QCOMPARE(together.weights.size(), model->hasAttention() ? 2U : 0U);
        if (model->hasAttention())
            QVERIFY(areNear(std::array{together.weights[0] + together.weights[1]}, {1}));
    }

    void refusesDamagedModels()
    {
        const StoredModel stored{{"again", "too"},
                                 {{0.5F, 0.5F}, {1, 1}},
                                 tinyClassifier(ModelKind::Convolutional, true, Precision::Exact)};
        QVERIFY_THROWS_EXCEPTION(Failure, TriggerModel::fromBytes(stored.toBytes().chopped(9)));
        VERIFY_FAILS_WITH("not a model", TriggerModel::fromBytes("Some notes"));
        const StoredModel mismatched{
            {"again"}, {{1}, {1}}, tinyClassifier(ModelKind::Convolutional, true, Precision::Exact)};
        QVERIFY_THROWS_EXCEPTION(Failure, TriggerModel::fromBytes(mismatched.toBytes()));
    }

    void correctsForRunningText()
    {
        // All uses of the first trigger were kept, a quarter of the second's, and 1% of the negatives.
        const SamplingRates rates{
            {0.5F, 0.5F}, {1, 0.25F}, {{"rang", {0.004F, 0.006F}}}, {{"VERB", {0.001F, 0}}}};
        const TriggerModel model({"again", "also"}, rates,
                                 tinyClassifier(ModelKind::Logistic, true, Precision::Exact));
        const std::vector<Example> examples = twoExamples();
        const Prediction corrected = model.inRunningText(examples[0], {0.5F, {0.5F, 0.5F}});
        QVERIFY(areNear(corrected.shares, {0.2F, 0.8F}));
        QVERIFY(areNear(std::array{corrected.probability}, {2.5F / 102.5F}));
        QVERIFY(
            areNear(std::array{model.inRunningText(examples[1], {0.5F, {1, 0}}).probability}, {1 / 1001.0F}));
    }

    void shippedModelKnowsItsTriggers_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("trigger");
        QTest::newRow("yet") << "The letter was posted a week ago. It has not arrived yet." << "yet";
        QTest::newRow("again") << "She knocked at the door, but nobody came. She waited, and knocked again."
                               << "again";
        QTest::newRow("also") << "The bark is used to make rope. It is also used in medicine." << "also";
    }

    void shippedModelKnowsItsTriggers()
    {
        QFETCH(QString, text);
        QFETCH(QString, trigger);
        QVERIFY(QFileInfo(test::sourcePath("resources/triggermodel/english.triggers")).size() <= 10'000'000);
        const auto model = TriggerModel::shipped();
        Progress progress;
        const std::vector<Suggestion> found = suggestTriggers(
            *model, parsed(text.toStdString()), TriggerFinder(), *Annotator::english(), progress);
        const Suggestion best =
            std::ranges::max(found, {}, [](const Suggestion &each) { return each.balanced; });
        QCOMPARE(best.written, trigger);
        QCOMPARE(model->triggers()[qsizetype(best.prediction.likeliestTrigger())], trigger);
        QVERIFY(best.balanced > 0.5F);
        QVERIFY(best.prediction.probability < best.balanced);
    }
};

QTEST_GUILESS_MAIN(TestTriggerNetworks)
#include "tst_triggernetworks.moc"
