#include "taxonomyevaluation.h"

#include "blend.h"
#include "filetree.h"
#include "graphfile.h"
#include "induction.h"
#include "translate.h"
#include "unicode.h"

#include <QFileInfo>

#include <algorithm>

namespace semascope::taxonomy {
namespace {

constexpr TermId MaxReconstructedTerms = 20'000;

/// The gold terms under the root that the model knows, by the model's names, each joined to all its
/// hypernyms.
IsaGraph knownClosure(const IsaGraph &subtree, const IsaGraph &known)
{
    const IsaGraph closure = subtree.transitiveClosure();
    const auto nameOf = [&](TermId term) {
        const std::string_view name = closure.name(term);
        return known.find(name) != NoTerm ? name : withoutSense(name);
    };
    GraphBuilder builder;
    for (const IsaEdge &edge : closure.edges()) {
        if (known.find(nameOf(edge.child)) != NoTerm && known.find(nameOf(edge.parent)) != NoTerm)
            builder.add(nameOf(edge.child), nameOf(edge.parent));
    }
    return builder.finish();
}

std::function<double(TermId)> parentScorer(const ModelSet &models, Model model, TermId child)
{
    const IsaGraph &graph = *models.graph;
    if (model == Model::Blend)
        return std::bind_front(&BlendedParents::evidence, BlendedParents(models, child));
    // Nickel and Kiela rank by distance alone.
    if (model == Model::Poincare)
        return [&models, child](TermId parent) { return -models.poincare.distance(child, parent); };
    if (model == Model::CountSvd || model == Model::PpmiSvd) {
        const LowRankModel &svd = model == Model::CountSvd ? models.countSvd : models.ppmiSvd;
        return
            [&svd, factors = svd.childFactors(child)](TermId parent) { return svd.score(factors, parent); };
    }
    return [&, model, child](TermId parent) {
        return models.score(model, graph.name(child), graph.name(parent)).value_or(-1e9);
    };
}

/// As in TExEval: induces a taxonomy of the gold one's terms, and compares the direct edges. The user's edits
/// play no part.
EvaluationFigures evaluateInduction(const std::shared_ptr<const Source> &source, const IsaGraph &gold,
                                    const QString &name, Progress &progress)
{
    // The task names the root.
    Limit limit;
    TermId largest = 0;
    qint64 known = 0;
    for (TermId term = 0; term < gold.termCount(); ++term) {
        limit.terms.emplace_back(gold.name(term));
        known += source->graph().find(gold.name(term)) != NoTerm ? 1 : 0;
        if (const TermId size = gold.edgesUp(term).empty() ? gold.below(term).termCount() : 0;
            size > largest) {
            largest = size;
            limit.root = gold.name(term);
        }
    }
    std::ranges::sort(limit.terms);
    const Taxonomy induced = induce(source, proposeLinks(*source, progress), {}, limit, progress);

    double proposed = 0;
    double right = 0;
    for (const Link &link : induced.links()) {
        const TermId child = gold.find(induced.name(link.child));
        const TermId parent = gold.find(induced.name(link.parent));
        if (induced.isInTree(link)) {
            ++proposed;
            right += child != NoTerm && parent != NoTerm && gold.count(child, parent) > 0 ? 1 : 0;
        }
    }
    const qint64 wanted = std::ssize(gold.edges());
    const double coverage = double(known) / gold.termCount();
    return {{name, "precision", right / std::max(proposed, 1.0), qint64(proposed), coverage},
            {name, "recall", right / double(wanted), wanted, coverage},
            {name, "f1", 2 * right / (proposed + double(wanted)), wanted, coverage}};
}

} // namespace

EvaluationFigures evaluateReconstruction(const LazyModels &trained, Model model, const Source &gold,
                                         const QString &root, Progress &progress)
{
    const ModelSet &models = trained.loaded();
    // Of a word's senses, the one with most below it: "plant" is then not a factory.
    IsaGraph subtree;
    for (const TermId sense : gold.termsOf(normalisedTerm(root))) {
        if (IsaGraph below = gold.graph().below(sense); below.termCount() > subtree.termCount())
            subtree = std::move(below);
    }
    const IsaGraph closure = knownClosure(subtree, *models.graph);
    if (closure.edges().empty())
        throw Failure(
            Tr::tr("“%1” has no terms under “%2” that the model knows.").arg(gold.resource.name, root));
    if (closure.termCount() > MaxReconstructedTerms)
        throw Failure(Tr::tr("At most %L1 terms can be reconstructed. Choose a narrower root.")
                          .arg(MaxReconstructedTerms));
    std::vector<TermId> ids;
    ids.reserve(closure.termCount());
    for (TermId term = 0; term < closure.termCount(); ++term)
        ids.push_back(models.graph->find(closure.name(term)));

    double rankSum = 0;
    double precisionSum = 0;
    qint64 children = 0;
    for (TermId child = 0; child < closure.termCount(); ++child) {
        progress.report(child, closure.termCount());
        if (closure.edgesUp(child).empty())
            continue;
        const std::function<double(TermId)> score = parentScorer(models, model, ids[child]);
        std::vector<double> ofTrue;
        std::vector<double> ofFalse;
        for (TermId other = 0; other < closure.termCount(); ++other) {
            if (other != child)
                (closure.count(child, other) > 0 ? ofTrue : ofFalse).push_back(score(ids[other]));
        }
        std::ranges::sort(ofTrue, std::greater());
        double found = 0;
        for (const double value : ofTrue) {
            // A tie counts as half.
            const double ahead =
                double(std::ranges::count_if(ofFalse, [value](double x) { return x > value; })) +
                double(std::ranges::count(ofFalse, value)) / 2;
            ++found;
            rankSum += ahead + 1;
            precisionSum += found / (found + ahead) / double(ofTrue.size());
        }
        ++children;
    }
    const double coverage = double(closure.termCount()) / subtree.termCount();
    return {{root, "mean_rank", rankSum / double(closure.edges().size()), children, coverage},
            {root, "mean_average_precision", precisionSum / double(children), children, coverage}};
}

EvaluationFigures evaluateFiles(const std::shared_ptr<const Source> &source, Model model, const QString &path,
                                const QString &fold, Progress &progress)
{
    QStringList files{path};
    if (QFileInfo(path).isDir()) {
        files.clear();
        forEachFile(path, [&](Input &input) {
            if (input.suffix() == "taxo" || input.peek(5) == "word1")
                files << input.name();
            return true;
        });
    }
    EvaluationFigures figures;
    for (const QString &file : std::as_const(files)) {
        progress.beginStage(Tr::tr("Evaluating on %1").arg(fileStem(file)));
        if (fileSuffix(file) != "taxo")
            figures << evaluatePairs(source->models.loaded(), model, file, fold);
        else if (file == path || (model == source->models.loaded().preferred() && fold == "test"))
            figures << evaluateInduction(source, readIsaTable(file, {}, progress).graph, fileStem(file),
                                         progress);
    }
    if (figures.isEmpty())
        throw Failure::inFile(path, Tr::tr("There is no benchmark with the fold “%1” here.").arg(fold));
    return figures;
}

Table toTable(const EvaluationFigures &figures)
{
    Table table{{"benchmark", "measure", "value", "items", "coverage"}, {}};
    const auto rounded = [](double value) { return std::round(value * 1e4) / 1e4; };
    for (const EvaluationFigure &figure : figures)
        table.rows << QVariantList{figure.benchmark, figure.measure, rounded(figure.value), figure.items,
                                   rounded(figure.coverage)};
    return table;
}

} // namespace semascope::taxonomy
