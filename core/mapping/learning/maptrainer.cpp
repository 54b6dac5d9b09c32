#include "maptrainer.h"

#include "chimeras.h"
#include "closedforms.h"
#include "maxmargin.h"
#include "shortlists.h"
#include "translate.h"

namespace semascope::mapping {
namespace {

constexpr int MaxEpochs = 60;
/// Epochs without a gain before learning stops.
constexpr int Patience = 8;
constexpr int EpochsWithoutValidation = 20;

} // namespace

LinearMap MapTrainer::fit(const MapSettings &settings, const RowPairs &pairs)
{
    m_progress.throwIfCancelled();
    const LinearMap &start = prepared(settings);
    if (!settings.isTrained())
        return start;
    if (!settings.isRanking())
        return solveClosedForm(start, examples(settings, pairs), settings, m_progress);

    RankingLearner learner(examples(settings, pairs), pairs, settings);
    const int epochs = settings.epochs > 0 ? settings.epochs : EpochsWithoutValidation;
    for (int epoch = 0; epoch < epochs; ++epoch) {
        m_progress.report(epoch, epochs);
        learner.runEpoch(m_progress);
    }
    return {start.source.then(learner.matrix()), start.target};
}

MapTrainer::Trial MapTrainer::rehearse(const MapSettings &settings)
{
    Trial trial{settings, {settings.describe(), settings.isRanking()}};
    const PairSplit parts = fold(0, settings.seed);
    if (!settings.isTrained() || !canValidate())
        return trial;
    m_progress.beginStage(Tr::tr("Validating: %1").arg(settings.describe()));
    if (settings.isRanking())
        rehearseRanking(trial, parts);
    else
        rehearseClosedForm(trial, parts);
    return trial;
}

void MapTrainer::rehearseRanking(Trial &trial, const PairSplit &parts)
{
    const MapSettings settings = trial.settings;
    const LinearMap &start = prepared(settings);
    const Shortlister judge(m_task.withTraining(parts.kept), parts.heldOut, validationRows(), start.target);
    RankingLearner learner(examples(settings, parts.kept), parts.kept, settings);
    const bool stopsEarly = settings.epochs == 0;
    const int epochs = stopsEarly ? MaxEpochs : settings.epochs;
    for (int epoch = 1; epoch <= epochs && (!stopsEarly || epoch <= trial.settings.epochs + Patience);
         ++epoch) {
        m_progress.report(epoch, epochs);
        const double loss = learner.runEpoch(m_progress);
        const ValidationScore score = judge.scoreByCosine(start.source.then(learner.matrix()));
        record(trial, {double(epoch), score.precision, score.pollution, loss});
        if (score.merit > trial.merit || epoch == 1) {
            trial.merit = score.merit;
            trial.settings.epochs = stopsEarly ? epoch : epochs;
        }
    }
}

void MapTrainer::rehearseClosedForm(Trial &trial, const PairSplit &parts)
{
    for (const double share : {0.125, 0.25, 0.5, 0.75, 1.0}) {
        m_progress.report(share);
        const RowPairs pairs = m_task.split(parts.kept, 0, share, trial.settings.seed).heldOut;
        if (pairs.empty())
            continue;
        const LinearMap map = fit(trial.settings, pairs);
        const ValidationScore score =
            Shortlister(m_task.withTraining(pairs), parts.heldOut, validationRows(), map.target)
                .scoreByCosine(map.source);
        record(trial, {double(pairs.size()), score.precision, score.pollution});
        trial.merit = score.merit;
    }
}

void MapTrainer::record(Trial &trial, const LearningCurve::Point &point)
{
    trial.curve.points << point;
    if (m_liveCurve)
        m_liveCurve->publish(trial.curve);
}

bool MapTrainer::canValidate() const
{
    constexpr std::size_t LeastHeldOut = 3;
    const PairSplit parts = fold(0, 1);
    return parts.heldOut.size() >= LeastHeldOut && !parts.kept.empty();
}

Rows MapTrainer::validationRows() const
{
    Rows rows = firstRows(std::min<std::size_t>(m_task.target->size(), ValidationWords));
    std::ranges::copy(targetsOf(m_task.training), std::back_inserter(rows));
    return sortedUnique(std::move(rows));
}

PairSplit MapTrainer::fold(int number, int seed) const
{
    // Of a large dictionary, a few thousand pairs tell as much as a quarter would.
    const double share = std::min(0.25, 2500 / double(m_task.training.size() + 1));
    return m_task.split(m_task.training, number * share, (number + 1) * share, seed);
}

const LinearMap &MapTrainer::prepared(const MapSettings &settings)
{
    const std::scoped_lock lock(m_preparing);
    const std::pair key(settings.preparation, settings.targetWhitening);
    if (!m_prepared.contains(key)) {
        LinearMap map{Projection::preparing(*m_task.source, settings.preparation),
                      Projection::preparing(*m_task.target, settings.preparation)};
        if (settings.targetWhitening > 0)
            map.target.matrix = partialWhitening(map.target.apply(*m_task.target, validationRows()),
                                                 settings.targetWhitening);
        m_prepared[key] = std::move(map);
    }
    return m_prepared[key];
}

Examples MapTrainer::examples(const MapSettings &settings, const RowPairs &pairs)
{
    const LinearMap &start = prepared(settings);
    Examples examples{start.source.apply(*m_task.source, sourcesOf(pairs)),
                      start.target.apply(*m_task.target, targetsOf(pairs))};
    if (settings.chimeras > 0)
        addChimeras(examples, m_task.withTraining(pairs), start.target, settings.chimeras);
    if (settings.targetWhitening > 0)
        normaliseRows(examples.outputs);
    return examples;
}

} // namespace semascope::mapping
