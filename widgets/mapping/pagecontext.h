#pragma once

#include "evidence.h"
#include "reports.h"

namespace semascope::mapping {

/// What a page is to show. It is cheap to copy, and safe to hand to a worker.
struct PageContext
{
    std::shared_ptr<const Inspection> inspection;
    Place place;
    /// The row that the place names.
    VectorRow source = 0;
    /// Only the labels have changed, and the user may be half-way down the evidence.
    bool keepsEvidence = false;

    const Mapping &mapping() const { return *inspection->mapping; }
    const Evaluation &evaluation() const { return inspection->evaluation; }

    /// The neighbours of a source row, with the current choices.
    Place placeOf(VectorRow row) const;
    /// Null where the space has no pictures.
    QImage sourcePicture(Workspace &workspace, VectorRow row) const;
    QImage targetPicture(Workspace &workspace, VectorRow row) const;
};

} // namespace semascope::mapping
