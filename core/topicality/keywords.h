#pragma once

#include "collection.h"

namespace semascope::topicality {

struct Keyword
{
    std::uint32_t word = 0;
    double ratio = 0;
    /// Negative for a word that the collection uses less than the reference.
    double logLikelihood = 0;
};

struct KeywordSettings
{
    enum class Order { LogLikelihood, Ratio, Avoided };
    /// In the order of Order.
    static QStringList orderNames() { return {"log-likelihood", "ratio", "avoided"}; }

    Order order = Order::LogLikelihood;
    /// The fewest documents that a word must be in. With 0 it is 3, or fewer if there are very few.
    int leastDocuments = 0;

    int leastDocumentsOf(const Collection &collection) const;
};

/// The words that the collection uses more than the reference, or with Avoided less. The strongest are first.
std::vector<Keyword> findKeywords(const Collection &collection, const KeywordSettings &settings);

} // namespace semascope::topicality
