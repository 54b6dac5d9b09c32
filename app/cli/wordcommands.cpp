#include "commands.h"

#include "modelopinion.h"
#include "pairoccurrences.h"
#include "passstate.h"
#include "preferencestore.h"
#include "unicode.h"
#include "wordfrequency.h"
#include "wordprofile.h"

namespace semascope {
namespace {

void showWordProfile(Invocation &call)
{
    profile::profileTable(call.workspace(), call.text("in"), call.argumentsFrom(1), call.progress())
        .writeTo(call.output());
}

QString headwordAt(Invocation &call, int argument)
{
    const QString word = call.argument(argument);
    return word.isEmpty() ? word : profile::headwordOf(call.workspace(), word, call.progress());
}

preferences::WordSketch sketchAskedFor(Invocation &call, preferences::SketchRequest request)
{
    if (call.isSet("pos"))
        request.part = preferences::PartOfSpeech(call.choice("pos", preferences::partOfSpeechKeys()));
    request.word = headwordAt(call, 1);
    request.scope = call.text("in");
    request.countsOf = preferences::countsSource(call.workspace(), call.text("counts"));
    if (const PassState state = PassState::of(call.scope());
        !state.isComplete() && request.countsOf.isEmpty())
        printMessage(Tr::tr("Only %1% of the text has been parsed; “parse” goes on with it.")
                         .arg(100 * qint64(state.parsed) / state.blocks));
    auto sketch = preferences::WordSketch::make(call.workspace(), request, call.progress());
    if (sketch.isEmpty())
        printMessage(Tr::tr("“%1” occurs in no pair.").arg(call.argument(1)));
    return sketch;
}

void showWordSketch(Invocation &call)
{
    const auto order = preferences::SketchOrder(call.choice("order", preferences::sketchOrderKeys()));
    const int limit = call.integer("limit");
    const preferences::WordSketch sketch = sketchAskedFor(call, {.versus = headwordAt(call, 2),
                                                                 .order = order,
                                                                 .leastCount = call.integer("least", 1),
                                                                 .marked = call.text("marked")});
    (limit > 0 ? sketch.table(std::size_t(limit)) : sketch.table()).writeTo(call.output());
    if (limit > 0 && std::ranges::any_of(sketch.columns, [limit](const auto &column) {
            return std::ssize(column.lines) > limit;
        }))
        printMessage(
            Tr::tr("Only the first %n of each relation are shown; “--limit 0” shows all.", nullptr, limit));
}

void showModelOpinion(Invocation &call)
{
    const auto limit = std::size_t(call.integer("limit", 1));
    const auto model = preferences::loadPreferenceModel(
        call.workspace(), preferences::requirePreferenceModel(call.workspace(), call.text("model")));
    const preferences::WordSketch sketch = sketchAskedFor(call, {});
    tableOf(preferences::ModelOpinion::on(call.workspace(), sketch, *model, limit, call.text("marked"),
                                          call.progress()),
            sketch.words[0], *model)
        .writeTo(call.output());
}

void listPairOccurrences(Invocation &call)
{
    const std::optional<preferences::Role> role = preferences::Role::withKey(call.argument(2));
    if (!role)
        throw UsageError(
            Tr::tr("There is no relation “%1”. “word sketch” names them.").arg(call.argument(2)));
    const auto pair = preferences::Dependency::of(*role, preferences::lemmaKey(headwordAt(call, 1)),
                                                  preferences::lemmaKey(call.argument(3)));
    Corpora corpora(call.workspace());
    LabelStore labels(call.workspace());
    const auto occurrences = occurrencesOf(call.workspace(), call.scope(), pair, call.progress());
    call.output().begin({"document", "head", "argument", "verdict", "sentence"});
    for (const preferences::PairOccurrence &occurrence : occurrences) {
        call.progress().throwIfCancelled();
        Corpus &corpus = corpora[occurrence.head.corpus];
        const auto textOf = [&corpus](const TextSpan &span) {
            return toQString(corpus.text(span.begin, span.end));
        };
        const QString verdict = labels.value(occurrence.labelTarget(corpus, pair), Label::VerdictField);
        call.output().addRow({corpus.document(corpus.documentAt(occurrence.head.begin)).title,
                              textOf(occurrence.head), textOf(occurrence.argument),
                              verdict.isEmpty() ? QVariant() : verdict,
                              textOf(corpus.sentenceSpan(occurrence.head.begin))});
    }
}

} // namespace

QList<Command> wordCommands()
{
    using Options = QList<QCommandLineOption>;
    const Options sketching{
        scopeOption(),
        {"pos", Tr::tr("noun, verb, adjective or adverb; by default the word's commonest."), "name"},
        {"counts", Tr::tr("A preference model whose counts to read in place of the texts'."), "name"},
        labelFilterOption()};
    return {
        {"word profile",
         "WS WORD...",
         Tr::tr("Show a word's frequency, quantities, place in the taxonomy, neighbours and triggers."),
         {scopeOption()},
         showWordProfile},
        {"word sketch", "WS WORD [OTHER]",
         Tr::tr("List the typical subjects, objects and modifiers of one word or two."),
         sketching +
             Options{{"order", Tr::tr("What to order by: %1.").arg(preferences::sketchOrderKeys().join(", ")),
                      "name", preferences::sketchOrderKeys().first()},
                     {"least", Tr::tr("Occurrences that a pair needs (default 1)."), "n", "1"},
                     {"limit", Tr::tr("Partners to show of each relation, or 0 for all (default 10)."), "n",
                      "10"}},
         showWordSketch},
        {"word plausible", "WS WORD",
         Tr::tr(
             "List the unseen pairs that the preference model accepts, and the attested ones that it finds odd."),
         sketching +
             Options{{"model", Tr::tr("The preference model; by default the newest."), "name"},
                     {"limit", Tr::tr("Pairs of each sort to show of each relation (default 5)."), "n", "5"}},
         showModelOpinion},
        {"word evidence",
         "WS WORD RELATION PARTNER",
         Tr::tr("List the sentences behind one line of a sketch."),
         {scopeOption()},
         listPairOccurrences},
    };
}

} // namespace semascope
