#include "bags.h"

#include <cmath>

namespace semascope::topicality {
namespace {

/// A word that has come once comes again, so repeats are weaker evidence.
double damped(std::uint32_t count)
{
    return count == 1 ? 1 : 1 + std::log(double(count));
}

} // namespace

Bags::Bags(const Collection &collection, Progress &progress)
{
    const qint64 leastDocuments = collection.documents.size() < 30 ? 2 : 3;
    std::vector<double> lengths;
    for (const Collection::Document &document : collection.documents) {
        progress.throwIfCancelled();
        Bag &bag = bags.emplace_back();
        for (const auto &[word, count] : document.counts) {
            const double amount = damped(count);
            bag.length += amount;
            if (collection.totals[word].documents >= leastDocuments)
                bag.entries.push_back({word, float(amount)});
        }
        lengths.push_back(bag.length);
    }
    const auto middle = lengths.begin() + std::ssize(lengths) / 2;
    std::ranges::nth_element(lengths, middle);
    for (Bag &bag : bags)
        bag.voice = std::min(1.0, (*middle + 1) / (bag.length + 1));
    for (std::uint32_t word = 0; word < collection.totals.size(); ++word)
        general.push_back(collection.generalShare(word));
}

} // namespace semascope::topicality
