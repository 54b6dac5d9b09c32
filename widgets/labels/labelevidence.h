#pragma once

#include "crowdtables.h"
#include "evidence.h"

namespace semascope::labels {

using StudyPointer = std::shared_ptr<const crowd::CrowdStudy>;

/// A labelled item as it is now, or as its label remembers it if it is gone.
Evidence evidenceOfLabel(Workspace &workspace, LabelledItemFinder &finder, const LabelTarget &target,
                         const QString &context);

/// Some of a study's items, each with its votes, and with the answer of any \a annotator.
EvidenceList evidenceOfItems(const QString &title, const StudyPointer &study,
                             std::vector<std::uint32_t> items, const QString &summary = {},
                             std::optional<std::uint32_t> annotator = {});

/// One item, and after it what each annotator said.
EvidenceList evidenceOfVotes(const StudyPointer &study, std::uint32_t item);

/// The items with any \a misses, the worst first.
template <typename Number>
std::vector<std::uint32_t> missedItems(const std::vector<Number> &misses)
{
    std::vector<std::uint32_t> items;
    for (std::uint32_t item = 0; item < misses.size(); ++item) {
        if (misses[item] > 0)
            items.push_back(item);
    }
    std::ranges::stable_sort(items, std::greater(), [&misses](std::uint32_t item) { return misses[item]; });
    return items;
}

} // namespace semascope::labels
