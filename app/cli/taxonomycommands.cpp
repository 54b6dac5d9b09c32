#include "commands.h"
#include "hearstmatcher.h"
#include "hypernymimporter.h"
#include "labelfile.h"
#include "pairtable.h"
#include "review.h"
#include "secondpass.h"
#include "taxonomyevaluation.h"
#include "taxonomyoptions.h"
#include "training.h"
#include "unicode.h"

namespace semascope {
namespace {

using taxonomy::Model;

QCommandLineOption sourceOption()
{
    return {
        "from",
        Tr::tr("A trained taxonomy, a table, or %1 for the corpora's matches. By default the newest trained "
               "taxonomy, or else the first table.")
            .arg(taxonomy::TextSourceName),
        "NAME"};
}

QCommandLineOption modelOption()
{
    return {"model", Tr::tr("One of: %1.").arg(taxonomy::modelKeys().join(", ")), "MODEL"};
}

Model requireModel(const QString &name)
{
    if (const std::optional<Model> model = taxonomy::modelNamed(name))
        return *model;
    throw UsageError(
        Tr::tr("There is no model “%1”. The models are: %2.").arg(name, taxonomy::modelKeys().join(", ")));
}

/// `--model` may name a resource too, such as vectors trained elsewhere, whose best model is then used.
std::pair<std::shared_ptr<const taxonomy::Source>, Model> chosenModel(Invocation &call)
{
    const QString name = call.text("model");
    const bool namesSource =
        !taxonomy::modelNamed(name) && taxonomy::sourceNames(call.workspace()).contains(name);
    const bool namesModel = !name.isEmpty() && !namesSource;
    const auto source = taxonomy::openSource(call.workspace(), namesSource ? name : call.text("from"),
                                             call.text("in"), call.progress());
    const Model model = namesModel ? requireModel(name) : source->models.loaded().preferred();
    if (!source->models.has(model))
        throw Failure(
            Tr::tr("“%1” has no model “%2”. Run `taxonomy train` first; WeedsPrec, invCL and SLQS need a "
                   "parsed corpus too.")
                .arg(source->resource.name, name));
    if (!namesModel && model == Model::Count)
        printMessage(Tr::tr("“%1” is not trained, so the scores are its counts.").arg(source->resource.name));
    return {source, model};
}

QString readPatternFile(const QString &path)
{
    Input input(path);
    input.decodeText();
    QString text = toQString(input.readAll());
    taxonomy::PatternSet::parse(text, path);
    return text;
}

void extractHypernyms(Invocation &call)
{
    const auto patterns = taxonomy::PatternSet::parse(
        call.isSet("patterns") ? readPatternFile(call.text("patterns")) : taxonomy::builtInPatternText(), {});
    Input input(call.argument(0));
    call.output().begin({"line", "hyponym", "hypernym", "pattern"});
    taxonomy::findHypernymsInLines(
        input, patterns,
        [&](qint64 line, const taxonomy::HearstMatch &match) {
            call.output().addRow(
                {line, toQString(match.hyponym), toQString(match.hypernym), toQString(match.pattern)});
        },
        call.progress());
}

void showOrSetPatterns(Invocation &call)
{
    Workspace &workspace = call.workspace();
    if (!call.isSet("set") && !call.isSet("reset")) {
        QTextStream(stdout) << taxonomy::patternText(workspace);
        return;
    }
    taxonomy::setPatternText(workspace, call.isSet("set") ? readPatternFile(call.text("set")) : "");
    runSecondPass(workspace, workspace.resources(CorpusKind), call.progress(), Extraction::Anew);
}

QList<QCommandLineOption> taxonomyTrainingOptions()
{
    const taxonomy::TrainingRequest usual;
    const auto text = [](double number) { return QString::number(number); };
    return {
        {"name", Tr::tr("The taxonomy's name. An earlier one of that name is replaced."), "NAME", usual.name},
        {"from",
         Tr::tr(
             "A table to learn from, or %1 for the corpora's matches; may be repeated. By default everything "
             "but WordNet and gold taxonomies.")
             .arg(taxonomy::TextSourceName),
         "NAME"},
        scopeOption(),
        {"root", Tr::tr("Learn only the terms under this one."), "TERM"},
        {"model",
         Tr::tr("Train only this model; may be repeated. One of: %1.").arg(taxonomy::modelKeys().join(", ")),
         "MODEL"},
        {"loss", Tr::tr("For the cones: logistic, or the paper's margin."), "LOSS", "logistic"},
        {"dimensions", Tr::tr("Of the embeddings."), "N", text(usual.embedding.dimensions)},
        {"epochs", Tr::tr("Draws for each edge."), "N", text(usual.embedding.epochs)},
        {"negatives", Tr::tr("False parents for each draw."), "N", text(usual.embedding.negatives)},
        {"rate", Tr::tr("A multiple of the usual learning rate."), "X", text(usual.embedding.rate)},
        {"margin", Tr::tr("Of the cones' loss, in radians."), "X", text(usual.embedding.margin)},
        {"rank", Tr::tr("Of the SVDs."), "N", text(usual.rank)},
        {"min-patterns", Tr::tr("How many different patterns must have found a pair in the text."), "N",
         text(usual.leastPatterns)},
        {"contexts", Tr::tr("How many of a noun's contexts SLQS looks at."), "N",
         text(usual.strongestContexts)},
        {"seed", Tr::tr("The same seed gives the same models."), "N", text(double(usual.embedding.seed))}};
}

void trainTaxonomy(Invocation &call)
{
    taxonomy::TrainingRequest request{
        .name = call.text("name"),
        .from = call.texts("from"),
        .scope = call.text("in"),
        .root = call.text("root"),
        .loss = taxonomy::ConeLoss(call.choice("loss", {"logistic", "margin"})),
        .embedding = {call.integer("dimensions", 2), call.integer("epochs", 1), call.integer("negatives", 1),
                      call.number("rate"), std::uint64_t(call.integer("seed")), call.number("margin")},
        .rank = call.integer("rank", 1),
        .leastPatterns = call.integer("min-patterns", 1),
        .strongestContexts = call.integer("contexts", 1)};
    for (const QString &name : call.texts("model"))
        request.models << requireModel(name);
    const Resource trained = taxonomy::train(call.workspace(), request, call.progress());
    if (const QString warning = taxonomy::cycleWarning(trained); !warning.isEmpty())
        printMessage(warning);
    call.output().begin({"name", "kind", "items", "origin"});
    call.output().addRow({trained.name, trained.kind, trained.items, trained.origin});
}

void scoreHypernyms(Invocation &call)
{
    const auto [source, model] = chosenModel(call);
    const taxonomy::Edits edits = taxonomy::Edits::read(call.workspace());
    Input input(call.argument(1));
    input.decodeText();
    SkippedRows skipped;
    const std::vector<WordPair> pairs = readPairs(input, skipped);
    call.output().begin({"hyponym", "hypernym", "score", "label"});
    for (const WordPair &pair : pairs) {
        call.progress().throwIfCancelled();
        const std::string hyponym = taxonomy::normalisedTerm(std::string_view(pair.first));
        const std::string hypernym = taxonomy::normalisedTerm(std::string_view(pair.second));
        const taxonomy::TermPair edge(toQString(hyponym), toQString(hypernym));
        const std::optional<double> score = source->models.loaded().score(model, hyponym, hypernym);
        const QString label = Label::verdict({}, edits.verdicts.value(edge)).value;
        call.output().addRow({edge.first, edge.second, score ? QVariant(*score) : QVariant(),
                              label.isEmpty() ? QVariant() : QVariant(label)});
    }
    printSkipped(skipped);
}

void evaluateTaxonomy(Invocation &call)
{
    const QStringList folds{"test", "val"};
    const QString fold = folds[call.choice("fold", folds)];
    if (call.argumentsFrom(1).isEmpty() && !call.isSet("reconstruct"))
        throw UsageError(Tr::tr("Name a benchmark or a folder of them, or give --reconstruct."));
    const auto [source, model] = chosenModel(call);
    taxonomy::EvaluationFigures figures;
    for (const QString &path : call.argumentsFrom(1))
        figures << taxonomy::evaluateFiles(source, model, path, fold, call.progress());
    for (const QString &root : call.texts("reconstruct")) {
        const auto gold = taxonomy::openGold(call.workspace(), call.text("gold"), call.progress());
        figures << taxonomy::evaluateReconstruction(source->models, model, *gold, root, call.progress());
    }
    taxonomy::toTable(figures).writeTo(call.output());
}

void printEmbedding(Invocation &call)
{
    const auto [source, model] = chosenModel(call);
    if (model > Model::Poincare)
        throw Failure(Tr::tr("Only the cones and the Poincaré model have points."));
    const taxonomy::Embedding &embedding =
        model == Model::Poincare ? source->models.loaded().poincare : source->models.loaded().cones;
    QStringList columns{"term"};
    for (std::size_t axis = 1; axis <= embedding.dimensions(); ++axis)
        columns << QString("x%1").arg(axis);
    call.output().begin(columns);
    for (taxonomy::TermId term = 0; term < embedding.size(); ++term) {
        QVariantList row{toQString(source->graph().name(term))};
        std::ranges::copy(embedding.ballPoint(term), std::back_inserter(row));
        call.output().addRow(row);
    }
}

} // namespace

QList<QCommandLineOption> taxonomyOptions()
{
    return {sourceOption(),
            scopeOption(),
            {"root", Tr::tr("Only the terms under this one."), "TERM"},
            {"terms", Tr::tr("Only the terms in this file, one to a line."), "FILE"}};
}

std::shared_ptr<const taxonomy::Taxonomy> taxonomyOf(Invocation &call)
{
    taxonomy::TaxonomyChoice choice{call.text("from"), call.text("in"), call.text("root")};
    if (call.isSet("terms")) {
        Input input(call.text("terms"));
        std::ranges::transform(readWordList(input), std::back_inserter(choice.terms), toQString);
    }
    return taxonomy::openTaxonomy(call.workspace(), choice, call.progress());
}

QList<Command> taxonomyCommands()
{
    const QList<QCommandLineOption> ofModel{modelOption(), sourceOption(), scopeOption()};
    return QList<Command>{
               {"extract hypernyms",
                "FILE",
                Tr::tr("Find the is-a pairs that a text states."),
                {{"patterns", Tr::tr("Use these patterns instead of the built-in ones."), "FILE"}},
                extractHypernyms},
               {"taxonomy patterns",
                "WS",
                Tr::tr("Print the workspace's Hearst patterns, or change them."),
                {{"set", Tr::tr("Use the patterns of this file, and read the corpora anew."), "FILE"},
                 {"reset", Tr::tr("Go back to the built-in patterns, and read the corpora anew.")}},
                showOrSetPatterns},
               {"taxonomy train", "WS", Tr::tr("Train the hypernymy models."), taxonomyTrainingOptions(),
                trainTaxonomy},
               {"taxonomy score", "WS PAIRS", Tr::tr("Score pairs of a hyponym and a hypernym."), ofModel,
                scoreHypernyms},
               {"taxonomy eval", "WS [BENCHMARK...]",
                Tr::tr("Measure a model on benchmarks and gold taxonomies."),
                ofModel +
                    QList<QCommandLineOption>{
                        {"fold", Tr::tr("The fold to report: test or val."), "FOLD", "test"},
                        {"reconstruct",
                         Tr::tr("Rank hypernyms under this term of the gold taxonomy; may be repeated."),
                         "TERM"},
                        {"gold", Tr::tr("The gold taxonomy, if not the first."), "NAME"}},
                evaluateTaxonomy},
               {"taxonomy points", "WS", Tr::tr("Print each term's point in the Poincaré ball."), ofModel,
                printEmbedding}} +
           taxonomyEditCommands();
}

} // namespace semascope
