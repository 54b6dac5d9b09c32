#include "training.h"

#include "cycles.h"
#include "edits.h"
#include "hypernymimporter.h"
#include "induction.h"
#include "matchstore.h"
#include "storedtree.h"
#include "translate.h"

#include <QJsonArray>
#include <QtConcurrentRun>

namespace semascope::taxonomy {
namespace {

/// Plain Poincaré embeddings gain nothing from more, and take much longer.
constexpr int MaxDefaultPoincareDimensions = 10;
/// A small graph needs more than its share of draws before its points have settled.
constexpr qint64 LeastDraws = 200'000;
constexpr qint64 MaxEmbeddingNumbers = 1'000'000'000;

using Report = std::function<void(double)>;

struct TrainingPairs
{
    IsaGraph graph;
    bool isNoisy = false;
};

TrainingPairs gatherEvidence(Workspace &workspace, const TrainingRequest &request, Progress &progress)
{
    GraphBuilder builder;
    bool isNoisy = false;
    for (const QString &name : request.from) {
        if (name == TextSourceName) {
            builder.add(graphOfMatches(workspace, Scope::named(workspace, request.scope),
                                       request.leastPatterns, progress));
            isNoisy = true;
        } else {
            const Resource table = workspace.require(name, HypernymsKind);
            BlobStore blobs(workspace, table.id);
            builder.add(IsaGraph::load(blobs));
            isNoisy = isNoisy || hasCounts(table);
        }
    }
    if (request.root.isEmpty())
        return {builder.finish(), isNoisy};

    const auto source = std::make_shared<const Source>(
        Source{.models = ModelSet{std::make_shared<const IsaGraph>(builder.finish())}, .isNoisy = isNoisy});
    const Taxonomy limited =
        induce(source, proposeLinks(*source, progress), {}, {.root = normalisedTerm(request.root)}, progress);
    return {limited.graphOf([](const Link &link) { return link.count > 0; }), isNoisy};
}

/// The same terms, with the edges that are to be learnt.
IsaGraph reviewedGraph(const TrainingPairs &evidence, const Edits &edits)
{
    const IsaGraph &graph = evidence.graph;
    std::vector<IsaEdge> edges = graph.edges();
    QSet<std::pair<TermId, TermId>> rejected;
    for (const auto &[pair, verdict] : edits.verdicts.asKeyValueRange()) {
        const TermId child = graph.find(pair.first.toStdString());
        const TermId parent = graph.find(pair.second.toStdString());
        if (child == NoTerm || parent == NoTerm)
            continue;
        if (verdict == Verdict::Wrong)
            rejected.insert({child, parent});
        else
            edges.push_back({child, parent, float(std::max(1.0, graph.countAsChild(child)))});
    }
    std::erase_if(edges, [&](const IsaEdge &edge) { return rejected.contains({edge.child, edge.parent}); });
    IsaGraph reviewed(graph.terms(), std::move(edges));
    // Text names a term's near and far hypernyms alike, whereas a list gives only the nearest.
    return evidence.isNoisy ? reviewed : reviewed.transitiveClosure();
}

/// Each piece of work reports its own share done, and the progress shown is their mean.
class ParallelWork
{
public:
    void add(double cost, std::function<void(const Report &)> work)
    {
        m_pieces.push_back({cost, std::move(work)});
    }

    void run(Progress &progress)
    {
        double total = 0;
        for (const Piece &piece : m_pieces)
            total += piece.cost;
        std::mutex mutex;
        double done = 0;
        // Two at a time bounds the memory; the first piece takes as long as the rest together.
        QThreadPool pool;
        pool.setMaxThreadCount(std::min(2, QThread::idealThreadCount()));
        QList<QFuture<void>> futures;
        for (const Piece &piece : m_pieces) {
            futures << QtConcurrent::run(&pool, [&] {
                double before = 0;
                progress.throwIfCancelled();
                piece.work([&](double share) {
                    const std::scoped_lock lock(mutex);
                    done += (share - std::exchange(before, share)) * piece.cost / total;
                    progress.report(done);
                });
            });
        }
        pool.waitForDone();
        for (QFuture<void> &future : futures)
            future.waitForFinished();
    }

private:
    struct Piece
    {
        double cost = 0;
        std::function<void(const Report &)> work;
    };

