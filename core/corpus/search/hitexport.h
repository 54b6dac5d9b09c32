#pragma once

#include "kwic.h"
#include "scope.h"
#include "table.h"

namespace semascope {

/// Adds a row for each hit, in the order given. Sorted hits lie all over the corpora, so \a rowOf is called
/// for a batch at a time in the order of the text.
void writeRowsOfHits(const Hits &hits, const std::function<QVariantList(const TextSpan &)> &rowOf,
                     TableSink &sink, Progress &progress);

/// Further columns that an analysis has for its hits.
struct HitColumns
{
    QStringList names;
    std::function<QVariantList(const TextSpan &)> cellsOf;
};

/// Every hit in the order given, with its document's metadata, its verdict under \a labelKind, and an id that
/// stays the same in any workspace that holds the document.
void writeHits(Workspace &workspace, const Scope &scope, const Hits &hits, const QString &labelKind,
               TableSink &sink, Progress &progress, const HitColumns &more = {});

} // namespace semascope
