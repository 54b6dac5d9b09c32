#pragma once

#include "densematrix.h"
#include "paircounts.h"
#include "preferencesettings.h"

namespace semascope::preferences {

/// What is learnt of nouns before any predicate is: vectors, and the clusters that they fall into.
struct NounVectors
{
    static constexpr std::size_t ClustersPerNoun = 3;

    /// The truncated SVD of the nouns' positive PMI with all their contexts, and spherical k-means over it.
    static NounVectors learn(Workspace &workspace, const PairCounts &counts,
                             const PreferenceSettings &settings, Progress &progress);

    static NounVectors load(BlobStore &blobs, std::uint32_t words);
    void store(BlobStore &blobs) const;

    /// By word, and zeros for any but nouns; empty if the group is switched off. The values are rounded as
    /// they are stored, so that a model scores alike before and after.
    DenseMatrix vectors;
    /// For each word its nearest clusters, nearest first and numbered from 1, or 0; empty if switched off.
    Column clusters;
};

/// The roles that make a noun's contexts.
const QList<Role> &nounRoles();

/// How much a context says of a noun: its PMI, played down where it rests on few occurrences.
float contextWeight(const Association &association);

} // namespace semascope::preferences
