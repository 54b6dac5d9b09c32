#include "decompositions.h"
#include "nearestindex.h"

#include <QTest>
#include <QtConcurrentMap>

#include <random>

using namespace semascope;

namespace {

enum class Shape { Normal, UnevenLengths, OneLargeDimension, AllAlike, WithZeros };

DenseMatrix randomRows(std::size_t rows, std::size_t columns, Shape shape = Shape::Normal)
{
    static std::mt19937 random(7);
    std::normal_distribution<float> normal;
    DenseMatrix matrix(rows, columns);
    for (std::size_t row = 0; row < rows; ++row) {
        const float length = shape == Shape::UnevenLengths ? std::exp(3 * normal(random)) : 1;
        for (float &value : matrix.row(row))
            value = shape == Shape::WithZeros && row % 3 == 0
                        ? 0
                        : normal(random) * length + (shape == Shape::AllAlike ? 200 : 0);
        matrix(row, 0) *= shape == Shape::OneLargeDimension ? 50 : 1;
    }
    return matrix;
}

std::vector<std::uint32_t> rowsOf(const Ranking &ranking)
{
    std::vector<std::uint32_t> rows;
    std::ranges::transform(ranking, std::back_inserter(rows), &ScoredRow::row);
    return rows;
}

Ranking searchNaively(const DenseMatrix &rows, const DenseMatrix &queries, std::size_t query,
                      const NearestOptions &options)
{
    Ranking all;
    for (std::uint32_t row = 0; row < rows.rows(); ++row)
        all.push_back({row, dotProduct(queries.row(query), rows.row(row)) + options.bias[row] -
                                options.penalty(query, row)});
    std::erase_if(all, [](const ScoredRow &entry) { return entry.score == ExcludedScore; });
    std::ranges::sort(all, &ScoredRow::beats);
    all.resize(std::min(all.size(), options.count));
    return all;
}

float largestDifference(const DenseMatrix &first, const DenseMatrix &second)
{
    float largest = 0;
    for (std::size_t index = 0; index < first.values().size(); ++index)
        largest = std::max(largest, std::abs(first.values()[index] - second.values()[index]));
    return largest;
}

} // namespace

class TestNearestIndex : public QObject
{
    Q_OBJECT

private slots:
    void findsWhatAFullScanFinds_data();
    void findsWhatAFullScanFinds();
    void searchesFromWithinTheThreadPool();
    void measuresCosinesAtEveryWidth();
    void solvesRidgeInBothForms();
    void decomposes();
};

void TestNearestIndex::findsWhatAFullScanFinds_data()
{
    QTest::addColumn<Shape>("shape");
    QTest::addColumn<int>("rows");
    QTest::addColumn<int>("columns");
    QTest::addColumn<int>("queries");
    QTest::newRow("usual") << Shape::Normal << 1500 << 300 << 13;
    QTest::newRow("fewer rows than wanted") << Shape::Normal << 5 << 1 << 1;
    QTest::newRow("several passes") << Shape::Normal << 70 << 7 << 800;
    QTest::newRow("uneven lengths") << Shape::UnevenLengths << 700 << 50 << 13;
    QTest::newRow("one large dimension") << Shape::OneLargeDimension << 700 << 49 << 13;
    QTest::newRow("largest sums") << Shape::AllAlike << 300 << 2048 << 7;
    QTest::newRow("zeros and ties") << Shape::WithZeros << 300 << 10 << 7;
}

void TestNearestIndex::findsWhatAFullScanFinds()
{
    QFETCH(Shape, shape);
    QFETCH(int, rows);
    QFETCH(int, columns);
    QFETCH(int, queries);
    const DenseMatrix candidates = randomRows(rows, columns, shape);
    const DenseMatrix asked = randomRows(queries, columns, shape);
    std::vector<float> bias(rows);
    for (int row = 0; row < rows; ++row)
        bias[row] = row % 11 == 4 ? ExcludedScore : float(row % 2);
    const NearestOptions options{
        20, bias, [](std::size_t query, std::uint32_t row) { return (query + row) % 5 == 0 ? 3.0F : 0.0F; }};

    for (const ByteRows::Kernel kernel : {ByteRows::Kernel::Wide, ByteRows::fastestKernel(columns)}) {
        const std::vector<Ranking> found = NearestIndex(candidates, kernel).search(asked, options);
        for (int query = 0; query < queries; ++query)
            QCOMPARE(rowsOf(found[query]), rowsOf(searchNaively(candidates, asked, query, options)));
    }
}

void TestNearestIndex::searchesFromWithinTheThreadPool()
{
    const DenseMatrix rows = unitRows(randomRows(800, 4));
    const NearestIndex index(rows);
    std::vector<std::uint32_t> nearestToLast(std::size_t(QThread::idealThreadCount()) + 1);
    QtConcurrent::blockingMap(nearestToLast, [&](std::uint32_t &row) {
        row = index.search(rows, {.count = 1}).back().front().row;
    });
    QCOMPARE(std::ranges::min(nearestToLast), 799U);
}

void TestNearestIndex::measuresCosinesAtEveryWidth()
{
    for (const std::size_t width : {2, 49, 50, 300}) {
        DenseMatrix points(3, width);
        points(0, 0) = points(1, 1) = points(2, 0) = points(2, 1) = 1;
        points(1, 0) = 10;
        normaliseRows(points);
        const Ranking nearest = NearestIndex(points).search(asRow(points.row(0)), {}).front();
        QCOMPARE(rowsOf(nearest), (std::vector<std::uint32_t>{0, 1, 2}));
        QCOMPARE(QString::number(1 - nearest[1].score, 'f', 5), "0.00496");
        QCOMPARE(QString::number(1 - nearest[2].score, 'f', 5), "0.29289");
    }
}

void TestNearestIndex::solvesRidgeInBothForms()
{
    for (const std::size_t rows : {6, 40}) {
        const DenseMatrix inputs = randomRows(rows, 12);
        DenseMatrix residuals = randomRows(rows, 3);
        const DenseMatrix weights = solveRidge(inputs, residuals, 1);
        // At the minimum, X'(Y - XW) = lambda W.
        addScaled(residuals.values(), matrixProduct(inputs, weights).values(), -1);
        QVERIFY(largestDifference(matrixProduct(inputs, residuals, {.transposeLeft = true}), weights) < 1e-3);
    }
}

void TestNearestIndex::decomposes()
{
    for (const std::size_t columns : {5, 30}) {
        const DenseMatrix matrix = randomRows(9, columns, Shape::WithZeros);
        ThinSvd svd = thinSvd(matrix);
        QCOMPARE(svd.values.size(), std::min<std::size_t>(columns, 6));
        QVERIFY(std::ranges::is_sorted(svd.values, std::greater()));
        QVERIFY(std::abs(dotProduct(transposed(svd.left).row(0), transposed(svd.left).row(1))) < 1e-5);
        scaleColumns(svd.left, svd.values);
        QVERIFY(largestDifference(matrixProduct(svd.left, svd.right, {.transposeRight = true}), matrix) <
                1e-4);
    }
}

QTEST_GUILESS_MAIN(TestNearestIndex)
#include "tst_nearestindex.moc"
