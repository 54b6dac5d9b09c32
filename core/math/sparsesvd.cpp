#include "sparsesvd.h"

#include "matrixproduct.h"

#include <Eigen/Eigenvalues>

#include <algorithm>
#include <numeric>
#include <random>

namespace semascope {
namespace {

/// Vectors multiplied at once. A row of a block is then one cache line, and keeping the basis orthogonal is a
/// matrix product.
constexpr Eigen::Index LanczosBlock = 16;
constexpr int MaxRestarts = 100;
/// Below this share of the largest, an eigenvalue computed in floats is rounding noise.
constexpr double NoiseShare = 1e-6;

using FloatRows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
using BlockRow = Eigen::Matrix<float, 1, LanczosBlock>;

MatrixView<float> wholeOf(FloatRows &matrix)
{
    return {matrix.data(), std::size_t(matrix.rows()), std::size_t(matrix.cols())};
}

/// Eigenpairs of a symmetric matrix, largest first.
struct EigenPairs
{
    explicit EigenPairs(const Eigen::MatrixXd &symmetric)
    {
        const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(symmetric);
        values = solver.eigenvalues().reverse();
        vectors = solver.eigenvectors().rowwise().reverse();
    }

    Eigen::VectorXd values;
    Eigen::MatrixXd vectors;
};

/// Reports now and then within a pass over the cells, which can take a second and must be open to cancelling.
class Pulse
{
public:
    explicit Pulse(const SvdOptions &options) : m_options(options) {}

    void reach(double done) { m_done = std::max(m_done, done); }

    void count(std::size_t cells)
    {
        constexpr std::size_t CellsBetweenReports = 1 << 18;
        m_cells += cells;
        if (m_cells >= CellsBetweenReports)
            report();
    }

    void report()
    {
        m_cells = 0;
        if (m_options.report)
            m_options.report(m_done);
    }

private:
    const SvdOptions &m_options;
    double m_done = 0;
    std::size_t m_cells = 0;
};

/// The matrix by rows, without its empty columns.
struct PackedRows
{
    PackedRows(std::size_t rows, std::size_t columns, std::span<const SparseCell> cells, bool transpose,
               Pulse &pulse)
        : starts((transpose ? columns : rows) + 1), entries(cells.size())
    {
        const auto rowOf = transpose ? &SparseCell::column : &SparseCell::row;
        const auto columnOf = transpose ? &SparseCell::row : &SparseCell::column;
        for (const SparseCell &cell : cells) {
            pulse.count(1);
            ++starts[cell.*rowOf + 1];
        }
        std::partial_sum(starts.begin(), starts.end(), starts.begin());

        std::vector<std::size_t> next = starts;
        std::vector<int> packed(transpose ? rows : columns, -1);
        for (const SparseCell &cell : cells) {
            pulse.count(1);
            int &column = packed[cell.*columnOf];
            if (column < 0) {
                column = int(usedColumns.size());
                usedColumns.push_back(cell.*columnOf);
            }
            entries[next[cell.*rowOf]++] = {column, cell.value};
        }
    }

    std::size_t rowCount() const { return starts.size() - 1; }
    Eigen::Index width() const { return std::ssize(usedColumns); }
    std::span<const std::pair<int, float>> row(std::size_t index) const
    {
        return std::span(entries).subspan(starts[index], starts[index + 1] - starts[index]);
    }

    /// A' A block.
    FloatRows gramTimes(const FloatRows &block, Pulse &pulse) const
    {
        FloatRows result = FloatRows::Zero(width(), LanczosBlock);
        for (std::size_t index = 0; index < rowCount(); ++index) {
            pulse.count(row(index).size());
            BlockRow sum = BlockRow::Zero();
            for (const auto &[column, value] : row(index))
                sum += value * BlockRow::Map(&block(column, 0));
            for (const auto &[column, value] : row(index))
                BlockRow::Map(&result(column, 0)) += value * sum;
        }
        return result;
    }

    std::vector<std::size_t> starts;
    std::vector<std::pair<int, float>> entries;
    std::vector<std::uint32_t> usedColumns;
};

/// The leading eigenvectors of A' A, as columns.
class GramEigenSolver
{
public:
    GramEigenSolver(const PackedRows &matrix, const SvdOptions &options, Pulse &pulse)
        : m_matrix(matrix), m_options(options), m_pulse(pulse),
          m_rank(std::min(Eigen::Index(options.rank), matrix.width())),
          m_kept((m_rank * 5 / 4 / LanczosBlock + 2) * LanczosBlock),
          m_capacity(m_kept + std::max<Eigen::Index>(6, m_rank / LanczosBlock) * LanczosBlock)
    {
    }

