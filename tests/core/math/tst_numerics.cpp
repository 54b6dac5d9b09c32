#include "sparsesvd.h"
#include "statistics.h"

#include <QTest>

using namespace semascope;

class TestNumerics : public QObject
{
    Q_OBJECT

private slots:
    void tiesShareARank()
    {
        QCOMPARE(meanRanks(std::vector{5.0, 1.0, 5.0, 3.0}), (std::vector{3.5, 1.0, 3.5, 2.0}));
        QCOMPARE(spearman(std::vector{1.0, 2.0, 3.0}, std::vector{1.0, 10.0, 1000.0}), 1.0);
        QCOMPARE(spearman(std::vector{1.0, 2.0, 3.0}, std::vector{2.0, 2.0, 1.0}), -std::sqrt(0.75));
        QCOMPARE(spearman(std::vector{1.0, 2.0}, std::vector{4.0, 4.0}), 0.0);
        QCOMPARE(median({4, 1, 3, 2}), 2.5);
    }

    void tiedScoresAreOneBlock()
    {
        const std::vector scores{2.0, 0.0, 0.0, 0.0};
        QCOMPARE(averagePrecision(scores, {true, true, false, false}), 0.75);
        QCOMPARE(averagePrecision(scores, {true, false, false, true}), 0.75);
        QCOMPARE(averagePrecision(scores, {false, false, false, false}), 0.0);
    }

    void svdFindsKnownValues_data()
    {
        QTest::addColumn<uint>("blocks");
        QTest::addColumn<uint>("height");
        QTest::addColumn<uint>("width");
        QTest::newRow("small") << 12U << 3U << 2U;
        QTest::newRow("tall") << 400U << 3U << 2U;
        QTest::newRow("wide") << 400U << 2U << 3U;
        QTest::newRow("of lower rank than asked") << 4U << 100U << 90U;
    }

    /// A constant block on the diagonal has one singular value, which is known.
    void svdFindsKnownValues()
    {
        QFETCH(const uint, blocks);
        QFETCH(const uint, height);
        QFETCH(const uint, width);
        std::vector<SparseCell> cells;
        for (uint block = 0; block < blocks; ++block) {
            for (uint cell = 0; cell < height * width; ++cell)
                cells.push_back({block * height + cell / width, block * width + cell % width, block + 1.0F});
        }
        const std::size_t rank = 10;
        const TruncatedSvd svd = truncatedSvd(blocks * height + 1, blocks * width + 1, cells, {.rank = rank});
        QCOMPARE(svd.values.size(), rank);
        for (uint index = 0; index < rank; ++index) {
            const double expected = index < blocks ? (blocks - index) * std::sqrt(height * width) : 0;
            QVERIFY(std::abs(svd.values[index] - expected) < 1e-3 * svd.values[0]);
        }
        const SparseCell &largest = cells.back();
        double restored = 0;
        for (std::size_t k = 0; k < rank; ++k)
            restored +=
                svd.left[largest.row * rank + k] * svd.values[k] * svd.right[largest.column * rank + k];
        QVERIFY(std::abs(restored / largest.value - 1) < 0.01);
    }

    void svdOfNothingIsEmpty() { QVERIFY(truncatedSvd(3, 3, {}, {}).values.empty()); }
};

QTEST_APPLESS_MAIN(TestNumerics)
#include "tst_numerics.moc"
