#include "preferencetraining.h"

#include "labelstore.h"
#include "pairoccurrences.h"
#include "parallelwork.h"
#include "preferencestore.h"
#include "scopecredit.h"
#include "translate.h"

namespace semascope::preferences {
namespace {

PairVerdicts pairVerdictsOf(Workspace &workspace, const PairCounts &counts, Relation relation)
{
    const Role role = Role::ofNounIn(relation);
    PairVerdicts verdicts;
    for (const Label &label : LabelStore(workspace).labels(PairLabelKind, Label::VerdictField)) {
        const auto pair = Dependency::fromTerms(label.target.terms());
        if (!pair || pair->relation != relation || toVerdict(label.value) == Verdict::None)
            continue;
        const auto predicate = counts.words().find(pair->wordIn(role.opposite()));
        const auto noun = counts.words().find(pair->wordIn(role));
        if (predicate && noun)
            verdicts[{*predicate, *noun}] = toVerdict(label.value) == Verdict::Right;
    }
    return verdicts;
}

Resource describeModel(const PreferenceRequest &request, const Scope &scope)
{
    return {.name = request.name,
            .kind = PreferencesKind,
            .origin = Tr::tr("Learnt from %1").arg(describeScope(scope, request.scope)),
            .licence = licencesOf(scope),
            .settings = request.settings.toJson()};
}

} // namespace

PairCounts countsToLearnFrom(Workspace &workspace, const PreferenceRequest &request, Progress &progress)
{
    request.settings.check();
    const Scope scope = Scope::named(workspace, request.scope);
    PairCounts counts = ScopeCounts(workspace, scope, progress)
                            .gather(std::uint32_t(request.settings.words),
                                    std::uint32_t(std::max(request.settings.keep, 1)), progress);
    if (const auto corrections = correctionsOf(workspace, scope, {}, progress); !corrections.empty()) {
        counts = counts.changed([&](Relation relation, std::uint32_t head, const PairCounts::Link &link) {
            progress.throwIfCancelled();
            const auto found =
                corrections.find(Dependency::of({relation}, counts.words()[head], counts.words()[link.word]));
            return link.count - (found == corrections.end()
                                     ? 0
                                     : std::min(link.count, std::uint32_t(found->second.count)));
        });
    }
    if (counts.pairCount() == 0)
        throw Failure(Tr::tr("There are no word pairs to learn from. Add a corpus, and let it be parsed."));
    return counts;
}

PreferenceModel learnPreferences(Workspace &workspace, PairCounts counts, const PreferenceSettings &settings,
                                 const PredicateChoice &isWanted, Progress &progress)
{
    const auto shared = std::make_shared<const PairCounts>(std::move(counts));
    NounFeatures features(*shared, NounVectors::learn(workspace, *shared, settings, progress), settings,
                          progress);
    const std::uint32_t words = shared->words().size();

    PreferenceModel::Classifiers classifiers;
    for (const Relation relation : SelectingRelations) {
        progress.beginStage(QStringList{Tr::tr("Learning the objects of verbs"),
                                        Tr::tr("Learning the subjects of verbs"),
                                        Tr::tr("Learning the nouns of adjectives")}
                                .at(int(relation)));
        const Role role = Role::ofNounIn(relation).opposite();
        Column predicates;
        qint64 work = 0;
        for (std::uint32_t word = 0; word < words; ++word) {
            if (shared->total(role, word) > 0 && isWanted(relation, word)) {
                predicates.push_back(word);
                work += std::ssize(shared->links(role, word));
            }
        }

        const PairVerdicts verdicts = pairVerdictsOf(workspace, *shared, relation);
        std::vector<Classifier> &learnt = classifiers[std::size_t(relation)];
        learnt.resize(words);
        std::atomic<std::size_t> next = 0;
        std::atomic<qint64> done = 0;
        inParallel(std::min(workerCount(), predicates.size()), [&](std::size_t) {
            ClassifierTrainer trainer(*shared, features, relation, settings, verdicts);
            for (std::size_t index = next++; index < predicates.size(); index = next++) {
                const std::uint32_t predicate = predicates[index];
                learnt[predicate] = trainer.fit(predicate, trainer.examplesOf(predicate));
                progress.report(done += std::ssize(shared->links(role, predicate)), work);
            }
        });
    }
    return {shared, std::move(features), settings, std::move(classifiers)};
}

Resource trainPreferences(Workspace &workspace, const PreferenceRequest &request, Progress &progress)
{
    PendingResource pending(workspace, describeModel(request, Scope::named(workspace, request.scope)),
                            PendingResource::IfTaken::Replace);
    const PreferenceModel model = learnPreferences(
        workspace, countsToLearnFrom(workspace, request, progress), request.settings,
        [](Relation, std::uint32_t) { return true; }, progress);
    progress.beginStage(Tr::tr("Storing %1").arg(request.name));
    return storePreferenceModel(workspace, pending, model, progress);
}

} // namespace semascope::preferences
