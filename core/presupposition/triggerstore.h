#pragma once

#include "extractor.h"
#include "lexicon.h"
#include "merger.h"
#include "scope.h"
#include "triggerfinder.h"
#include "triggerlists.h"

namespace semascope::presupposition {

std::unique_ptr<Extractor> makeTriggerExtractor(Workspace &workspace);
FindingsMerger triggerMerger();

/// Finds and stores the triggers of a new list, reading only the sentences that hold them.
void extractListedTriggers(Workspace &workspace, const Resource &corpus, const TriggerInventory &listed,
                           Progress &progress);

/// The stored occurrences of one corpus, in the order of the text.
struct TriggerTable
{
    struct Row
    {
        Position begin = 0;
        Position end = 0;
        /// Equal to begin if there is none.
        Position governor = 0;
        std::uint32_t document = 0;
        /// In `words`: the trigger, and the governor's lemma.
        std::uint32_t trigger = 0;
        std::uint32_t lemma = 0;
        Exclusion exclusion = Exclusion::None;
    };

    std::vector<Row> rows;
    Lexicon words;

    using ByCorpus = std::map<ResourceId, std::shared_ptr<const TriggerTable>>;

    static std::shared_ptr<const TriggerTable> of(Workspace &workspace, const Resource &corpus);
    /// Those that are not at hand are read side by side.
    static ByCorpus of(Workspace &workspace, const Scope &scope);

    /// Null if there is none.
    const Row *at(const TextSpan &hit) const;
};

} // namespace semascope::presupposition
