#include "tuning.h"

#include "parallelwork.h"
#include "retriever.h"
#include "statistics.h"
#include "translate.h"

namespace semascope::mapping {
namespace {

constexpr int Folds = 4;
/// Further folds are not run once this many queries have been judged.
constexpr std::size_t EnoughQueries = 2000;

QList<MapSettings> variationsOf(const MapSettings &base)
{
    QList<MapSettings> variations;
    const auto vary = [&](double MapSettings::*setting, std::initializer_list<double> values,
                          const MapSettings &from) {
        for (const double value : values)
            variations.emplace_back(from).*setting = value;
    };
    MapSettings whitening = base;
    whitening.targetWhitening = 0.5;
    MapSettings centred = base;
    centred.preparation = Preparation::Centred;
    switch (base.method) {
    case Method::Ridge:
        vary(&MapSettings::lambda, {1, 0.2, 4}, base);
        vary(&MapSettings::lambda, {1, 2, 4}, whitening);
        break;
    case Method::ReverseRidge:
        vary(&MapSettings::lambda, {1, 10}, centred);
        break;
    case Method::Procrustes:
        variations << base << centred;
        break;
    case Method::Whitened:
        vary(&MapSettings::reweighting, {0.5, 1}, base);
        break;
    default:
        variations << base;
    }
    return variations;
}

/// Files of word vectors are in order of frequency, and a word's translation is seldom much rarer than the
/// word. Two files in one and the same order would instead give the answers away.
bool hasFrequencyOrder(const MappingTask &task)
{
    std::vector<double> sources;
    std::vector<double> targets;
    std::size_t namesakes = 0;
    for (const RowPair &pair : task.training) {
        sources.push_back(pair.source);
        targets.push_back(pair.target);
        namesakes += task.source->label(pair.source) == task.target->label(pair.target) ? 1 : 0;
    }
    const double agreement = spearman(sources, targets);
    return agreement > 0.3 && agreement < 0.95 && namesakes * 2 < task.training.size();
}

QList<RetrievalSettings> retrievalsToTry(const MappingTask &task)
{
    QList<RetrievalSettings> retrievals;
    const QList<double> frequencyWeights =
        hasFrequencyOrder(task) ? QList<double>{0, 0.02, 0.04, 0.06} : QList<double>{0};
    for (const double frequencyWeight : frequencyWeights) {
        retrievals << RetrievalSettings{.frequencyWeight = frequencyWeight};
        for (const int neighbours : TriedHubNeighbours) {
            for (const double hubWeight : {1.0, 0.5, 1.25, 1.5})
                retrievals << RetrievalSettings{.retrieval = Retrieval::Csls,
                                                .hubWeight = hubWeight,
                                                .hubNeighbours = neighbours,
                                                .frequencyWeight = frequencyWeight};
        }
    }
    return retrievals;
}

std::vector<Shortlist> crossValidate(MapTrainer &trainer, const MapSettings &settings)
{
    std::vector<Shortlist> lists;
    for (int fold = 0; fold < Folds && lists.size() < EnoughQueries; ++fold) {
        const PairSplit parts = trainer.fold(fold, settings.seed);
        if (parts.kept.empty() || parts.heldOut.empty())
            continue;
        const LinearMap map = trainer.fit(settings, parts.kept);
        const Shortlister shortlister(trainer.task().withTraining(parts.kept), parts.heldOut,
                                      trainer.validationRows(), map.target);
        std::ranges::move(shortlister.listsWithCrowding(map.source), std::back_inserter(lists));
    }
    return lists;
}

Candidate bestRetrieval(const MapSettings &map, const std::vector<Shortlist> &lists,
                        QList<RetrievalSettings> retrievals, bool mayPenalise)
{
    Candidate best{map, retrievals.first(), {.merit = -1}};
    for (RetrievalSettings &retrieval : retrievals) {
        if (mayPenalise)
            retrieval.trainingPenalty = halvingPenalty(lists, retrieval);
        if (const ValidationScore score = scoreShortlists(lists, retrieval); score.merit > best.score.merit)
            best = {map, retrieval, score};
    }
    return best;
}

double bestBeta(MapTrainer &trainer, const Candidate &candidate)
{
    const PairSplit parts = trainer.fold(0, candidate.map.seed);
    const MappingTask task = trainer.task().withTraining(parts.kept);
    const std::vector<Query> queries = task.queriesOf(parts.heldOut);
    const auto space =
        std::make_shared<SearchSpace>(task, trainer.fit(candidate.map, parts.kept), true, trainer.progress());
    std::pair<int, double> best;
    for (const double beta : {10.0, 20.0, 30.0}) {
        RetrievalSettings settings = candidate.retrieval;
        settings.beta = beta;
        const std::vector<Ranking> rankings =
            Retriever(space, settings, trainer.progress()).search(sourcesOf(queries), 1, trainer.progress());
        int right = 0;
        for (std::size_t index = 0; index < queries.size(); ++index)
            right += !rankings[index].empty() && queries[index].accepts(rankings[index].front().row) ? 1 : 0;
        best = std::max(best, {right, beta});
    }
    return best.second;
}

} // namespace

QList<Candidate> tune(MapTrainer &trainer, const std::optional<MapSettings> &method,
                      const std::optional<RetrievalSettings> &retrieval, int seed)
{
    if (!trainer.canValidate())
        return {};
    QList<MapSettings> maps;
    if (method) {
        maps = variationsOf(method->isRanking() ? tuneRanking(trainer, *method).settings : *method);
    } else {
        for (const Method form : {Method::Procrustes, Method::Ridge, Method::Whitened})
            maps << variationsOf(MapSettings::plain(form));
        // It searches in the source space, which for picture features would take longer than all the rest.
        if (trainer.task().source->dimensions() <= 2 * trainer.task().target->dimensions())
            maps << variationsOf(MapSettings::plain(Method::ReverseRidge));
    }

    const QList<RetrievalSettings> retrievals =
        retrieval ? QList{*retrieval} : retrievalsToTry(trainer.task());
    QList<Candidate> candidates;
    for (MapSettings &map : maps) {
        map.seed = seed;
        candidates << Candidate{map};
    }
    trainer.progress().beginStage(
        Tr::tr("Trying %n setting(s) on validation pairs", nullptr, int(maps.size())));
    std::atomic<qint64> done = 0;
    inParallel(std::size_t(candidates.size()), [&, all = candidates.data()](std::size_t index) {
        Candidate &candidate = all[index];
        candidate =
            bestRetrieval(candidate.map, crossValidate(trainer, candidate.map), retrievals, !retrieval);
        trainer.progress().report(++done, maps.size());
    });
    std::ranges::stable_sort(candidates, std::greater(),
                             [](const Candidate &candidate) { return candidate.score.merit; });
    if (Candidate &best = candidates.first(); best.retrieval.retrieval == Retrieval::InvertedSoftmax)
        best.retrieval.beta = bestBeta(trainer, best);
    return candidates;
}

MapTrainer::Trial tuneRanking(MapTrainer &trainer, const MapSettings &settings)
{
    MapTrainer::Trial best = trainer.rehearse(settings);
    const auto attempt = [&](auto MapSettings::*setting, auto value) {
        MapSettings varied = best.settings;
        if (varied.*setting == value)
            return;
        varied.*setting = value;
        varied.epochs = settings.epochs;
        if (MapTrainer::Trial trial = trainer.rehearse(varied); trial.merit > best.merit)
            best = std::move(trial);
    };
    for (const double margin : {0.2, 0.7})
        attempt(&MapSettings::margin, margin);
    if (settings.method == Method::MaxMargin)
        attempt(&MapSettings::negatives, 50);
    return best;
}

} // namespace semascope::mapping
