#include "matrixproduct.h"

#include <QTest>

#include <vector>

using namespace semascope;

class TestMatrixProduct : public QObject
{
    Q_OBJECT

private slots:
    void multipliesInEveryOrientation()
    {
        const std::vector<float> wide{1, 2, 3, 4, 5, 6};
        const std::vector<float> tall{1, 4, 2, 5, 3, 6};
        const MatrixView<const float> wideView{wide.data(), 2, 3};
        const MatrixView<const float> tallView{tall.data(), 3, 2};
        for (const bool left : {false, true}) {
            for (const bool right : {false, true}) {
                std::vector<float> result(4, 99);
                multiply(left ? tallView : wideView, right ? wideView : tallView, {result.data(), 2, 2},
                         {.transposeLeft = left, .transposeRight = right});
                QCOMPARE(result, (std::vector<float>{14, 32, 32, 77}));
            }
        }
    }

    void accumulatesIntoAWindow()
    {
        const std::vector<float> left{1, 2, 3, 4};
        const std::vector<float> right{10, 100};
        std::vector<float> result(4, 1);
        multiply({left.data(), 2, 2}, {right.data(), 2, 1},
                 MatrixView<float>{result.data(), 2, 2}.middleColumns(1, 1), {.accumulate = true});
        QCOMPARE(result, (std::vector<float>{1, 211, 1, 431}));
    }

    void anEmptySumIsZero()
    {
        float result = 1;
        multiply({nullptr, 1, 0}, {nullptr, 0, 1}, {&result, 1, 1});
        QCOMPARE(result, 0.0F);
    }

    void bytesAreExactAtTheirExtremes()
    {
        constexpr std::size_t depth = 100;
        const std::vector<std::uint8_t> left(8 * depth, 255);
        std::vector<std::int8_t> right(depth, MaxSignedFactor);
        right.resize(2 * depth, -MaxSignedFactor);
        std::vector<std::int32_t> result(16);
        multiplyRows({left.data(), 8, depth}, {right.data(), 2, depth}, {result.data(), 8, 2});
        QCOMPARE(result[14], 100 * 255 * MaxSignedFactor);
        QCOMPARE(result[15], -100 * 255 * MaxSignedFactor);
    }
};

QTEST_APPLESS_MAIN(TestMatrixProduct)
#include "tst_matrixproduct.moc"
