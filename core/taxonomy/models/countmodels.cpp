#include "countmodels.h"

#include "densematrix.h"
#include "sparsesvd.h"

#include <cmath>

namespace semascope::taxonomy {
namespace {

std::string svdBlobName(Weighting weighting, const char *part)
{
    return std::string(weighting == Weighting::Count ? "svd.count." : "svd.ppmi.") + part;
}

} // namespace

double cellValue(const IsaGraph &graph, Weighting weighting, const IsaEdge &cell)
{
    if (weighting == Weighting::Count || cell.count == 0)
        return cell.count;
    const double expected =
        graph.countAsChild(cell.child) * graph.countAsParent(cell.parent) / graph.totalCount();
    return std::max(0.0, std::log(cell.count / expected));
}

LowRankModel::LowRankModel(const IsaGraph &graph, Weighting weighting)
    : m_graph(&graph), m_weighting(weighting)
{
    for (TermId term = 0; term < graph.termCount(); ++term)
        m_columnOf.push_back(graph.edgesDown(term).empty() ? NoTerm : m_columns++);
}

LowRankModel::LowRankModel(const IsaGraph &graph, Weighting weighting, int rank,
                           const std::function<void(double)> &report)
    : LowRankModel(graph, weighting)
{
    std::vector<SparseCell> cells;
    for (const IsaEdge &edge : graph.edges())
        cells.push_back({edge.child, m_columnOf[edge.parent], float(cellValue(graph, weighting, edge))});
    TruncatedSvd svd =
        truncatedSvd(graph.termCount(), m_columns, cells, {.rank = std::size_t(rank), .report = report});
    m_values = std::move(svd.values);
    m_right = std::move(svd.right);
}

LowRankModel LowRankModel::load(BlobStore &blobs, const IsaGraph &graph, Weighting weighting)
{
    LowRankModel model(graph, weighting);
    model.m_values = blobs.readArray<float>(svdBlobName(weighting, "values"));
    model.m_right = blobs.readArray<float>(svdBlobName(weighting, "right"));
    requireIntact(model.m_right.size() == model.m_columns * model.m_values.size());
    return model;
}

void LowRankModel::store(BlobStore &blobs) const
{
    blobs.appendArray(svdBlobName(m_weighting, "values"), m_values);
    blobs.appendArray(svdBlobName(m_weighting, "right"), m_right);
}

std::span<const float> LowRankModel::parentFactors(TermId parent) const
{
    return std::span(m_right).subspan(m_columnOf[parent] * m_values.size(), m_values.size());
}

std::vector<float> LowRankModel::childFactors(TermId child) const
{
    std::vector<float> factors(m_values.size());
    for (const IsaEdge &edge : m_graph->edgesUp(child))
        addScaled(factors, parentFactors(edge.parent), float(cellValue(*m_graph, m_weighting, edge)));
    return factors;
}

double LowRankModel::score(std::span<const float> childFactors, TermId parent) const
{
    return m_columnOf[parent] == NoTerm ? 0 : dotProduct(childFactors, parentFactors(parent));
}

} // namespace semascope::taxonomy
