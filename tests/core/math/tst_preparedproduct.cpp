#include "preparedproduct.h"

#include <QTest>

#include <cmath>
#include <random>

using namespace semascope;

class TestPreparedProduct : public QObject
{
    Q_OBJECT

private slots:
    void roundedIsNearExact_data()
    {
        QTest::addColumn<int>("height");
        QTest::addColumn<int>("deep");
        QTest::addColumn<int>("wide");
        QTest::newRow("one number") << 1 << 1 << 1;
        QTest::newRow("odd edges") << 7 << 13 << 35;
        QTest::newRow("several blocks") << 197 << 1031 << 19;
    }

    void roundedIsNearExact()
    {
        QFETCH(int, height);
        QFETCH(int, deep);
        QFETCH(int, wide);
        const auto rows = std::size_t(height);
        const auto depth = std::size_t(deep);
        const auto columns = std::size_t(wide);
        std::mt19937 random(1);
        const auto randomValues = [&random](std::size_t count) {
            std::vector<float> values(count);
            std::ranges::generate(values, [&random] { return float(random() % 2001) / 1000 - 1; });
            return values;
        };
        const std::vector<float> left = randomValues(rows * depth);
        const std::vector<float> right = randomValues(depth * columns);
        PreparedProduct product;
        for (const int choice : {0, 1, 2, 3, 4, 5, 6, 7}) {
            const ProductOptions options{(choice & 1) != 0, (choice & 2) != 0, (choice & 4) != 0};
            const MatrixView<const float> leftView{left.data(), options.transposeLeft ? depth : rows,
                                                   options.transposeLeft ? rows : depth};
            const MatrixView<const float> rightView{right.data(), options.transposeRight ? columns : depth,
                                                    options.transposeRight ? depth : columns};
            // The last column is outside the result, and must stay as it is.
            std::vector<float> exact = randomValues(rows * (columns + 1));
            std::vector<float> rounded = exact;
            multiply(leftView, rightView, {exact.data(), rows, columns, columns + 1}, options);
            product.prepare(rightView, options.transposeRight, Precision::Rounded);
            product.multiply(leftView, {rounded.data(), rows, columns, columns + 1}, options);
            for (std::size_t i = 0; i < exact.size(); ++i)
                QVERIFY(std::abs(exact[i] - rounded[i]) < 0.001 * std::sqrt(depth));
        }
    }

    void largestSumsDoNotOverflow()
    {
        const std::vector<float> values(1024, -3);
        float result = 0;
        PreparedProduct product;
        product.prepare({values.data(), 1, values.size()}, true, Precision::Rounded);
        product.multiply({values.data(), 1, values.size()}, {&result, 1, 1});
        QVERIFY(std::abs(result - 9 * 1024) < 0.1);
    }
};

QTEST_APPLESS_MAIN(TestPreparedProduct)
#include "tst_preparedproduct.moc"
