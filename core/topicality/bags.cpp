#include "bags.h"
#include "parallelwork.h"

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
    bags.resize(collection.documents.size());
    forEach(progress, [&](std::size_t document) {
        Bag &bag = bags[document];
        bag.entries.reserve(collection.documents[document].counts.size());
        for (const auto &[word, count] : collection.documents[document].counts) {
            const double amount = damped(count);
            bag.length += amount;
            if (collection.totals[word].documents >= leastDocuments)
                bag.entries.push_back({word, float(amount)});
        }
        std::ranges::stable_partition(bag.entries, [](const Entry &entry) { return entry.amount == 1; });
    });
    std::vector<double> lengths(bags.size());
    std::ranges::transform(bags, lengths.begin(), &Bag::length);
    const auto middle = lengths.begin() + std::ssize(lengths) / 2;
    std::ranges::nth_element(lengths, middle);
    for (Bag &bag : bags)
        bag.voice = std::min(1.0, (*middle + 1) / (bag.length + 1));
    for (std::uint32_t word = 0; word < collection.totals.size(); ++word)
        general.push_back(collection.generalShare(word));
}

void Bags::forEach(const Progress &progress, const std::function<void(std::size_t)> &work) const
{
    constexpr std::size_t DocumentsAtOnce = 64;
    inParallelRuns(bags.size(), DocumentsAtOnce, [&](std::size_t first, std::size_t end) {
        progress.throwIfCancelled();
        for (std::size_t document = first; document < end; ++document)
            work(document);
    });
}

} // namespace semascope::topicality
