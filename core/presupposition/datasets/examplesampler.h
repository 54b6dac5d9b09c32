#pragma once

#include "datasetbuilder.h"
#include "triggerstore.h"

namespace semascope::presupposition {

/// Which words become the examples of a dataset. It is settled on the forms alone, before anything is parsed.
struct DatasetPlan
{
    struct Entry
    {
        /// All but the slot is filled in.
        ExampleInfo info;
        /// From the governor to the slot.
        int slotOffset = 0;
    };

    QStringList triggers;
    /// Each positive, and then its negatives.
    std::vector<Entry> entries;
    /// All but ofTag, which needs tags.
    SamplingRates rates;
    /// How many positives the rates speak of.
    qint64 positives = 0;
    /// The tokens of the scope.
    qint64 tokens = 0;
    qint64 uses = 0;
    qint64 unmatched = 0;
};

/// The texts cannot give the dataset that was asked for.
class TooFewTriggers : public Failure
{
public:
    using Failure::Failure;
};

DatasetPlan planDataset(Workspace &workspace, const DatasetRequest &request, Progress &progress);

/// The presupposing uses that lie in a sentence, with indices into it.
std::vector<Occurrence> storedOccurrences(const TriggerTable &table, const TextSpan &sentence);

} // namespace semascope::presupposition
