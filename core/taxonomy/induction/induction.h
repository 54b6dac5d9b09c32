#pragma once

#include "taxonomy.h"

namespace semascope::taxonomy {

/// With a list of up to this many terms, every pair of them is scored; with more, only the usual candidates.
constexpr std::size_t MaxTermsForAllPairs = 3000;
/// An extracted edge that the default model gives less is rejected.
constexpr float LeastConfidence = 0.5F;

/// The part of a source that a taxonomy is made of. All names are normalised.
struct Limit
{
    std::string root;
    std::vector<std::string> terms;
    /// If set, only the terms that occur in it.
    std::shared_ptr<const Source> text;
};

/// The source's edges with their confidence and any objection, and the missing ones that can be inferred.
/// This is the slow part of induction, and does not depend on edits or limits.
std::vector<Link> proposeLinks(const Source &source, Progress &progress);
/// The best few parents for each of \a members among the others.
std::vector<Link> proposeLinksAmong(const Source &source, const Lexicon &terms,
                                    const std::vector<TermId> &members, Progress &progress);

/// Gives each term its place in a tree, and objects to the links that would close a cycle. \a links are
/// sorted; \a chosenParents are the user's.
std::vector<TermId> chooseParents(const Lexicon &terms, std::vector<Link> &links,
                                  const QHash<TermId, TermId> &chosenParents, bool isNoisy, bool isLimited);

/// Throws a Failure if the source does not have the limit's root.
Taxonomy induce(const std::shared_ptr<const Source> &source, std::vector<Link> links, Edits edits,
                const Limit &limit, Progress &progress);

/// Names a taxonomy of a workspace, as a place or a command line does.
struct TaxonomyChoice
{
    QString source;
    /// A corpus or sub-corpus.
    QString scope;
    QString root;
    QStringList terms;
};

/// With the user's edits. The last one induced from each source is kept.
std::shared_ptr<const Taxonomy> openTaxonomy(Workspace &workspace, const TaxonomyChoice &choice,
                                             Progress &progress);

} // namespace semascope::taxonomy
