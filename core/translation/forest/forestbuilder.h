#pragma once

#include "parsealternatives.h"
#include "parseforest.h"

namespace semascope::translation {

/// Packs the dependency trees as binary phrase structure trees, pruned to the alternatives' beam. A head
/// takes its dependants one at a time: its close modifiers on the left, those on the right, then the rest on
/// the left (such as a preposition or subject), and last punctuation and conjuncts. Each dependency tree
/// gives exactly one tree of the forest.
ParseForest buildForest(const syntax::ParseAlternatives &alternatives);

/// The same for the sentence's own tree, whose names it keeps views of.
ParseForest forestOfTree(const Sentence &sentence);

} // namespace semascope::translation
