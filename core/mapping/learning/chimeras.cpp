#include "chimeras.h"

#include <map>

namespace semascope::mapping {

std::vector<Ranking> nearestTrainingLabels(const MappingTask &task, std::span<const VectorRow> words,
                                           int count)
{
    const Rows labels = sortedUnique(targetsOf(task.training));
    const DenseMatrix labelVectors = unitRows(selectRows(task.target->vectors(), labels));
    std::vector<Ranking> nearest =
        NearestIndex(labelVectors)
            .search(unitRows(selectRows(task.target->vectors(), words)), {.count = std::size_t(count)});
    for (Ranking &ranking : nearest) {
        for (ScoredRow &label : ranking)
            label.row = labels[label.row];
    }
    return nearest;
}

void addChimeras(Examples &examples, const MappingTask &task, const Projection &prepared, int count)
{
    const std::vector<bool> isTraining = task.trainingLabels();
    Rows words = firstRows(std::min<std::size_t>(task.target->size(), MaxChimeras));
    std::erase_if(words, [&](VectorRow row) { return isTraining[row]; });

    std::map<VectorRow, Rows> pairsOfLabel;
    for (VectorRow place = 0; place < task.training.size(); ++place)
        pairsOfLabel[task.training[place].target].push_back(place);

    const std::vector<Ranking> parts = nearestTrainingLabels(task, words, count);
    const DenseMatrix outputs = prepared.apply(*task.target, words);
    for (std::size_t word = 0; word < words.size(); ++word) {
        std::vector<float> input(examples.inputs.columns());
        for (const ScoredRow &label : parts[word]) {
            const Rows &pairs = pairsOfLabel[label.row];
            for (const VectorRow pair : pairs)
                addScaled(input, examples.inputs.row(pair), 1 / float(pairs.size() * parts[word].size()));
        }
        examples.inputs.appendRow(input);
        examples.outputs.appendRow(outputs.row(word));
    }
}

} // namespace semascope::mapping
