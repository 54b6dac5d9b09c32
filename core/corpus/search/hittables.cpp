#include "hittables.h"

#include "translate.h"
#include "unicode.h"

namespace semascope {

Table frequencyTable(const HitGroups &groups, const std::vector<FrequencyRow> &rows)
{
    Table table{{Tr::tr("Value"), Tr::tr("Hits"), Tr::tr("% of hits"), Tr::tr("Per million words"),
                 Tr::tr("Documents")},
                {}};
    for (const FrequencyRow &row : rows) {
        table.rows << QVariantList{toQString(groups.values[row.group]), row.hits,
                                   100 * double(row.hits) / double(groups.groupOfHit.size()),
                                   row.perMillionWords, row.documents};
    }
    return table;
}

Table collocateTable(const std::vector<Collocate> &collocates)
{
    Table table{{Tr::tr("Collocate"), Tr::tr("Together"), Tr::tr("Documents"), Tr::tr("Overall"),
                 Tr::tr("logDice"), Tr::tr("MI"), Tr::tr("Log-likelihood")},
                {}};
    for (const Collocate &collocate : collocates) {
        table.rows << QVariantList{toQString(collocate.value), collocate.together,
                                   collocate.documents,        collocate.frequency,
                                   collocate.logDice,          collocate.mutualInformation,
                                   collocate.logLikelihood};
    }
    return table;
}

std::vector<DocumentHits> rankDocuments(std::vector<DocumentHits> documents)
{
    std::erase_if(documents, [](const DocumentHits &document) { return document.hitCount == 0; });
    std::ranges::stable_sort(documents, std::greater(), &DocumentHits::hitCount);
    return documents;
}

Table dispersionTable(const std::vector<DocumentHits> &documents)
{
    Table table{{Tr::tr("Document"), Tr::tr("Hits"), Tr::tr("Per million words")}, {}};
    for (const DocumentHits &document : documents)
        table.rows << QVariantList{document.info.title, qint64(document.hitCount),
                                   perMillion(qint64(document.hitCount), document.words)};
    return table;
}

Table trendTable(const Trend &trend)
{
    Table table{{Tr::tr("Group"), Tr::tr("Documents"), Tr::tr("Words"), Tr::tr("Hits"),
                 Tr::tr("Per million words"), Tr::tr("95% from"), Tr::tr("95% to")},
                {}};
    for (const Trend::Group &group : trend.groups) {
        table.rows << QVariantList{group.label,
                                   qint64(group.members.size()),
                                   group.words,
                                   group.hits,
                                   group.rate(),
                                   group.interval ? group.interval->first : QVariant(),
                                   group.interval ? group.interval->second : QVariant()};
    }
    return table;
}

} // namespace semascope
