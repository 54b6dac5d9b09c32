#include "commands.h"

#include "humanjudgements.h"
#include "input.h"
#include "modelopinion.h"
#include "pairtable.h"
#include "passstate.h"
#include "preferencemeasures.h"
#include "preferencestore.h"
#include "pseudodisambiguation.h"
#include "unicode.h"

namespace semascope {
namespace {

preferences::Relation selectingRelationOf(const Invocation &call)
{
    return preferences::Relation(call.isSet("relation") ? call.choice("relation", {"obj", "nsubj", "amod"})
                                                        : 0);
}

preferences::PreferenceRequest preferenceRequestOf(Invocation &call)
{
    preferences::PreferenceSettings settings{.words = call.integer("words", 1),
                                             .keep = call.integer("keep", 1),
                                             .leastCount = call.integer("least", 1),
                                             .threshold = call.number("threshold"),
                                             .negatives = call.integer("negatives", 1),
                                             .cost = call.number("cost"),
                                             .dimensions = call.integer("dimensions", 1),
                                             .space = call.text("space"),
                                             .seed = call.integer("seed")};
    try {
        settings.setGroups(call.texts("without").join(',').split(',', Qt::SkipEmptyParts));
        const auto unwanted = settings.groups;
        settings.setGroups(call.text("features").split(',', Qt::SkipEmptyParts));
        settings.groups &= ~unwanted;
        settings.check();
    } catch (const Failure &failure) {
        throw UsageError(failure.message());
    }
    if (const PassState state = PassState::of(call.scope()); !state.isComplete())
        printMessage(Tr::tr("Only %1% of the text has been parsed; “parse” goes on with it.")
                         .arg(100 * qint64(state.parsed) / state.blocks));
    return {.scope = call.text("in"), .settings = settings};
}

std::shared_ptr<const preferences::PreferenceModel> preferenceModelOf(Invocation &call)
{
    return preferences::loadPreferenceModel(
        call.workspace(), preferences::requirePreferenceModel(call.workspace(), call.text("model")));
}

void trainPreferenceModel(Invocation &call)
{
    preferences::PreferenceRequest request = preferenceRequestOf(call);
    request.name = call.text("name");
    const Resource model = trainPreferences(call.workspace(), request, call.progress());
    Table{{"name", "kind", "items", "features"},
          {{model.name, model.kind, model.items, request.settings.groupKeys()}}}
        .writeTo(call.output());
}

void scorePreferences(Invocation &call)
{
    using preferences::Measure;
    const preferences::Relation relation = selectingRelationOf(call);
    const auto measure = Measure(call.choice("measure", preferences::measureKeys()));
    const auto model = preferenceModelOf(call);
    Input input(call.argument(1));
    SkippedRows skipped;
    const std::vector<WordPair> rows = readPairs(input, skipped);
    std::vector<preferences::Dependency> pairs;
    pairs.reserve(rows.size());
    for (const WordPair &row : rows)
        pairs.push_back({relation, preferences::lemmaKey(toQString(row.first)),
                         preferences::lemmaKey(toQString(row.second))});

    const auto judgements = model->judge(pairs, call.progress());
    const bool explains = call.isSet("reasons");
    call.output().begin(QStringList{"head", "argument", "score", "dsp", "pmi", "chi2", "count"} +
                        (explains ? QStringList{"reasons"} : QStringList()));
    for (std::size_t index = 0; index < rows.size(); ++index) {
        call.progress().throwIfCancelled();
        const std::optional<preferences::Judgement> &judgement = judgements[index];
        QVariantList cells{toQString(rows[index].first), toQString(rows[index].second)};
        for (const Measure shown : {measure, Measure::Margin, Measure::Pmi, Measure::ChiSquared}) {
            const std::optional<double> value = valueOf(judgement, shown);
            cells << (value ? *value : QVariant());
        }
        cells << (judgement ? qint64(judgement->association.together) : QVariant());
        if (explains)
            cells << (judgement && judgement->margin
                          ? describe(model->explain(pairs[index]), pairs[index], judgement->margin > 0)
                          : QVariant());
        call.output().addRow(cells);
    }
    printSkipped(skipped);
}

void evaluatePreferences(Invocation &call)
{
    if (call.argument(1).isEmpty()) {
        preferences::PseudoTest test{.isDevelopment = call.choice("sample", {"test", "dev"}) == 1};
        if (call.isSet("relation"))
            test.relations = {selectingRelationOf(call)};
        pseudoDisambiguate(call.workspace(), preferenceRequestOf(call), test, call.progress())
            .writeTo(call.output());
        return;
    }
    const preferences::JudgementTest test{call.argument(1), selectingRelationOf(call),
                                          call.text("implausible")};
    const auto evaluation = evaluateOnJudgements(*preferenceModelOf(call), test, call.progress());
    (call.isSet("items") ? evaluation.items : evaluation.figures).writeTo(call.output());
    printSkipped(evaluation.skipped);
}

} // namespace

QList<Command> preferencesCommands()
{
    using Options = QList<QCommandLineOption>;
    const preferences::PreferenceSettings defaults;
    const auto setting = [](const char *name, const QString &summary, auto value) {
        return QCommandLineOption(name, Tr::tr("%1 (default %2).").arg(summary, QString::number(value)), "n",
                                  QString::number(value));
    };
    const QString groups = preferences::featureGroupKeys().join(',');
    const Options learning{
        scopeOption(),
        {"features", Tr::tr("The feature groups to use (default %1).").arg(groups), "list", groups},
        {"without", Tr::tr("The feature groups to leave out."), "list"},
        {"space", Tr::tr("Word vectors to use beside those made from the counts."), "name"},
        setting("words", Tr::tr("How many of the commonest words to know"), defaults.words),
        setting("keep", Tr::tr("Forget pairs that occur fewer times"), defaults.keep),
        setting("least", Tr::tr("Occurrences that a positive example needs"), defaults.leastCount),
        setting("threshold", Tr::tr("PMI that a positive example must exceed"), defaults.threshold),
        setting("negatives", Tr::tr("Negative examples for each positive"), defaults.negatives),
        setting("cost", Tr::tr("The C of the support vector machines"), defaults.cost),
        setting("dimensions", Tr::tr("Dimensions of the vectors made from the counts"), defaults.dimensions),
        setting("seed", Tr::tr("Seed for drawing the negative examples"), defaults.seed)};
    const Options judging{
        {"relation", Tr::tr("obj (verb, object), nsubj (verb, subject) or amod (noun, adjective)."), "name"},
        {"model", Tr::tr("The preference model; by default the newest."), "name"}};
    return {
        {"preferences train", "WS", Tr::tr("Learn which nouns each verb and adjective takes."),
         learning + Options{{"name", Tr::tr("What to call the model."), "name",
                             preferences::PreferenceRequest().name}},
         trainPreferenceModel},
        {"preferences score", "WS PAIRS", Tr::tr("Say how plausible each pair of a head and an argument is."),
         judging +
             Options{{"measure",
                      Tr::tr("What to give as the score: %1.").arg(preferences::measureKeys().join(", ")),
                      "name", "score"},
                     {"reasons", Tr::tr("Say why the model accepts or refuses each pair.")}},
         scorePreferences},
        {"preferences eval", "WS [FILE]",
         Tr::tr(
             "Set the model against people's judgements in FILE; with no FILE, test the method on held-out pairs."),
         judging + learning +
             Options{{"sample", Tr::tr("Which pairs to hold out: test or dev."), "name", "test"},
                     {"implausible", Tr::tr("Implausible triples, where FILE holds plausible ones."), "file"},
                     {"items", Tr::tr("Print every item of FILE instead of the figures.")}},
         evaluatePreferences},
    };
}

} // namespace semascope
