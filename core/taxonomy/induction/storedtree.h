#pragma once

#include "taxonomy.h"

namespace semascope::taxonomy {

/// What induction made of a trained taxonomy before any edit. Training stores it, since judging every edge
/// takes too long for opening a view.
struct StoredTree
{
    std::vector<Link> links;
    std::vector<TermId> parents;

    static void store(BlobStore &blobs, const Taxonomy &unedited);
    static std::optional<StoredTree> load(Workspace &workspace, const Source &source);

    /// The links as proposeLinks() gave them.
    std::vector<Link> proposals() const;
    Taxonomy toTaxonomy(const std::shared_ptr<const Source> &source, Edits noEdits) &&;
};

} // namespace semascope::taxonomy
