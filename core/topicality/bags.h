#pragma once

#include "collection.h"

namespace semascope::topicality {

/// The collection as the methods see it: with damped counts, and only the words that could be a topic's.
struct Bags
{
    struct Entry
    {
        std::uint32_t word = 0;
        float amount = 0;
    };

    struct Bag
    {
        /// Those of amount 1 come first.
        std::vector<Entry> entries;
        /// With the words that are not entries.
        double length = 0;
        /// At most 1. It keeps a long document from counting for more than a middling one.
        double voice = 1;
    };

    Bags(const Collection &collection, Progress &progress);

    /// Calls \a work with each document's number, on all cores.
    void forEach(const Progress &progress, const std::function<void(std::size_t)> &work) const;

    std::vector<Bag> bags;
    /// By word.
    std::vector<double> general;
};

/// By document, from 0 to 1.
using Membership = std::vector<double>;

/// What a method makes of them.
struct Solution
{
    /// As Clustering::weights.
    std::vector<double> weights;
    /// By document, not divided by its length.
    std::vector<double> sums;
    Membership members;
};

} // namespace semascope::topicality
