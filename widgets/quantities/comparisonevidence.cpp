#include "comparisonevidence.h"

#include "comparisonlabel.h"
#include "translate.h"

namespace semascope::quantities {

Evidence evidenceOfComparison(const Distribution &first, const Distribution &second)
{
    const Comparison comparison = compare(first, second);
    if (!comparison.answer)
        return {.text = questionAndAnswer(first, second)};
    const QStringList claims{Tr::tr("%1: %2 < %3"), Tr::tr("%1: %2 ≈ %3"), Tr::tr("%1: %2 > %3")};
    return {.text =
                claims[int(*comparison.answer) + 1].arg(titleOf(first.dimension), first.word, second.word),
            .source = Tr::tr("Comparison of medians"),
            .remark = questionAndAnswer(first, second),
            .target = comparisonTarget(first.word, second.word, first.dimension, *comparison.answer),
            .link = Place{"quantities", {first.word, nameOf(first.dimension)}, {{"versus", second.word}}},
            .facets = {{Tr::tr("dimension"), titleOf(first.dimension)},
                       {Tr::tr("strength"), titleOf(comparison.strength)}}};
}

EvidenceList afterComparisons(QList<Evidence> comparisons, const EvidenceList &list)
{
    comparisons.removeIf([](const Evidence &comparison) { return !comparison.target.isValid(); });
    if (comparisons.isEmpty())
        return list;
    const auto fetch = [comparisons, rest = list.fetch](Workspace &workspace, qint64 first, qint64 count) {
        QList<Evidence> items = comparisons.mid(first, count);
        if (items.size() < count)
            items += rest(workspace, first + items.size() - comparisons.size(), count - items.size());
        return items;
    };
    return {list.title, list.summary, comparisons.size() + list.count, fetch};
}

} // namespace semascope::quantities
