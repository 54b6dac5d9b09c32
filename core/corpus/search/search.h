#pragma once

#include "kwic.h"
#include "labelstore.h"
#include "query.h"
#include "scope.h"

namespace semascope {

/// The kind of label that a concordance line takes.
constexpr auto LineLabelKind = "line";

/// In the order of the text. A hit stays within its document, and one that lies inside another is left out.
Hits findHits(Workspace &workspace, const Scope &scope, const CorpusQuery &query, Progress &progress);
/// The same as the size of findHits(), but quicker.
qint64 countHits(Workspace &workspace, const Scope &scope, const CorpusQuery &query, Progress &progress);

/// The stretches of text that have this verdict, as labels of one kind or, if that is empty, of any.
Hits labelledHits(Workspace &workspace, const Scope &scope, const QString &kind, Verdict verdict);

/// Keeps the hits whose labels of one \a kind pass the \a filter, which is the text of a LabelFilter.
void filterByLabels(Workspace &workspace, const Scope &scope, Hits &hits, const QString &kind,
                    const QString &filter);

/// What the user typed: a query, or `label:wrong` or `label:KIND=right` for what has been labelled so.
Hits searchText(Workspace &workspace, const Scope &scope, const QString &text, bool matchCase,
                Progress &progress);

} // namespace semascope
