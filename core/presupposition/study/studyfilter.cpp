#include "studyfilter.h"

#include "search.h"
#include "triggersearch.h"
#include "unicode.h"

#include <set>

namespace semascope::presupposition {
namespace {

float confidenceIn(const Study &study, std::size_t example)
{
    return std::max(study.probability(example), 1 - study.probability(example));
}

void keepByText(Workspace &workspace, const Study &study, StudiedExamples &examples,
                const StudyFilter &filter, Progress &progress)
{
    Hits governors;
    for (const std::size_t example : examples)
        governors.push_back(study.governorOf(example));
    std::ranges::sort(governors);
    filterByLabels(workspace, study.scope, governors, SlotLabelKind, filter.marked);
    if (!filter.sentenceHas.isEmpty())
        keepInSentencesWith(workspace, study.scope, governors, filter.sentenceHas, progress);
    std::erase_if(examples, [&](std::size_t example) {
        return !std::ranges::binary_search(governors, study.governorOf(example));
    });
}

void keepByCue(Workspace &workspace, const Study &study, StudiedExamples &examples, const StudyFilter &filter,
               Progress &progress)
{
    std::vector<CuePhrase> cues;
    for (const QString &text :
         filter.cue == AnyCue || filter.cue == NoCue ? listedCues(workspace) : QStringList{filter.cue})
        cues.emplace_back(text);
    std::erase_if(examples, [&](std::size_t index) {
        progress.throwIfCancelled();
        const CueText text(study.dataset->example(index), filter.cueReach);
        const auto isIn = [&text](const CuePhrase &cue) { return cue.isIn(text); };
        return std::ranges::any_of(cues, isIn) == (filter.cue == NoCue);
    });
}

} // namespace

StudiedExamples filterExamples(Workspace &workspace, const Study &study, StudiedExamples examples,
                               const StudyFilter &filter, Progress &progress)
{
    const Dataset &dataset = *study.dataset;
    const qsizetype trigger = dataset.triggers().indexOf(filter.trigger.toLower());
    const std::string governor = filter.governor.toLower().toStdString();
    std::erase_if(examples, [&](std::size_t example) {
        const ExampleInfo &info = dataset.info(example);
        return (!filter.trigger.isEmpty() && info.trigger != trigger) ||
               !study.scope.contains(info.corpus, info.document) ||
               confidenceIn(study, example) < filter.confidence ||
               (!governor.empty() && dataset.governorLemma(example) != governor);
    });
    if (!filter.marked.isEmpty() || !filter.sentenceHas.isEmpty())
        keepByText(workspace, study, examples, filter, progress);
    if (!filter.cue.isEmpty())
        keepByCue(workspace, study, examples, filter, progress);
    return examples;
}

StudiedExamples findPlacesForTriggers(Workspace &workspace, const Study &study, StudyFilter filter,
                                      Progress &progress)
{
    const QString trigger = std::exchange(filter.trigger, {}).toLower();
    StudiedExamples places = study.heldOut;
    std::erase_if(places, [&](std::size_t example) {
        return study.dataset->info(example).isPositive || !study.predictions->saysTrigger(example) ||
               (!trigger.isEmpty() && study.triggerOf(example) != trigger);
    });
    places = filterExamples(workspace, study, places, filter, progress);
    sortByConfidence(study, places);
    return places;
}

void sortByConfidence(const Study &study, StudiedExamples &examples)
{
    std::ranges::stable_sort(examples, std::greater(),
                             [&study](std::size_t example) { return confidenceIn(study, example); });
}

QStringList commonGovernors(const Study &study, const StudiedExamples &examples, int count)
{
    QMap<QString, int> counts;
    for (const std::size_t example : examples)
        ++counts[toQString(study.dataset->governorLemma(example))];
    QStringList lemmas = counts.keys();
    std::ranges::stable_sort(lemmas, std::greater(),
                             [&counts](const QString &lemma) { return counts.value(lemma); });
    return lemmas.mid(0, count);
}

qint64 countExampleDocuments(const Study &study, const StudiedExamples &examples)
{
    std::set<std::pair<ResourceId, std::uint32_t>> documents;
    for (const std::size_t example : examples)
        documents.emplace(study.dataset->info(example).corpus, study.dataset->info(example).document);
    return std::ssize(documents);
}

std::map<std::size_t, bool> readCouldOccur(Workspace &workspace, const Study &study,
                                           const StudiedExamples &examples)
{
    std::map<std::size_t, bool> marks;
    for (const Verdict verdict : {Verdict::Right, Verdict::Wrong}) {
        const Hits marked = labelledHits(workspace, study.scope, SlotLabelKind, verdict);
        for (const std::size_t example : examples) {
            if (std::ranges::binary_search(marked, study.governorOf(example)))
                marks[example] = verdict == Verdict::Right;
        }
    }
    return marks;
}

} // namespace semascope::presupposition