    FloatRows solve() { return m_matrix.width() <= 2 * m_capacity ? solveDensely() : iterate(); }

private:
    FloatRows solveDensely() const
    {
        if (m_rank == 0)
            return {};
        Eigen::MatrixXd gram = Eigen::MatrixXd::Zero(m_matrix.width(), m_matrix.width());
        for (std::size_t index = 0; index < m_matrix.rowCount(); ++index) {
            for (const auto &[first, x] : m_matrix.row(index)) {
                for (const auto &[second, y] : m_matrix.row(index))
                    gram(first, second) += double(x) * y;
            }
        }
        return EigenPairs(gram).vectors.leftCols(m_rank).cast<float>();
    }

    FloatRows iterate()
    {
        m_basis.resize(m_matrix.width(), m_capacity);
        Eigen::MatrixXd projected = Eigen::MatrixXd::Zero(m_capacity, m_capacity);
        FloatRows block = FloatRows::Zero(m_matrix.width(), LanczosBlock);
        for (int restart = 0;; ++restart) {
            for (bool isFirst = true; m_size < m_capacity; isFirst = false) {
                append(block);
                block = m_matrix.gramTimes(block, m_pulse);
                // But for rounding, which append() takes out, a product meets only the last two blocks. The
                // first after a restart meets all, and the last must be clean to tell what has converged.
                const Eigen::Index from = isFirst || m_size == m_capacity ? 0 : m_size - 2 * LanczosBlock;
                // The solver reads only the lower triangle.
                projected.block(m_size - LanczosBlock, from, LanczosBlock, m_size - from) =
                    projectOut(block, from).transpose().cast<double>();
                m_pulse.report();
            }
            const EigenPairs ritz(projected);
            const Eigen::Index converged = countConverged(ritz, block);
            if (converged == m_rank || restart == MaxRestarts)
                return combine(ritz, m_rank);
            m_pulse.reach(double(converged) / double(m_rank));
            m_basis.leftCols(m_kept) = combine(ritz, m_kept);
            m_size = m_kept;
            projected.setZero();
            projected.diagonal().head(m_kept) = ritz.values.head(m_kept);
        }
    }

    static Eigen::MatrixXd gramOf(FloatRows &block)
    {
        FloatRows gram(LanczosBlock, LanczosBlock);
        multiply(wholeOf(block), wholeOf(block), wholeOf(gram), {.transposeLeft = true});
        return gram.cast<double>();
    }

    Eigen::Index countConverged(const EigenPairs &ritz, FloatRows &residual) const
    {
        const Eigen::MatrixXd gram = gramOf(residual);
        Eigen::Index count = 0;
        for (Eigen::Index index = 0; index < m_rank; ++index) {
            const Eigen::VectorXd tail = ritz.vectors.col(index).tail(LanczosBlock);
            const double allowed =
                std::max(m_options.tolerance * ritz.values[index], NoiseShare * ritz.values[0]);
            count += tail.dot(gram.lazyProduct(tail)) <= allowed * allowed ? 1 : 0;
        }
        return count;
    }

    FloatRows combine(const EigenPairs &ritz, Eigen::Index count)
    {
        FloatRows weights = ritz.vectors.leftCols(count).cast<float>();
        FloatRows result(m_basis.rows(), count);
        constexpr std::size_t RowsBetweenReports = 1 << 14;
        for (std::size_t first = 0; first < std::size_t(result.rows()); first += RowsBetweenReports) {
            m_pulse.report();
            const std::size_t rows = std::min(RowsBetweenReports, std::size_t(result.rows()) - first);
            multiply(wholeOf(m_basis).middleRows(first, rows), wholeOf(weights),
                     wholeOf(result).middleRows(first, rows));
        }
        return result;
    }

    /// Removes the block's part in the basis from that column on, and returns the coefficients of that part.
    FloatRows projectOut(FloatRows &block, Eigen::Index from = 0)
    {
        FloatRows coefficients(m_size - from, LanczosBlock);
        if (m_size > 0) {
            const MatrixView<float> basis =
                wholeOf(m_basis).middleColumns(std::size_t(from), std::size_t(m_size - from));
            multiply(basis, wholeOf(block), wholeOf(coefficients), {.transposeLeft = true});
            m_pulse.report();
            FloatRows negated = -coefficients;
            multiply(basis, wholeOf(negated), wholeOf(block), {.accumulate = true});
        }
        return coefficients;
    }

