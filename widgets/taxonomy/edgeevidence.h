#pragma once

#include "evidence.h"
#include "review.h"

namespace semascope::taxonomy {

/// The place of a term, or of an edge as seen from a term, with the options of \a base.
Place placeOfTerm(const Place &base, const Taxonomy &taxonomy, TermId term);
Place placeOfEdge(const Place &base, const QString &focus, const TermPair &edge);

/// Each edge alone, in alphabetical order, which no verdict changes.
EvidenceList evidenceForEdges(const QString &title, const Place &place,
                              const std::shared_ptr<const Taxonomy> &taxonomy, QList<Finding> edges);

// These read the workspace, so they belong on a worker thread.

/// The edge with its status, each model's score, and its sentences, definitions or supporting chain. The
/// taxonomy need not have it.
EvidenceList evidenceForEdge(Workspace &workspace, const Place &place, const Taxonomy &taxonomy,
                             const TermPair &edge);
/// A term's definition, the evidence for its place in the tree, its other hypernyms and its other senses.
EvidenceList evidenceForTerm(Workspace &workspace, const Place &place, const Taxonomy &taxonomy, TermId term);

} // namespace semascope::taxonomy
