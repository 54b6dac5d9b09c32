#include "quiz.h"

#include "percentcell.h"
#include "textcard.h"
#include "triggersearch.h"
#include "unicode.h"

#include <random>

namespace semascope::presupposition {
namespace {

/// Depends on the example alone, so that a filter does not reorder the questions.
std::uint32_t quizRank(std::size_t example)
{
    std::seed_seq seed{std::uint32_t(example)};
    std::uint32_t rank = 0;
    seed.generate(&rank, &rank + 1);
    return rank;
}

} // namespace

QuizQuestion QuizQuestion::of(Workspace &workspace, const Study &study, std::size_t example)
{
    const Example seen = study.dataset->example(example);
    const TextSpan span = study.governorOf(example);
    const QString opening = seen.tokens.front().startsSentence ? "" : "… ";
    const int end = int(opening.size() + toQString(seen.text(0, seen.governor + 1)).size());
    return {example,
            opening + toQString(seen.text(0, seen.tokens.size())),
            {end - int(toQString(seen.tokens[seen.governor].form).size()), end},
            LabelTarget::inText(SlotLabelKind, Corpus(workspace, span.corpus).anchor(span.begin, span.end))};
}

QList<Label> QuizQuestion::labelsFor(bool didOccur, bool couldOccur) const
{
    return {{target, DidOccurField, didOccur ? "yes" : "no", text},
            Label::verdict(target, couldOccur ? Verdict::Right : Verdict::Wrong, text)};
}

Quiz Quiz::of(Workspace &workspace, const Study &study, const StudiedExamples &examples,
              const QString &authorId)
{
    std::map<TextSpan, std::size_t> byGovernor;
    for (const std::size_t example : examples)
        byGovernor.emplace(study.governorOf(example), example);

    Quiz quiz;
    LabelStore store(workspace);
    std::map<std::size_t, bool> guesses;
    std::vector<std::pair<std::size_t, bool>> guessesOfOthers;
    for (const AuthoredLabel &given : store.authoredLabels(SlotLabelKind, DidOccurField)) {
        const Hits places = locateTargets(workspace, study.scope, {given.label.target});
        const auto place = std::ranges::find_if(
            places, [&byGovernor](const TextSpan &span) { return byGovernor.contains(span); });
        if (place == places.end() || given.label.value.isEmpty())
            continue;
        const std::size_t example = byGovernor[*place];
        const bool guess = given.label.value == "yes";
        if (given.author.id != authorId) {
            guessesOfOthers.emplace_back(example, guess);
            continue;
        }
        const bool isWritten = study.dataset->info(example).isPositive;
        guesses[example] = guess;
        quiz.answered.push_back(example);
        quiz.didOccur.add(example, guess == isWritten, study.isRight(example));
        const Verdict could =
            toVerdict(store.labelsOf(given.label.target, authorId).value(Label::VerdictField));
        if (could != Verdict::None) {
            quiz.couldOccur.add(example, could == Verdict::Right, isWritten);
            quiz.modelAgreesOnCould += (could == Verdict::Right) == study.predictions->saysTrigger(example);
        }
        // A copy of the document elsewhere would be asked for ever.
        for (const TextSpan &copy : places) {
            if (const auto other = byGovernor.find(copy); other != byGovernor.end())
                guesses.emplace(other->second, guess);
        }
    }
    for (const auto &[example, guess] : guessesOfOthers) {
        if (const auto own = guesses.find(example); own != guesses.end()) {
            ++quiz.pairsWithOthers;
            quiz.agreeingPairs += own->second == guess;
        }
    }

    std::vector<std::pair<std::uint32_t, std::size_t>> ranked;
    for (const auto &[governor, example] : byGovernor) {
        if (!guesses.contains(example))
            ranked.emplace_back(quizRank(example), example);
    }
    std::ranges::sort(ranked);
    for (const auto &[rank, example] : ranked)
        quiz.open.push_back(example);
    return quiz;
}

Table Quiz::table() const
{
    return {
        {"answered", "person", "model", "p", "could_where_written", "could_where_not_written",
         "model_on_could", "agreement_with_others"},
        {{didOccur.total(), percentCell(didOccur.count(0) + didOccur.count(1), didOccur.total()),
          percentCell(didOccur.count(0) + didOccur.count(2), didOccur.total()), didOccur.pValue(),
          percentCell(couldOccur.count(0), couldOccur.count(0) + couldOccur.count(2)),
          percentCell(couldOccur.count(1), couldOccur.count(1) + couldOccur.count(3)),
          percentCell(modelAgreesOnCould, couldOccur.total()), percentCell(agreeingPairs, pairsWithOthers)}}};
}

} // namespace semascope::presupposition
