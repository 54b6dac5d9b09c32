#pragma once

#include "excerpts.h"
#include "relocation.h"

namespace semascope {

struct WrittenExcerpts
{
    Relocation relocation;
    /// Less than was asked for if some sentences were not to be had.
    ExcerptExtent extent = ExcerptExtent::Finding;
};

/// Writes the excerpts that hold \a spans into \a target, under the id of \a source, which is a corpus or
/// excerpts itself. Where it lacks a sentence, any corpus beside it that has the same document supplies it.
/// Documents without a span are left out, and so is metadata long enough to be text.
WrittenExcerpts writeExcerpts(Corpus &source, std::vector<TextSpan> spans, ExcerptExtent extent,
                              Workspace &target, Progress &progress);

} // namespace semascope
