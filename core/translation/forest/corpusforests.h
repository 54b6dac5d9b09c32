#pragma once

#include "annotator.h"
#include "parallelcorpus.h"
#include "parseforest.h"
#include "progress.h"

#include <functional>

namespace semascope::translation {

/// The most words of a sentence that gets a forest, whose cost grows with the cube of the length.
constexpr std::size_t MaxForestWords = 120;

using ForestVisitor = std::function<void(std::uint32_t pair, const ParseForest &)>;

/// Visits, in order, the forests of the sources of these \a pairs, which a second thread parses ahead.
/// Without an
/// \a annotator, each forest is the one tree that the corpus brought.
void forEachForest(const ParallelCorpus &corpus, std::span<const std::uint32_t> pairs,
                   const Annotator *annotator, float beam, Progress &progress, const ForestVisitor &visit);

} // namespace semascope::translation
