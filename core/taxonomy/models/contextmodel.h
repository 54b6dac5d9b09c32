#pragma once

#include "lexicon.h"
#include "scope.h"
#include "terms.h"

namespace semascope::taxonomy {

/// Each noun's dependency contexts, such as "object of eat", weighted by PPMI.
class ContextModel
{
public:
    /// From the parsed sentences of the scope. \a strongest is the number of a noun's contexts whose entropy
    /// SLQS looks at.
    static ContextModel count(Workspace &workspace, const Scope &scope, int strongest,
                              const std::function<void(double)> &report);

    /// Empty if none was stored.
    static ContextModel load(BlobStore &blobs);
    void store(BlobStore &blobs) const;

    bool isEmpty() const { return m_cells.empty(); }
    /// A phrase is taken as its head noun.
    TermId find(std::string_view term) const;

    /// How much of the narrow noun's weight lies on contexts that the broad one has too.
    double weedsPrecision(TermId narrow, TermId broad) const;
    /// Whether the narrow noun's contexts are among the broad one's, and not the other way round.
    double inverseClarke(TermId narrow, TermId broad) const;
    /// Whether the broad noun's contexts are the less informative.
    double slqs(TermId narrow, TermId broad) const;

private:
    class Counter;

    struct Cell
    {
        std::uint32_t context = 0;
        float weight = 0;
    };

    std::span<const Cell> row(TermId noun) const
    {
        return std::span(m_cells).subspan(m_starts[noun], m_starts[noun + 1] - m_starts[noun]);
    }
    /// The share of the first noun's weight that \a overlap finds in the contexts that the two share.
    double sharedWeight(TermId first, TermId second, float (*overlap)(float, float)) const;

    Lexicon m_nouns;
    std::vector<std::uint32_t> m_starts{0};
    /// Each row in the order of its contexts.
    std::vector<Cell> m_cells;
    /// By noun, the median entropy of its strongest contexts.
    std::vector<float> m_entropies;
};

} // namespace semascope::taxonomy
