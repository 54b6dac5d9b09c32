#pragma once

#include "place.h"
#include "review.h"

namespace semascope::taxonomy {

/// Which edges a place lists beside the disk.
struct EdgeListing
{
    static EdgeListing of(const Place &place);

    /// Without one, all the edges that the taxonomy keeps, or would but for the user.
    std::optional<ReviewList> list;
    QString gold;
    /// The text of a LabelFilter.
    QString filter;

    /// Whether it is anything but the plain tree.
    bool isSelective() const { return list || !filter.isEmpty(); }
    Findings find(Workspace &workspace, const Taxonomy &taxonomy, qint64 limit, Progress &progress) const;

    bool operator==(const EdgeListing &) const = default;
};

} // namespace semascope::taxonomy
