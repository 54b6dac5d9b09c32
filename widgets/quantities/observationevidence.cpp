#include "observationevidence.h"

#include "observationcard.h"
#include "observationfilter.h"
#include "translate.h"
#include "unicode.h"
#include <ranges>

namespace semascope::quantities {
namespace {

Evidence evidenceOfObservation(Corpus &corpus, const Distribution &distribution,
                               const Observation &observation, UnitSystem system)
{
    Evidence evidence = evidenceOfCard(
        cardOfObservation(corpus, distribution.word, distribution.dimension, observation, system));
    evidence.span = observation.span;
    evidence.facets = {{Tr::tr("attribute"), toQString(observation.attribute)},
                       {Tr::tr("bound"), titleOf(observation.qualifier)}};
    return evidence;
}

Evidence evidenceOfTableRow(const Distribution &distribution, UnitSystem system)
{
    const ValueFormat format(distribution, system);
    const auto &at = distribution.summary.percentiles;
    return {.text = Tr::tr("%1: median %2; half of the values %3; nine tenths %4; mean %5.")
                        .arg(distribution.word, format.text(at[2]), format.range(at[1], at[3]),
                             format.range(at[0], at[4]), format.text(distribution.summary.mean)),
            .source = distribution.table,
            .remark = Tr::tr("A precomputed table holds no sentences.")};
}

} // namespace

EvidenceList evidenceOf(const QString &title, const std::vector<Distribution> &distributions,
                        UnitSystem system)
{
    EvidenceList list{title};
    QStringList supports;
    // A table's row has no observation.
    std::vector<std::pair<std::size_t, std::optional<std::size_t>>> items;
    for (std::size_t number = 0; number < distributions.size(); ++number) {
        const Distribution &distribution = distributions[number];
        if (!distribution.table.isEmpty())
            items.emplace_back(number, std::nullopt);
        for (const std::size_t index : readingOrder(distribution.observations.size()))
            items.emplace_back(number, index);
        if (distributions.size() == 1)
            supports << supportText(distribution);
        else if (!distribution.isEmpty())
            supports << Tr::tr("%1: %2").arg(distribution.name, supportText(distribution));
    }
    list.summary = supports.join('\n');
    list.count = std::ssize(items);
    std::vector<TextSpan> spans;
    for (const auto &[number, index] : items) {
        if (index)
            spans.push_back(distributions[number].observations[*index].span);
    }
    if (spans.size() == items.size())
        list.spans = std::make_shared<const std::vector<TextSpan>>(std::move(spans));
    list.fetch = [shared = std::make_shared<const std::pair<decltype(items), std::vector<Distribution>>>(
                      std::move(items), distributions),
                  system](Workspace &workspace, qint64 first, qint64 count) {
        Corpora corpora(workspace);
        QList<Evidence> found;
        for (const auto &[number, index] :
             shared->first | std::views::drop(first) | std::views::take(count)) {
            const Distribution &distribution = shared->second[number];
            const Observation *observation = index ? &distribution.observations[*index] : nullptr;
            found << (observation ? evidenceOfObservation(corpora[observation->span.corpus], distribution,
                                                          *observation, system)
                                  : evidenceOfTableRow(distribution, system));
        }
        return found;
    };
    return list;
}

QString supportText(const Distribution &distribution)
{
    const QString count =
        Tr::tr("%Ln observation(s)", nullptr, int(std::min<qint64>(distribution.count.value_or(0), INT_MAX)));
    if (distribution.table.isEmpty())
        return Tr::tr("%1 from %Ln document(s)", nullptr, distribution.documents).arg(count);
    const QString source = distribution.count
                               ? Tr::tr("%1 in the table %2").arg(count, distribution.table)
                               : Tr::tr("percentiles from the table %1").arg(distribution.table);
    return distribution.isEstimated ? Tr::tr("%1, pooled over its heads").arg(source) : source;
}

} // namespace semascope::quantities
