#include "maptraining.h"

#include "labelfile.h"
#include "pairsimporter.h"
#include "translate.h"
#include "unicode.h"
#include "vectorreader.h"
#include "vectorstore.h"

#include <QFileInfo>

namespace semascope::mapping {
namespace {

qint64 usablePairs(const MappingTask &task, const std::vector<WordPair> &pairs, Spelling spelling)
{
    SkippedRows unusable;
    task.resolve(pairs, spelling, {}, unusable);
    return qint64(pairs.size()) - unusable.count;
}

RowPairs loadRowPairs(Workspace &workspace, const MappingTask &task, const QString &fileOrName,
                      SkippedRows &skipped)
{
    const std::vector<WordPair> pairs = loadPairs(workspace, fileOrName, skipped);
    const qint64 usable = usablePairs(task, pairs, Spelling::Loose);
    std::vector<WordPair> reversed = pairs;
    for (WordPair &pair : reversed)
        std::swap(pair.first, pair.second);
    // Names and loan words are in both languages, so columns in the wrong order still find some vectors.
    if (usablePairs(task, reversed, Spelling::Loose) > 3 * usable) {
        throw Failure::inFile(
            fileOrName,
            Tr::tr(
                "The columns seem to be the wrong way round: the first should hold words of the space mapped from. Exchange the columns, or the two spaces."));
    }
    if (usable == 0)
        throw Failure::inFile(fileOrName, Tr::tr("No pair has a vector for both its words."));

    // Published figures match words exactly. Only a table that is spelled another way throughout is matched
    // loosely.
    const bool isSpelledAlike = 4 * usablePairs(task, pairs, Spelling::Exact) > 3 * usable;
    return task.resolve(pairs, isSpelledAlike ? Spelling::Exact : Spelling::Loose, fileOrName, skipped);
}

Rows loadListedLabels(const MappingTask &task, const QString &path, SkippedRows &skipped)
{
    Input input(path);
    Rows rows;
    for (const std::string &label : readWordList(input)) {
        if (const std::optional<VectorRow> row = task.target->find(label))
            rows.push_back(*row);
        else
            skipped.add(Failure::inFile(path, Tr::tr("There is no vector for “%1”.").arg(toQString(label))));
    }
    if (rows.empty())
        throw Failure::inFile(path, Tr::tr("None of these training labels is in the space searched."));
    return sortedUnique(std::move(rows));
}

void choosePairs(Workspace &workspace, const TrainingRequest &request, Mapping &mapping, SkippedRows &skipped)
{
    MappingTask &task = mapping.task;
    const bool isTrained = !request.method || request.method->isTrained();
    if (!request.trainingLabelsFile.isEmpty())
        task.listedLabels = loadListedLabels(task, request.trainingLabelsFile, skipped);
    if (!request.pairs.isEmpty())
        task.training = loadRowPairs(workspace, task, request.pairs, skipped);
    if (!request.testPairs.isEmpty())
        mapping.test = loadTestPairs(workspace, task, request.testPairs, skipped);

    if (!isTrained) {
        if (request.testPairs.isEmpty() && request.pairs.isEmpty() && task.source != task.target)
            mapping.test = task.pairsByLabel();
        return;
    }
    if (request.pairs.isEmpty()) {
        const Rows tested = sortedUnique(sourcesOf(mapping.test));
        task.training = task.pairsByLabel();
        std::erase_if(task.training,
                      [&](const RowPair &pair) { return std::ranges::binary_search(tested, pair.source); });
    }
    if (request.testPairs.isEmpty()) {
        PairSplit parts = task.split(task.training, 0, request.heldOut, request.seed);
        task.training = std::move(parts.kept);
        mapping.test = std::move(parts.heldOut);
    }
    if (task.training.empty())
        throw Failure(Tr::tr(
            "There are no pairs to learn from. Name a table of pairs, or choose spaces that share labels."));
}

double agreementOf(const Mapping &mapping, const DenseMatrix &matrix)
{
    const RowPairs &pairs = mapping.task.training.empty() ? mapping.test : mapping.task.training;
    const DenseMatrix mapped =
        unitRows(mapping.map.source.then(matrix).apply(*mapping.task.source, sourcesOf(pairs)));
    return dotProduct(mapped.values(),
                      unitRows(mapping.map.target.apply(*mapping.task.target, targetsOf(pairs))).values());
}

/// Some programs write xW and others Wx. The shape tells which, and for a square matrix the pairs do. Says
/// what it took.
QString applyUsersMatrix(Mapping &mapping, const QString &path, Progress &progress)
{
    if (path.isEmpty())
        throw Failure(Tr::tr("Name the file that holds the matrix."));
    const DenseMatrix matrix = readVectors(path, {.ignoresLabels = true}, progress).space.vectors();
    const DenseMatrix flipped = transposed(matrix);
    const std::pair wanted(mapping.task.source->dimensions(), mapping.task.target->dimensions());
    const auto fits = [&](const DenseMatrix &candidate) {
        return std::pair(candidate.rows(), candidate.columns()) == wanted;
    };
    if (!fits(matrix) && !fits(flipped))
        throw Failure::inFile(path, Tr::tr("The matrix is %1 × %2, but these spaces need %3 × %4.")
                                        .arg(matrix.rows())
                                        .arg(matrix.columns())
                                        .arg(wanted.first)
                                        .arg(wanted.second));
    const bool isFlipped =
        !fits(matrix) || (fits(flipped) && agreementOf(mapping, flipped) > agreementOf(mapping, matrix));
    mapping.map.source = mapping.map.source.then(isFlipped ? flipped : matrix);
    return isFlipped ? Tr::tr("The matrix is applied to column vectors, as Wx.")
                     : Tr::tr("The matrix is applied to row vectors, as xW.");
}

void chooseSettings(MapTrainer &trainer, const TrainingRequest &request, Mapping &mapping)
{
    mapping.settings = request.method.value_or(MapSettings());
    mapping.settings.seed = request.seed;
    mapping.retrieval = request.retrieval.value_or(RetrievalSettings());
    if (!request.method || (request.isTuned && request.method->isTrained()))
        mapping.candidates = tune(trainer, request.method ? std::optional(mapping.settings) : std::nullopt,
                                  request.retrieval, request.seed);
    if (!mapping.candidates.isEmpty()) {
        mapping.settings = mapping.candidates.first().map;
        mapping.retrieval = mapping.candidates.first().retrieval;
    }
    const MapTrainer::Trial trial = trainer.rehearse(mapping.settings);
    mapping.settings = trial.settings;
    mapping.curve = trial.curve;
}

} // namespace

TrainingResult trainMapping(Workspace &workspace, const TrainingRequest &request, Progress &progress,
                            LiveCurve *liveCurve)
{
    Mapping mapping{.from = requireSpace(workspace, request.from), .to = requireSpace(workspace, request.to)};
    const QString origin = Tr::tr("From %1 to %2").arg(request.from, request.to);
    PendingResource pending(
        workspace,
        {.name = request.name,
         .kind = MappingKind,
         .origin = request.pairs.isEmpty()
                       ? origin
                       : Tr::tr("%1, with %2").arg(origin, QFileInfo(request.pairs).fileName())},
        request.replaces ? PendingResource::IfTaken::Replace : PendingResource::IfTaken::Refuse);
    progress.beginStage(Tr::tr("Reading the spaces"));
    mapping.task = {loadSpace(workspace, mapping.from.id), loadSpace(workspace, mapping.to.id)};
    const MappingTask &task = mapping.task;
    if (request.method && request.method->method == Method::Aligned &&
        task.source->dimensions() != task.target->dimensions()) {
        throw Failure(
            Tr::tr(
                "“%1” has %2 dimensions and “%3” has %4, so they are not one space. Train a map, or import its matrix.")
                .arg(request.from, QString::number(task.source->dimensions()), request.to,
                     QString::number(task.target->dimensions())));
    }
    SkippedRows skipped;
    choosePairs(workspace, request, mapping, skipped);

    MapTrainer trainer(task, progress, liveCurve);
    chooseSettings(trainer, request, mapping);
    progress.beginStage(Tr::tr("Training on all the pairs"));
    mapping.map = trainer.fit(mapping.settings, task.training);
    QStringList summary{mapping.describe()};
    if (mapping.settings.method == Method::Matrix)
        summary << applyUsersMatrix(mapping, request.matrixFile, progress);
    if (const Retrieval retrieval = mapping.retrieval.retrieval;
        retrieval != Retrieval::Cosine && SearchSpace::needsUnitLength(retrieval))
        mapping.hubTerms = Retriever(std::make_shared<SearchSpace>(task, mapping.map, true, progress),
                                     mapping.retrieval, progress)
                               .hubTerms();

    const QString counts =
        Tr::tr("%1, %2.").arg(Tr::tr("%Ln training pair(s)", nullptr, int(task.training.size())),
                              Tr::tr("%Ln test pair(s)", nullptr, int(mapping.test.size())));
    return {storeMapping(workspace, pending, mapping, progress), counts + ' ' + summary.join(' '), skipped};
}

RowPairs loadTestPairs(Workspace &workspace, const MappingTask &task, const QString &fileOrName,
                       SkippedRows &skipped)
{
    RowPairs pairs = loadRowPairs(workspace, task, fileOrName, skipped);
    const Rows trained = sortedUnique(sourcesOf(task.training));
    std::erase_if(pairs, [&](const RowPair &pair) {
        const bool isTrained = std::ranges::binary_search(trained, pair.source);
        if (isTrained)
            skipped.add(Failure::inFile(fileOrName, Tr::tr("“%1” is in the training pairs, so it is no test.")
                                                        .arg(toQString(task.source->label(pair.source)))));
        return isTrained;
    });
    if (pairs.empty())
        throw Failure::inFile(fileOrName,
                              Tr::tr("All these pairs were used in training. Test on other words."));
    return pairs;
}

} // namespace semascope::mapping
