#pragma once

#include "modelset.h"

namespace semascope::taxonomy {

/// The default model's scores of possible parents for one child, from 0 to 1. It joins the cones with the
/// counts, their SVD, and the paths of two steps.
class BlendedParents
{
public:
    BlendedParents(const ModelSet &models, TermId child);

    double score(TermId parent) const;
    /// The score before it is squeezed between 0 and 1.
    double evidence(TermId parent) const;

private:
    const ModelSet &m_models;
    TermId m_child;
    std::vector<float> m_factors;
    /// The child's commonest edges, with their shares of its count.
    std::vector<IsaEdge> m_steps;
};

/// What phrases are kinds of, credited to their last words: "chess piece" tells of "piece".
IsaGraph graphOfHeadWords(const IsaGraph &graph);

/// For any two terms. A phrase that is not in the graph is judged by its head words.
std::optional<double> blendedScore(const ModelSet &models, std::string_view hyponym,
                                   std::string_view hypernym);

} // namespace semascope::taxonomy
