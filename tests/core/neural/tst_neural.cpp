#include "adam.h"
#include "gradientcheck.h"
#include "modelfile.h"
#include "neuralkernels.h"
#include "quantised.h"
#include "testsupport.h"

using namespace semascope;
using namespace semascope::neural;

namespace {

const std::vector<std::size_t> Lengths{2, 4, 0, 1, 4};
constexpr std::size_t Rows = 11;

float largestDifference(std::span<const float> left, std::span<const float> right)
{
    float largest = 0;
    for (std::size_t i = 0; i < left.size(); ++i)
        largest = std::max(largest, std::abs(left[i] - right[i]));
    return largest;
}

Tensor run(const BiLstm &layer, const std::vector<std::size_t> &lengths, ConstView input)
{
    Tensor output;
    BiLstm::Trace trace;
    layer.forward(SequenceBatch(lengths), input, output, trace);
    return output;
}

} // namespace

class TestNeural : public QObject
{
    Q_OBJECT

private slots:
    void tanhIsClose()
    {
        std::vector<float> values;
        for (int i = -200; i <= 200; ++i)
            values.push_back(float(i) / 20);
        std::vector<float> exact = values;
        for (float &value : exact)
            value = std::tanh(value);
        applyTanh(values);
        QVERIFY(largestDifference(values, exact) < 2e-4F);
    }

    void linearAndSoftmaxGradients()
    {
        Random random(1);
        Linear layer(5, 4);
        layer.randomise(random);
        Parameter input(3, 5);
        input.randomise(random, 1);
        Parameters parameters{&input};
        layer.collect(parameters);
        const double error = test::gradientError(parameters, [&] {
            Tensor scores;
            layer.forward(input.value.view(), scores);
            double loss = 0;
            for (std::size_t row = 0; row < 3; ++row)
                loss += crossEntropy(scores.row(row), row);
            layer.backward(input.value.view(), scores.view(), input.gradient);
            return loss;
        });
        QVERIFY(error < 2e-3);
    }

    void biLstmGradients()
    {
        Random random(1);
        BiLstm layer(3, 9);
        layer.randomise(random);
        Parameter input(Rows, 3);
        input.randomise(random, 1);
        const Tensor weights = test::randomTensor(Rows, layer.outputs(), random);
        const SequenceBatch batch(Lengths);
        Parameters parameters{&input};
        layer.collect(parameters);
        const double error = test::gradientError(parameters, [&] {
            Tensor output;
            BiLstm::Trace trace;
            layer.forward(batch, input.value.view(), output, trace);
            layer.backward(batch, trace, weights.view(), &input.gradient);
            return dot(output.values(), weights.values());
        });
        QVERIFY(error < 2e-3);
    }

    void sequencesInABatchDoNotMix()
    {
        Random random(1);
        BiLstm layer(3, 9);
        layer.randomise(random);
        const Tensor input = test::randomTensor(Rows, 3, random);
        const Tensor together = run(layer, Lengths, input.view());
        const Tensor alone = run(layer, {4}, input.view().middleRows(2, 4));
        QVERIFY(largestDifference(alone.values(), together.values().subspan(2 * layer.outputs())) < 1e-5F);
    }

    void bytesFollowFloats()
    {
        Random random(1);
        BiLstm layer(20, 19);
        layer.randomise(random);
        Linear top(layer.outputs(), 7);
        top.randomise(random);
        const Tensor input = test::randomTensor(Rows, 20, random);
        Tensor exact;
        top.forward(run(layer, Lengths, input.view()).view(), exact);

        ByteTensor bytes(Rows, 20);
        toBytes(input.values(), bytes.values().data());
        ByteTensor states;
        SumTensor scratch;
        Tensor rounded;
        QuantisedBiLstm(layer).forward(SequenceBatch(Lengths), bytes.view(), states, scratch);
        QuantisedLinear(top).forward(states.view(), rounded, scratch);
        QVERIFY(largestDifference(exact.values(), rounded.values()) < 0.02F);
    }

    void dropoutKeepsTheMeanAndRepeatsItsMask()
    {
        Random random(1);
        Dropout dropout(0.25F, random);
        Tensor values;
        values.reset(100, 100, 1);
        Tensor gradient = values;
        dropout.forward(values.view(), random);
        QVERIFY(std::abs(dot(values.values(), gradient.values()) - 10'000) < 300);
        QVERIFY(std::abs(std::ranges::count(values.values(), 0.0F) - 2'500) < 200);
        dropout.backward(gradient.view());
        QVERIFY(std::ranges::equal(values.values(), gradient.values()));
    }

    void adamFindsAMinimumAndStopsAtNaN()
    {
        Parameter point(1, 11);
        Adam adam({&point});
        for (int step = 0; step < 500; ++step) {
            for (std::size_t i = 0; i < 11; ++i)
                point.gradient(0, i) += point.value(0, i) - float(i);
            adam.step(0.2F * (1 - float(step) / 500));
        }
        QVERIFY(std::abs(point.value(0, 10) - 10) < 0.01F);
        point.gradient(0, 0) = std::nanf("");
        VERIFY_FAILS_WITH("finite", adam.step(0.1F));
    }

    void modelsAreReadBackAndChecked()
    {
        Random random(1);
        Parameter saved(4, 6);
        saved.randomise(random, 1);
        ModelWriter writer;
        writer.writeCount(7);
        writer.writeParameters({&saved});
        const QByteArray file = writer.finish("test 1");

        Parameter loaded(4, 6);
        ModelReader reader(file, "test 1");
        QCOMPARE(reader.readCount(0, 7), 7U);
        reader.readParameters({&loaded});
        QVERIFY(largestDifference(saved.value.values(), loaded.value.values()) <= 0.5F / MaxSignedFactor);

        VERIFY_FAILS_WITH("damaged", reader.readBytes());
        VERIFY_FAILS_WITH("damaged", ModelReader(file, "test 1").readCount(0, 6));
        VERIFY_FAILS_WITH("damaged", ModelReader(file.chopped(3), "test 1"));
        VERIFY_FAILS_WITH("another version", ModelReader(file, "test 2"));
    }
};

QTEST_APPLESS_MAIN(TestNeural)
#include "tst_neural.moc"