    std::vector<Piece> m_pieces;
};

ModelSet trainModels(Workspace &workspace, const TrainingRequest &request, TrainingPairs evidence,
                     Progress &progress)
{
    const IsaGraph reviewed = reviewedGraph(evidence, Edits::read(workspace));
    if (reviewed.edges().empty())
        throw Failure(Tr::tr("There are no is-a pairs to learn from."));
    if (qint64(reviewed.termCount()) * std::max(request.embedding.dimensions, request.rank) >
        MaxEmbeddingNumbers)
        throw Failure(Tr::tr("Terms times dimensions can be at most %L1.").arg(MaxEmbeddingNumbers));
    ModelSet models{std::make_shared<const IsaGraph>(std::move(evidence.graph))};

    const auto wants = [&request](const QList<Model> &any) {
        return request.models.isEmpty() ||
               std::ranges::any_of(any, [&](Model model) { return request.models.contains(model); });
    };
    const auto embeddingOptions = [&](const Report &report) {
        EmbeddingOptions options = request.embedding;
        if (options.epochs == EmbeddingOptions().epochs)
            options.epochs = int(std::max<qint64>(options.epochs, LeastDraws / std::ssize(reviewed.edges())));
        options.isGraphComplete = !evidence.isNoisy;
        options.observe = [report](double done, const auto &) { report(done); };
        return options;
    };

    ParallelWork work;
    if (wants({Model::Blend, Model::Cones})) {
        work.add(10, [&](const Report &report) {
            const auto trainer = request.loss == ConeLoss::Margin ? trainConesWithMargin : trainCones;
            models.cones = trainer(reviewed, embeddingOptions(report));
        });
    }
    if (wants({Model::Poincare})) {
        work.add(5, [&](const Report &report) {
            EmbeddingOptions options = embeddingOptions(report);
            if (request.models.isEmpty())
                options.dimensions = std::min(options.dimensions, MaxDefaultPoincareDimensions);
            models.poincare = trainPoincare(reviewed, options);
        });
    }
    // One after the other, since an SVD needs the most memory.
    work.add(3, [&](const Report &report) {
        if (wants({Model::Blend, Model::PpmiSvd}))
            models.ppmiSvd = {*models.graph, Weighting::Ppmi, request.rank,
                              [&](double done) { report(done / 3); }};
        if (wants({Model::CountSvd}))
            models.countSvd = {*models.graph, Weighting::Count, request.rank,
                               [&](double done) { report((1 + done) / 3); }};
        if (wants({Model::WeedsPrec, Model::InvCl, Model::Slqs}) &&
            (!request.models.isEmpty() || request.from.contains(TextSourceName))) {
            Workspace own(workspace.file());
            models.contexts =
                ContextModel::count(own, Scope::named(own, request.scope), request.strongestContexts,
                                    [&](double done) { report((2 + done) / 3); });
        }
    });
    work.run(progress);
    return models;
}

void checkRequest(const TrainingRequest &request)
{
    const EmbeddingOptions &options = request.embedding;
    if (options.dimensions < 2 || options.dimensions > MaxEmbeddingDimensions)
        throw Failure(Tr::tr("An embedding has from 2 to %L1 dimensions.").arg(MaxEmbeddingDimensions));
    if (request.rank < 1 || request.rank > MaxSvdRank)
        throw Failure(Tr::tr("The rank of an SVD is from 1 to %L1.").arg(MaxSvdRank));
    if (options.rate <= 0 || options.rate > 100 || options.margin < 0 || options.margin > 3 ||
        options.negatives > 1000)
        throw Failure(
            Tr::tr("The rate must be above 0 and at most 100, the margin from 0 to 3, and the number of "
                   "negatives at most 1,000."));
    if (request.from.isEmpty())
        throw Failure(
            Tr::tr("There are no is-a pairs to learn from. Add a corpus or a table of pairs. WordNet and "
                   "gold taxonomies are learnt from only if they are named."));
}

/// What a request with no `from` learns from.
QStringList defaultEvidence(Workspace &workspace, const QString &scope)
{
    QStringList names;
    if (hasMatches(workspace, Scope::named(workspace, scope)))
        names << TextSourceName;
    for (const Resource &table : workspace.resources(HypernymsKind)) {
        if (isDefaultEvidence(table, scope))
            names << table.name;
    }
    return names;
}

} // namespace

bool isDefaultEvidence(const Resource &table, const QString &scope)
{
    return scope.isEmpty() && !isGold(table) && !hasVectors(table);
}

Resource train(Workspace &workspace, TrainingRequest request, Progress &progress)
{
    if (request.from.isEmpty())
        request.from = defaultEvidence(workspace, request.scope);
    checkRequest(request);

    QStringList titles;
    QStringList licences;
    for (const QString &name : std::as_const(request.from)) {
        titles << sourceTitle(name);
        if (const std::optional<Resource> table = workspace.find(name); table && !table->licence.isEmpty())
            licences << table->licence;
    }
    PendingResource pending(workspace,
                            {.name = request.name,
                             .kind = TaxonomyKind,
                             .origin = Tr::tr("Trained on: %1").arg(titles.join(", ")),
                             .licence = licences.join("; ")},
                            PendingResource::IfTaken::Replace);
    progress.beginStage(Tr::tr("Gathering is-a pairs"));
    TrainingPairs evidence = gatherEvidence(workspace, request, progress);
    const EmbeddingOptions &options = request.embedding;
    pending.resource().settings = {{"from", QJsonArray::fromStringList(request.from)},
                                   {"in", request.scope},
                                   {"root", request.root},
                                   {"counts", evidence.isNoisy},
                                   {"cycle", evidence.isNoisy ? QString() : describeCycle(evidence.graph)},
                                   {"loss", request.loss == ConeLoss::Margin ? "margin" : "logistic"},
                                   {"dimensions", options.dimensions},
                                   {"epochs", options.epochs},
                                   {"negatives", options.negatives},
                                   {"rate", options.rate},
                                   {"margin", options.margin},
                                   {"seed", qint64(options.seed)},
                                   {"rank", request.rank},
                                   {"min-patterns", request.leastPatterns},
                                   {"contexts", request.strongestContexts}};

    progress.beginStage(Tr::tr("Training %1").arg(request.name));
    const bool isNoisy = evidence.isNoisy;
    ModelSet models = trainModels(workspace, request, std::move(evidence), progress);
    for (const Model model : request.models) {
        if (!models.has(model))
            throw Failure(Tr::tr("%1 needs a parsed corpus.").arg(modelTitle(model)));
    }
    BlobStore blobs(workspace, pending.id());
    models.store(blobs);
    LazyModels::list(models, pending.resource());

    progress.beginStage(Tr::tr("Judging the edges"));
    models.prepareBlend();
    const auto trained =
        std::make_shared<const Source>(Source{.models = std::move(models), .isNoisy = isNoisy});
    StoredTree::store(blobs, induce(trained, proposeLinks(*trained, progress), {}, {}, progress));
    return pending.commit(trained->graph().termCount());
}

} // namespace semascope::taxonomy
