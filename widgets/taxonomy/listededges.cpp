#include "listededges.h"

#include "labelfilter.h"

namespace semascope::taxonomy {

EdgeListing EdgeListing::of(const Place &place)
{
    const auto index = int(reviewListKeys().indexOf(place.option("list")));
    return {index < 0 ? std::nullopt : std::optional(ReviewList(index)), place.option("gold"),
            place.option(LabelFilterOption)};
}

Findings EdgeListing::find(Workspace &workspace, const Taxonomy &taxonomy, qint64 limit,
                           Progress &progress) const
{
    if (list && filter.isEmpty())
        return review(workspace, taxonomy, *list, gold, limit, progress);

    const LabelFilter labels(workspace, filter, edgeTarget({}).kind);
    Findings found;
    const auto consider = [&](const Finding &finding) {
        progress.throwIfCancelled();
        if (labels.accepts(edgeTarget(finding.edge)) && found.total++ < limit)
            found.shown << finding;
    };
    if (list) {
        std::ranges::for_each(
            review(workspace, taxonomy, *list, gold, std::numeric_limits<qint64>::max(), progress).shown,
            consider);
        return found;
    }
    for (const Link &link : taxonomy.links()) {
        if (link.isKept() || link.objection == Objection::User || !labels.acceptsUnlabelled())
            consider({taxonomy.pairOf(link), link.confidence, statusTitle(link.status())});
    }
    return found;
}

} // namespace semascope::taxonomy
