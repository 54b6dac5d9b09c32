#include "seenlabels.h"

#include "evaluation.h"
#include "translate.h"

namespace semascope::mapping {

SeenLabelCheck SeenLabelCheck::run(const Mapping &mapping, const RetrievalSettings &retrieval,
                                   const VectorSpace &examples, Progress &progress)
{
    const VectorSpace &source = *mapping.task.source;
    if (!mapping.settings.isTrained())
        throw Failure(
            Tr::tr("This check trains the map again, so it needs a mapping that was trained here."));
    if (examples.dimensions() != source.dimensions())
        throw Failure(Tr::tr("The examples have %1 dimensions, and the space mapped from has %2.")
                          .arg(examples.dimensions())
                          .arg(source.dimensions()));

    // The third examples must not be in the source space even as part of a mean, since hubs are measured on
    // it.
    DenseMatrix inputs = source.vectors();
    DenseMatrix thirds(0, source.dimensions());
    std::vector<Query> queries;
    for (const Query &query : mapping.task.queriesOf(mapping.task.training)) {
        const Rows own = source.rowsOf(source.label(query.source));
        const Rows shown = examples.rowsOf(source.label(query.source));
        if (shown.size() < 3 || query.source != own.front())
            continue;
        const std::vector<float> mean = meanRow(selectRows(examples.vectors(), std::span(shown).first(2)));
        for (std::size_t index = 0; index < own.size(); ++index)
            std::ranges::copy(own.size() == 1 ? std::span(mean) : examples.vector(shown[index % 2]),
                              inputs.row(own[index]).begin());
        thirds.appendRow(examples.vector(shown[2]));
        queries.push_back(query);
    }
    if (queries.empty())
        throw Failure(Tr::tr("No training label has three examples in that space."));

    progress.beginStage(Tr::tr("Training on two examples of each label"));
    MappingTask task = mapping.task;
    task.source = std::make_shared<VectorSpace>(source.labels(), std::move(inputs));
    const LinearMap map = MapTrainer(task, progress).fit(mapping.settings, task.training);
    const auto space =
        std::make_shared<SearchSpace>(task, map, SearchSpace::needsUnitLength(retrieval.retrieval), progress);
    const auto precision = [&](const Retriever &retriever) {
        return Evaluation{.queries = queries,
                          .rankings =
                              retriever.search(space->mapped(thirds), sourcesOf(queries), 1, progress)}
            .precisionAt(1);
    };
    const Retriever corrected(space, retrieval, progress);
    RetrievalSettings lenient = retrieval;
    lenient.trainingPenalty = 0;
    lenient.hidesTrainingLabels = false;
    return {queries.size(), precision(corrected.uncorrected(progress)),
            precision(Retriever(space, lenient, progress, corrected.hubTerms())), precision(corrected)};
}

QString SeenLabelCheck::describe() const
{
    return Tr::
        tr("On a third example of each of %Ln training label(s), P@1 is %L1% with the correction and %L2% without it.",
           nullptr, int(labels))
            .arg(100 * corrected, 0, 'f', 1)
            .arg(100 * uncorrected, 0, 'f', 1);
}

} // namespace semascope::mapping
