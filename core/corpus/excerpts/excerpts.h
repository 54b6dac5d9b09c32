#pragma once

#include "scope.h"

namespace semascope {

/// What is left of a corpus that was shared without its text: its findings, and the words or sentences that
/// they point at. It is read as a Corpus, in which each excerpt is a sentence that keeps its offset in the
/// original document, so a label means the same in both. It is a kind of its own so that nothing counts its
/// words.
constexpr auto ExcerptsKind = "excerpts";

/// How much text stands around each finding.
enum class ExcerptExtent { Finding, Sentence };

/// None for a resource of any other kind.
std::optional<ExcerptExtent> excerptExtentOf(const Resource &resource);
/// \a corpus as the resource that holds its excerpts.
Resource asExcerpts(Resource corpus, ExcerptExtent extent, qint64 documents);

/// All excerpts, less the documents that an analysed corpus holds in full and that would count twice.
std::vector<Scope::Part> excerptsWithoutOriginal(Workspace &workspace);

} // namespace semascope