    /// Makes the columns orthonormal. Random ones take the place of directions with a squared length below
    /// \a least; returns whether none had to.
    bool normalise(FloatRows &block, double least)
    {
        m_pulse.report();
        const EigenPairs gram(gramOf(block));
        const Eigen::Index sound =
            (gram.values.array() > std::max(NoiseShare * gram.values[0], least)).count();
        FloatRows weights = FloatRows::Zero(LanczosBlock, LanczosBlock);
        for (Eigen::Index column = 0; column < sound; ++column)
            weights.col(column) = (gram.vectors.col(column) / std::sqrt(gram.values[column])).cast<float>();
        FloatRows result(block.rows(), LanczosBlock);
        multiply(wholeOf(block), wholeOf(weights), wholeOf(result));
        const float scale = std::sqrt(3 / float(block.rows()));
        for (Eigen::Index column = sound; column < LanczosBlock; ++column) {
            for (float &value : result.col(column))
                value = (float(m_random() >> 8) / float(1 << 23) - 1) * scale;
        }
        block = std::move(result);
        return sound == LanczosBlock;
    }

    void append(FloatRows &block)
    {
        // Scaled first, so that the squares of large counts fit a float.
        block /= std::max(block.cwiseAbs().maxCoeff(), 1e-30F);
        normalise(block, 1e-30);
        // Normalising magnifies what rounding left of the basis, so it is taken out once more. A direction
        // that hardly outlasts this was rounding noise.
        for (int attempt = 0; attempt < 4; ++attempt) {
            projectOut(block);
            if (normalise(block, 0.01))
                break;
        }
        m_basis.middleCols(m_size, LanczosBlock) = block;
        m_size += LanczosBlock;
    }

    const PackedRows &m_matrix;
    const SvdOptions &m_options;
    Pulse &m_pulse;
    Eigen::Index m_rank;
    /// How many vectors a restart keeps, and at how many it happens.
    Eigen::Index m_kept;
    Eigen::Index m_capacity;
    FloatRows m_basis;
    Eigen::Index m_size = 0;
    std::mt19937 m_random{1}; // NOLINT(cert-msc32-c,cert-msc51-cpp): results must repeat
};

} // namespace

TruncatedSvd truncatedSvd(std::size_t rows, std::size_t columns, std::span<const SparseCell> cells,
                          const SvdOptions &options)
{
    // The eigenproblem is solved on the shorter side.
    Pulse pulse(options);
    PackedRows matrix(rows, columns, cells, false, pulse);
    Eigen::Index usedRows = 0;
    for (std::size_t row = 0; row < rows; ++row)
        usedRows += matrix.row(row).empty() ? 0 : 1;
    const bool transpose = usedRows < matrix.width();
    if (transpose)
        matrix = PackedRows(rows, columns, cells, true, pulse);

    const FloatRows vectors = GramEigenSolver(matrix, options, pulse).solve();
    const Eigen::Index rank = vectors.cols();
    TruncatedSvd svd;
    svd.left.resize(matrix.rowCount() * std::size_t(rank));
    svd.right.resize((transpose ? rows : columns) * std::size_t(rank));
    auto left = FloatRows::Map(svd.left.data(), Eigen::Index(matrix.rowCount()), rank);
    auto right = FloatRows::Map(svd.right.data(), Eigen::Index(transpose ? rows : columns), rank);
    for (Eigen::Index column = 0; column < matrix.width(); ++column)
        right.row(matrix.usedColumns[std::size_t(column)]) = vectors.row(column);

    Eigen::RowVectorXd squares = Eigen::RowVectorXd::Zero(rank);
    for (Eigen::Index row = 0; row < left.rows(); ++row) {
        pulse.count(matrix.row(std::size_t(row)).size());
        for (const auto &[column, value] : matrix.row(std::size_t(row)))
            left.row(row) += value * vectors.row(column);
        squares += left.row(row).cast<double>().cwiseAbs2();
    }
    const Eigen::RowVectorXf values = squares.cwiseSqrt().cast<float>();
    const Eigen::RowVectorXf inverses = (values.array() > 0).select(values.cwiseInverse(), 0);
    left.array().rowwise() *= inverses.array();
    svd.values.assign(values.begin(), values.end());
    if (transpose)
        std::swap(svd.left, svd.right);
    return svd;
}

} // namespace semascope
