#include "sentencefeatures.h"

#include "translate.h"
#include "wordclasses.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace semascope::fluency {
namespace {

enum Predictor { ByTrigram, ByCoarseClasses, ByFineClasses, SkippingSecond, SkippingFirst, ByEarlierWords };

enum Feature {
    ClassGain,
    CoarseRatio,
    FineRatio,
    DistantGain,
    SecondRatio,
    FirstRatio,
    RepeatGain,
    Coherence,
    FreshCoherence,
    LoneBrackets,
    LoneQuote,
    TokenCount,
    LogTokenCount,
    TrigramLogProbability,
    UnigramLogProbability,
    UnknownWords,
};
static_assert(UnknownWords + 1 == FeatureCount);

/// The straight quotation mark, which opens and closes, comes first.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> BracketPairs{
    {{"\"", "\""}, {"(", ")"}, {"[", "]"}, {"“", "”"}, {"«", "»"}, {"「", "」"}}};

constexpr Distances SkipSecond{3, 1};
constexpr Distances SkipFirst{3, 2};

std::vector<float> countSymbols(const SymbolText &text, std::size_t symbolCount)
{
    std::vector<std::uint32_t> counts(symbolCount);
    for (const Symbol symbol : text.symbols())
        ++counts[symbol];
    // Unknown may never have occurred.
    std::ranges::replace(counts, 0U, 1U);
    return {counts.begin(), counts.end()};
}

} // namespace

QString nameOf(Cue cue)
{
    return std::array{"word classes", "distant words", "repeats", "subject", "brackets", "length", "rarity"}
        .at(std::size_t(cue));
}

QString titleOf(Cue cue)
{
    return std::array{Tr::tr("word classes"), Tr::tr("distant words"), Tr::tr("repeats"), Tr::tr("subject"),
                      Tr::tr("brackets"),     Tr::tr("length"),        Tr::tr("rarity")}
        .at(std::size_t(cue));
}

QString explanationOf(Cue cue)
{
    return std::array{Tr::tr("In real sentences, kinds of words follow each other in a likelier order."),
                      Tr::tr("In real sentences, a word fits those two and three places before it."),
                      Tr::tr("Real sentences come back to their own words."),
                      Tr::tr("The words of a real sentence keep to one subject."),
                      Tr::tr("Real sentences close their brackets and quotation marks."),
                      Tr::tr("The samples are too often very short or very long."),
                      Tr::tr("The samples have another share of rare words and phrases than new text has.")}
        .at(std::size_t(cue));
}

Cue cueOfFeature(std::size_t feature)
{
    constexpr std::array<std::size_t, CueCount> Firsts{
        ClassGain, DistantGain, RepeatGain, Coherence, LoneBrackets, TokenCount, TrigramLogProbability};
    return Cue(std::ranges::upper_bound(Firsts, feature) - Firsts.begin() - 1);
}

SentenceFeatures::Clusters SentenceFeatures::Clusters::learn(const BaseModel &base, Progress &progress)
{
    const Symbol symbols = base.vocabulary().size();
    Clusters clusters;
    progress.beginStage(Tr::tr("Finding broad classes of words"));
    clusters.coarseClasses = findWordClasses(base.text(), symbols, 64, progress);
    progress.beginStage(Tr::tr("Finding narrow classes of words"));
    clusters.fineClasses = findWordClasses(base.text(), symbols, 256, progress);
    progress.beginStage(Tr::tr("Finding subjects"));
    clusters.topics = PassageTopics::cluster(base.text(), symbols, progress);
    return clusters;
}

SentenceFeatures::ClassModel::ClassModel(const SymbolText &text, const std::vector<Symbol> &classes,
                                         Progress &progress)
    : classOf(classes), trigrams(classTrigrams(text.symbols()), std::ranges::max(classes) + 1, progress),
      shareOfClass(countSymbols(text, classes.size()))
{
    std::vector<double> sizes(classes.size());
    for (std::size_t word = 0; word < classes.size(); ++word)
        sizes[classes[word]] += shareOfClass[word];
    for (std::size_t word = 0; word < classes.size(); ++word)
        shareOfClass[word] /= float(sizes[classes[word]]);
}

std::vector<Trigram> SentenceFeatures::ClassModel::classTrigrams(Symbols words) const
{
    std::vector<Trigram> all = trigramsOf(words);
    for (Trigram &each : all)
        each = {classOf[each.farther], classOf[each.nearer], classOf[each.next]};
    return all;
}

std::vector<float> SentenceFeatures::ClassModel::probabilities(Symbols sentence) const
{
    std::vector<float> all = trigrams.probabilities(classTrigrams(sentence));
    for (std::size_t at = 0; at < sentence.size(); ++at)
        all[at] *= shareOfClass[sentence[at]];
    return all;
}

SentenceFeatures::SentenceFeatures(std::shared_ptr<const BaseModel> base, Clusters clusters,
                                   Progress &progress)
    : m_base(std::move(base)), m_clusters(std::move(clusters)),
      m_coarse(m_base->text(), m_clusters.coarseClasses, progress),
      m_fine(m_base->text(), m_clusters.fineClasses, progress),
      m_skippingSecond(trigramsOf(m_base->text().symbols(), SkipSecond), m_base->vocabulary().size(),
                       progress),
      m_skippingFirst(trigramsOf(m_base->text().symbols(), SkipFirst), m_base->vocabulary().size(), progress),
      m_topics(m_base->text(), m_base->vocabulary().size(), m_clusters.topics),
      m_frequencies(countSymbols(m_base->text(), m_base->vocabulary().size())),
      m_brackets(m_base->vocabulary().size())
{
    for (float &frequency : m_frequencies)
        frequency /= float(m_base->text().symbols().size());
    for (std::size_t kind = 0; kind < BracketPairs.size(); ++kind) {
        if (const auto closing = m_base->vocabulary().find(BracketPairs[kind].second))
            m_brackets[*closing] = std::int8_t(-int(kind + 1));
        if (const auto opening = m_base->vocabulary().find(BracketPairs[kind].first))
            m_brackets[*opening] = std::int8_t(kind + 1);
    }
}

