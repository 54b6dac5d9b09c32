#pragma once

#include "isagraph.h"

#include <functional>

namespace semascope::taxonomy {

enum class Weighting { Count, Ppmi };

/// A cell of the matrix with a row for each hyponym and a column for each hypernym.
double cellValue(const IsaGraph &graph, Weighting weighting, const IsaEdge &cell);

/// That matrix, smoothed by keeping only its largest singular values.
class LowRankModel
{
public:
    LowRankModel() = default;
    LowRankModel(const IsaGraph &graph, Weighting weighting, int rank,
                 const std::function<void(double)> &report);

    /// Empty if none was stored.
    static LowRankModel load(BlobStore &blobs, const IsaGraph &graph, Weighting weighting);
    void store(BlobStore &blobs) const;

    bool isEmpty() const { return m_values.empty(); }
    const std::vector<float> &singularValues() const { return m_values; }

    /// The child's row of U S. It is worked out rather than kept, since most terms have one or two edges.
    std::vector<float> childFactors(TermId child) const;
    double score(std::span<const float> childFactors, TermId parent) const;

private:
    LowRankModel(const IsaGraph &graph, Weighting weighting);

    std::span<const float> parentFactors(TermId parent) const;

    const IsaGraph *m_graph = nullptr;
    Weighting m_weighting = Weighting::Count;
    /// Only terms that are somebody's parent have a column.
    std::vector<TermId> m_columnOf;
    TermId m_columns = 0;
    std::vector<float> m_values;
    std::vector<float> m_right;
};

} // namespace semascope::taxonomy
