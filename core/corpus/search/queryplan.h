#pragma once

#include "corpus.h"
#include "query.h"

namespace semascope {

/// How one corpus's index can serve a pattern.
struct QueryPlan
{
    /// Every hit has one of the anchors' keys, from \a nearest to \a farthest tokens after its start.
    struct Anchor
    {
        std::uint32_t key = 0;
        int nearest = 0;
        int farthest = 0;
    };

    /// Without the alternatives that the corpus has no words for. Absent if nothing is left.
    std::optional<Pattern> pattern;
    /// If not empty, the hits are exactly the places where these keys follow each other.
    Column phrase;
    /// Absent if the corpus has to be scanned.
    std::optional<std::vector<Anchor>> anchors;

    static QueryPlan make(Corpus &corpus, const Pattern &pattern);
};

} // namespace semascope
