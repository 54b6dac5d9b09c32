#include "pollution.h"

#include "translate.h"

#include <map>

namespace semascope::mapping {
namespace {

std::size_t countSet(const std::vector<bool> &flags)
{
    return std::size_t(std::count(flags.begin(), flags.end(), true));
}

double chanceOfPollution(std::size_t trainingLabels, std::size_t searched, std::size_t k)
{
    double clean = 1;
    for (std::size_t drawn = 0; drawn < std::min(k, searched); ++drawn)
        clean *= std::max(0.0, 1 - double(trainingLabels) / double(searched - drawn));
    return 1 - clean;
}

} // namespace

std::vector<PollutionPoint> pollutionByDepth(const Evaluation &evaluation)
{
    const std::vector<bool> &isTraining = evaluation.retriever->space().trainingLabels();
    const std::size_t labels = countSet(isTraining);
    std::vector<PollutionPoint> points;
    for (std::size_t k = 1; k <= std::max<std::size_t>(evaluation.k, DefaultNeighbourhood); ++k)
        points.push_back({k, isTraining.size(), evaluation.pollutionAt(k),
                          chanceOfPollution(labels, isTraining.size(), k)});
    return points;
}

std::vector<PollutionPoint> pollutionBySearchSize(const Evaluation &evaluation, Progress &progress)
{
    std::vector<bool> allowed = evaluation.retriever->space().trainingLabels();
    const std::size_t labels = countSet(allowed);
    if (labels == 0)
        return {};
    for (const Query &query : evaluation.queries) {
        for (const VectorRow gold : query.gold)
            allowed[gold] = true;
    }

    progress.beginStage(Tr::tr("Searching smaller spaces"));
    const Rows sources = sourcesOf(evaluation.queries);
    const auto pointAt = [labels](std::size_t searched, const Evaluation &answers) {
        PollutionPoint point{1, searched, answers.pollutionAt(1), chanceOfPollution(labels, searched, 1)};
        for (std::size_t query = 0; query < answers.queries.size(); ++query) {
            if (const std::optional<VectorRow> label = answers.firstTrainingLabel(query, 1))
                point.polluted.push_back({answers.queries[query].source, *label});
        }
        return point;
    };
    const std::size_t growth = allowed.size() > 100 * labels ? 4 : 2;
    std::vector<PollutionPoint> points;
    VectorRow next = 0;
    for (std::size_t size = countSet(allowed), wanted = size; wanted < allowed.size(); wanted *= growth) {
        for (; size < wanted; ++next) {
            size += allowed[next] ? 0 : 1;
            allowed[next] = true;
        }
        const Evaluation smaller{evaluation.retriever, evaluation.queries,
                                 evaluation.retriever->search(sources, 1, progress, allowed)};
        points.push_back(pointAt(size, smaller));
    }
    points.push_back(pointAt(allowed.size(), evaluation));
    return points;
}

std::vector<Polluter> worstPolluters(const Evaluation &evaluation)
{
    std::map<VectorRow, Rows> victims;
    for (VectorRow query = 0; query < evaluation.queries.size(); ++query) {
        const std::optional<VectorRow> first = evaluation.firstAnswer(query);
        if (first && evaluation.isTrainingLabel(*first) && !evaluation.queries[query].accepts(*first))
            victims[*first].push_back(query);
    }
    std::vector<Polluter> polluters;
    polluters.reserve(victims.size());
    for (auto &[label, queries] : victims)
        polluters.push_back({label, std::move(queries)});
    std::ranges::stable_sort(polluters, std::greater(),
                             [](const Polluter &polluter) { return polluter.victims.size(); });
    return polluters;
}

} // namespace semascope::mapping
