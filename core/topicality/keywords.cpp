#include "keywords.h"

#include "loglikelihood.h"

namespace semascope::topicality {

int KeywordSettings::leastDocumentsOf(const Collection &collection) const
{
    return leastDocuments > 0 ? leastDocuments
                              : int(std::clamp<std::size_t>(collection.documents.size() / 4, 1, 3));
}

std::vector<Keyword> findKeywords(const Collection &collection, const KeywordSettings &settings)
{
    using enum KeywordSettings::Order;
    const int leastDocuments = settings.leastDocumentsOf(collection);
    const auto length = double(collection.length);
    std::vector<Keyword> keywords;
    for (std::uint32_t word = 0; word < collection.totals.size(); ++word) {
        const Collection::WordTotals &totals = collection.totals[word];
        const Keyword keyword{word, collection.ratio(word),
                              signedLogLikelihood(double(totals.count), length, double(totals.referenceCount),
                                                  double(collection.referenceLength))};
        if (settings.order == Avoided ? keyword.logLikelihood < 0
                                      : keyword.logLikelihood > 0 && totals.documents >= leastDocuments)
            keywords.push_back(keyword);
    }
    std::ranges::sort(keywords, {}, [&](const Keyword &keyword) {
        return std::pair(settings.order == Ratio ? -keyword.ratio : -std::abs(keyword.logLikelihood),
                         keyword.word);
    });
    return keywords;
}

} // namespace semascope::topicality
