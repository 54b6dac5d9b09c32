#include "observationcard.h"

#include "textcard.h"
#include "translate.h"
#include "unicode.h"

#include <numeric>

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

} // namespace

ItemCard cardOfObservation(Corpus &corpus, const QString &word, Dimension dimension,
                           const Observation &observation, UnitSystem system)
{
    const TextSpan &span = observation.span;
    ItemCard card = cardInText(corpus, span, MeasurementLabel, spansOfWord(corpus, span, word));
    card.target = LabelTarget::inText(MeasurementLabel, corpus.anchor(span.begin, span.end), word);
    const ValueFormat format(dimension, system, toQString(observation.currency));
    card.claim = card.remark = Tr::tr("%1: %2").arg(word, format.remark(observation));
    return card;
}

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

Distribution allToReview(const Distribution &distribution)
{
    Distribution all{.word = distribution.word,
                     .dimension = distribution.dimension,
                     .observations = distribution.observations};
    std::ranges::copy(distribution.remainder.markedWrong, std::back_inserter(all.observations));
    std::ranges::sort(all.observations, {}, &Observation::span);
    return all;
}

} // namespace semascope::quantities