std::vector<SentenceFeatures::PerPredictor> SentenceFeatures::predict(Symbols sentence) const
{
    std::vector<PerPredictor> tokens(sentence.size());
    const auto fill = [&tokens](Predictor predictor, const std::vector<float> &probabilities) {
        for (std::size_t at = 0; at < tokens.size(); ++at)
            tokens[at][predictor] = probabilities[at];
    };
    fill(ByTrigram, m_base->trigrams().probabilities(trigramsOf(sentence)));
    fill(ByCoarseClasses, m_coarse.probabilities(sentence));
    fill(ByFineClasses, m_fine.probabilities(sentence));
    fill(SkippingSecond, m_skippingSecond.probabilities(trigramsOf(sentence, SkipSecond)));
    fill(SkippingFirst, m_skippingFirst.probabilities(trigramsOf(sentence, SkipFirst)));

    constexpr std::size_t Reach = 60;
    for (std::size_t at = 0; at < sentence.size(); ++at) {
        // Without the last word, which is seldom said again at once.
        const std::size_t last = at - std::min<std::size_t>(at, 1);
        const Symbols earlier = sentence.first(last).last(std::min(last, Reach));
        tokens[at][ByEarlierWords] =
            earlier.empty() ? tokens[at][ByTrigram]
                            : float(std::ranges::count(earlier, sentence[at])) / float(earlier.size());
    }
    return tokens;
}

void SentenceFeatures::fitMixture(const std::vector<Symbols> &sentences, Progress &progress)
{
    std::vector<PerPredictor> tokens;
    for (const Symbols sentence : sentences) {
        progress.throwIfCancelled();
        std::ranges::copy(predict(sentence), std::back_inserter(tokens));
    }
    constexpr int Iterations = 30;
    for (int iteration = 0; iteration < Iterations; ++iteration) {
        progress.throwIfCancelled();
        // One token each to begin with, so that no weight reaches 0.
        std::array<double, PredictorCount> credit{1, 1, 1, 1, 1, 1};
        for (const PerPredictor &token : tokens) {
            const float sum = std::inner_product(token.begin(), token.end(), m_mixture.begin(), 0.0F);
            for (std::size_t predictor = 0; predictor < PredictorCount; ++predictor)
                credit[predictor] += m_mixture[predictor] * token[predictor] / sum;
        }
        for (std::size_t predictor = 0; predictor < PredictorCount; ++predictor)
            m_mixture[predictor] = float(credit[predictor] / double(tokens.size() + PredictorCount));
    }
}

void SentenceFeatures::measureBrackets(Symbols sentence, Features &features) const
{
    std::array<int, BracketPairs.size()> open{};
    for (const Symbol symbol : sentence) {
        const std::int8_t bracket = m_brackets[symbol];
        if (bracket > 0)
            ++open[bracket - 1];
        else if (bracket < 0 && open[-bracket - 1] > 0)
            --open[-bracket - 1];
        else if (bracket < 0)
            ++features[LoneBrackets];
    }
    features[LoneBrackets] += float(std::accumulate(open.begin() + 1, open.end(), 0));
    features[LoneQuote] = float(open.front() % 2);
}

Features SentenceFeatures::of(Symbols sentence) const
{
    // A word is fresh if the two before it did little to announce it.
    constexpr float Announced = 5;
    PerPredictor weightUpTo;
    std::partial_sum(m_mixture.begin(), m_mixture.end(), weightUpTo.begin());

    const std::vector<PerPredictor> tokens = predict(sentence);
    Features features{};
    PassageTopics::Scores allWords{};
    PassageTopics::Scores freshWords{};
    for (std::size_t at = 0; at < sentence.size(); ++at) {
        const PerPredictor &predicted = tokens[at];
        const float trigram = predicted[ByTrigram];
        const auto mixedUpTo = [&](Predictor last) {
            return std::inner_product(predicted.begin(), predicted.begin() + last + 1, m_mixture.begin(),
                                      0.0F) /
                   weightUpTo[last];
        };
        features[ClassGain] += std::log(mixedUpTo(ByFineClasses) / trigram);
        features[DistantGain] += std::log(mixedUpTo(SkippingFirst) / mixedUpTo(ByFineClasses));
        features[RepeatGain] += std::log(mixedUpTo(ByEarlierWords) / mixedUpTo(SkippingFirst));
        features[CoarseRatio] += std::log(predicted[ByCoarseClasses] / trigram);
        features[FineRatio] += std::log(predicted[ByFineClasses] / trigram);
        features[SecondRatio] += std::log(predicted[SkippingSecond] / trigram);
        features[FirstRatio] += std::log(predicted[SkippingFirst] / trigram);

        const Symbol word = sentence[at];
        features[TrigramLogProbability] += std::log(trigram);
        features[UnigramLogProbability] += std::log(m_frequencies[word]);
        features[UnknownWords] += float(word == Unknown);
        m_topics.add(allWords, word);
        if (trigram < Announced * m_frequencies[word])
            m_topics.add(freshWords, word);
    }
    features[Coherence] = PassageTopics::coherence(allWords);
    features[FreshCoherence] = PassageTopics::coherence(freshWords);
    features[TokenCount] = float(sentence.size());
    features[LogTokenCount] = std::log(features[TokenCount]);
    measureBrackets(sentence, features);
    return features;
}

} // namespace semascope::fluency
