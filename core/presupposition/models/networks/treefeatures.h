#pragma once

#include "featurehash.h"
#include "wordtable.h"

namespace semascope::presupposition {

/// What the default model is told about an example, beyond its words' vectors.
struct TreeFeatures
{
    static constexpr std::size_t PerToken = 6;

    /// By token.
    Column words;
    /// By token: its tag, its place in the tree and in the text as seen from the governor, and whether the
    /// other side of the sentence boundary has it or its like too.
    std::vector<std::array<FeatureHash, PerToken>> ofTokens;
    /// The governor's clause (aspect, negation, arguments), and how it compares with the earlier ones.
    std::vector<FeatureHash> ofExample;

    /// Without \a usesTags it looks at nothing that the parser made: no tag, lemma or tree.
    static TreeFeatures of(const Example &example, const WordTable &table, bool usesTags);
};

} // namespace semascope::presupposition
