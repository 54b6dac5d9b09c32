#include "triggersuggestions.h"

#include "classifier.h"
#include "translate.h"
#include "triggerdeletion.h"
#include "unicode.h"

namespace semascope::presupposition {
namespace {

/// A sentence with its triggers deleted, after as many sentences as its examples can reach.
class CleanPassage
{
public:
    CleanPassage(std::span<const Sentence> sentences, const TriggerFinder &finder, const Annotator &annotator)
        : m_occurrences(finder.find(sentences.back()))
    {
        std::erase_if(m_occurrences,
                      [](const Occurrence &found) { return found.exclusion != Exclusion::None; });
        Deletion deletion = deleteTriggers(sentences.back(), m_occurrences);
        std::size_t first = sentences.size() - 1;
        while (first > 0 && m_contextWords < ContextTokens)
            m_contextWords += sentences[--first].words.size();
        m_sentences.assign(sentences.begin() + std::ptrdiff_t(first), sentences.end());
        if (!m_occurrences.empty()) {
            annotator.annotate({&deletion.sentence, deletion.sources.empty() ? 0U : 1U});
            m_sentences.back() = std::move(deletion.sentence);
        }
        m_sources = std::move(deletion.sources);
    }

    const std::vector<Word> &words() const { return m_sentences.back().words; }
    /// By word, its index in the sentence as it was written.
    const std::vector<std::size_t> &sources() const { return m_sources; }
    const std::vector<Occurrence> &occurrences() const { return m_occurrences; }
    std::size_t contextWords() const { return m_contextWords; }
    Example example(std::size_t word) const { return makeExample(m_sentences, word); }

private:
    std::vector<Occurrence> m_occurrences;
    std::vector<Sentence> m_sentences;
    std::vector<std::size_t> m_sources;
    std::size_t m_contextWords = 0;
};

/// An auxiliary, a determiner or a part of a name may have the tag of a governor, but never is one.
bool headsPhrase(const Word &word)
{
    static constexpr std::array<std::string_view, 9> Dependent{
        "aux", "cop", "det", "case", "mark", "flat", "fixed", "compound", "nmod:poss"};
    return std::ranges::none_of(Dependent,
                                [&word](std::string_view name) { return word.relation.starts_with(name); });
}

} // namespace

std::vector<Suggestion> suggestTriggers(const TriggerModel &model, std::span<const Sentence> sentences,
                                        const TriggerFinder &finder, const Annotator &annotator,
                                        Progress &progress, std::size_t first)
{
    std::vector<Suggestion> suggestions;
    std::vector<Example> waiting;
    const auto predictWaiting = [&] {
        progress.throwIfCancelled();
        const std::vector<Prediction> predictions = model.predict(waiting);
        for (std::size_t i = 0; i < waiting.size(); ++i) {
            Suggestion &suggestion = suggestions[suggestions.size() - waiting.size() + i];
            suggestion.balanced = predictions[i].probability;
            suggestion.prediction = model.inRunningText(waiting[i], predictions[i]);
        }
        waiting.clear();
    };

    for (std::size_t sentence = first; sentence < sentences.size(); ++sentence) {
        const CleanPassage passage(sentences.first(sentence + 1), finder, annotator);
        for (std::size_t word = 0; word < passage.words().size(); ++word) {
            const std::size_t source = passage.sources()[word];
            const auto written = std::ranges::find(passage.occurrences(), int(source), &Occurrence::governor);
            const bool hasTrigger = written != passage.occurrences().end();
            const Word &candidate = passage.words()[word];
            if (!hasTrigger && !(model.canGovern({.upos = candidate.upos}) && headsPhrase(candidate)))
                continue;
            suggestions.push_back(
                {.sentence = sentence,
                 .governor = source,
                 .written = hasTrigger ? toQString(finder.triggers()[written->trigger].text) : QString()});
            waiting.push_back(passage.example(word));
            if (waiting.size() == BatchExamples)
                predictWaiting();
        }
    }
    predictWaiting();
    return suggestions;
}

Example exampleWithoutTriggers(std::span<const Sentence> sentences, std::size_t governor,
                               const TriggerFinder &finder, const Annotator &annotator)
{
    const CleanPassage passage(sentences, finder, annotator);
    const std::vector<std::size_t> &sources = passage.sources();
    if (sources.empty())
        throw Failure(Tr::tr("The sentence has no word besides the trigger."));
    const auto word = std::min(std::ranges::lower_bound(sources, governor), sources.end() - 1);
    Example example = passage.example(std::size_t(word - sources.begin()));

    std::size_t wordsBefore = 0;
    for (const Sentence &sentence : sentences.first(sentences.size() - 1))
        wordsBefore += sentence.words.size();
    const std::size_t context = passage.contextWords();
    for (ExampleToken &token : example.tokens)
        token.position = Position(token.position < context ? wordsBefore - context + token.position
                                                           : wordsBefore + sources[token.position - context]);
    return example;
}

} // namespace semascope::presupposition
