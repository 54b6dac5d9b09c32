#pragma once

#include "mappingstore.h"

namespace semascope::mapping {

/// What a correction against training labels costs on new examples of those very labels.
struct SeenLabelCheck
{
    /// The training labels with three examples or more.
    std::size_t labels = 0;
    /// P@1 on the third example: by plain cosine, by the mapping's retrieval without what is aimed at
    /// training labels, and with it.
    double byCosine = 0;
    double uncorrected = 0;
    double corrected = 0;

    /// Trains the mapping's method again on the first two \a examples of each of its training labels. Their
    /// space must be of the same kind as the mapping's source, and may be that very one.
    static SeenLabelCheck run(const Mapping &mapping, const RetrievalSettings &retrieval,
                              const VectorSpace &examples, Progress &progress);

    QString describe() const;
};

} // namespace semascope::mapping
