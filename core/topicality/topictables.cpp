#include "topictables.h"

#include "dispersion.h"
#include "documentnames.h"
#include "unicode.h"

#include <numeric>

namespace semascope::topicality {

Table keywordTable(const Collection &collection, std::span<const Keyword> keywords)
{
    Table table{{"word", "count", "documents", "per_million", "reference_count", "reference_per_million",
                 "ratio", "log_likelihood"},
                {}};
    for (const Keyword &keyword : keywords) {
        const Collection::WordTotals &totals = collection.totals[keyword.word];
        table.rows << QVariantList{toQString(collection.words[keyword.word]),
                                   totals.count,
                                   totals.documents,
                                   perMillion(totals.count, collection.length),
                                   totals.referenceCount,
                                   perMillion(totals.referenceCount, collection.referenceLength),
                                   keyword.ratio,
                                   keyword.logLikelihood};
    }
    return table;
}

Table documentTable(Workspace &workspace, const Topic &topic, const Core &core, const Column &documents,
                    Progress &progress)
{
    DocumentNames names(workspace);
    Table table{{"document", "score", "core", "words", "corpus", "topical_words"}, {}};
    for (const std::uint32_t index : documents) {
        progress.throwIfCancelled();
        const Collection::Document &document = topic.collection->documents[index];

        table.rows << QVariantList{names.title(document.corpus, document.number),
                                   topic.clustering.scores[index],
                                   bool(core.contains[index]),
                                   document.length,
                                   names.corpus(document.corpus),
                                   topic.topicalWordsOf(index)};
    }
    return table;
}

Table plantingTable(const PlantingResult &result)
{
    Table table{{"method", "precision", "lowest", "highest", "chance", "documents", "planted", "trials"}, {}};
    for (const std::vector<double> &precisions : result.precisions) {
        table.rows << QVariantList{methodNames().at(table.rows.size()),
                                   std::accumulate(precisions.begin(), precisions.end(), 0.0) /
                                       double(precisions.size()),
                                   std::ranges::min(precisions),
                                   std::ranges::max(precisions),
                                   double(result.planted) / double(result.documents),
                                   result.documents,
                                   result.planted,
                                   qint64(precisions.size())};
    }
    return table;
}

} // namespace semascope::topicality
