#pragma once

#include "triggerfinder.h"

#include <span>

namespace semascope::presupposition {

/// A sentence as it would have been written without its triggers.
struct Deletion
{
    /// Not tagged or parsed, since tags made with the trigger present would give it away.
    Sentence sentence;
    /// For each of its words, the index in the original.
    std::vector<std::size_t> sources;

    /// The index of a word of the original or, if that was deleted, of the next word left.
    std::size_t indexOf(std::size_t source) const;
    bool keeps(std::size_t source) const;
};

/// Deletes the occurrences that are not excluded, with the words that only go with them ("once again", "as
/// yet") and the commas that set them off, and mends capitals and "a" or "an".
Deletion deleteTriggers(const Sentence &sentence, std::span<const Occurrence> occurrences);

} // namespace semascope::presupposition
