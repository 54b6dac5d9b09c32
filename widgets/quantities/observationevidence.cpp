#include "observationevidence.h"

#include "observationfilter.h"
#include "translate.h"
#include "unicode.h"
#include <numeric>
#include <ranges>

namespace semascope::quantities {
namespace {

/// Where the sentence names the word, nearest to the measurement.
QList<TextSpan> spansOfWord(Corpus &corpus, const TextSpan &measurement, const QString &word)
{
    const std::string whole = word.toStdString();
    const std::vector<std::string_view> parts = splitAtBlanks(whole);
    const TextSpan sentence = corpus.sentenceSpan(measurement.begin);
    const auto isAt = [&](Position position, std::string_view part) {
        const std::string form = foldedKey(corpus.stringAt(Layer::Form, position));
        const std::string_view lemma = corpus.stringAt(Layer::Lemma, position);
        // Sentences that were given back to shared results have no lemmas.
        constexpr std::size_t LongestEnding = 2;
        return lemma.empty() ? form.starts_with(part) && form.size() <= part.size() + LongestEnding
                             : form == part || foldedKey(lemma) == part;
    };
    QList<TextSpan> spans;
    for (Position begin = sentence.begin; !parts.empty() && begin + parts.size() <= sentence.end; ++begin) {
        Position end = begin;
        while (end - begin < parts.size() && isAt(end, parts[end - begin]))
            ++end;
        if (end - begin == parts.size())
            spans << TextSpan{measurement.corpus, begin, end};
    }
    std::ranges::sort(spans, {},
                      [&](const TextSpan &span) { return std::abs(qint64(span.begin) - measurement.begin); });
    return spans.mid(0, 1);
}

Evidence evidenceOfObservation(Corpus &corpus, const Distribution &distribution,
                               const Observation &observation, UnitSystem system)
{
    Evidence evidence = evidenceInText(corpus, observation.span, MeasurementLabel,
                                       spansOfWord(corpus, observation.span, distribution.word));
    evidence.target = LabelTarget::inText(
        MeasurementLabel, corpus.anchor(observation.span.begin, observation.span.end), distribution.word);
    const ValueFormat format(distribution.dimension, system, toQString(observation.currency));
    evidence.claim = evidence.remark = Tr::tr("%1: %2").arg(distribution.word, format.remark(observation));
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

/// A long list starts at its median and works outward: the extremes, which would come first, are mostly
/// errors.
std::vector<std::size_t> readingOrder(std::size_t count)
{
    constexpr std::size_t FewEnoughToReadAll = 30;
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), std::size_t(0));
    if (count > FewEnoughToReadAll)
        std::ranges::stable_sort(order, {}, [middle = qint64(count / 2)](std::size_t index) {
            return std::abs(qint64(index) - middle);
        });
    return order;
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
