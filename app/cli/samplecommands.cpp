#include "samplecommands.h"

#include "currentauthor.h"
#include "labelleditems.h"
#include "observationcard.h"
#include "placetext.h"
#include "precision.h"
#include "quantityoptions.h"
#include "search.h"
#include "textcard.h"
#include "triggercard.h"
#include "triggersearch.h"
#include "typesetting.h"

#include <QTextStream>
#include <array>

namespace semascope {
namespace {

Sample namedSample(Invocation &call)
{
    return SampleStore(call.workspace()).read(call.argument(1));
}

SampleResults resultsFor(Invocation &call, const Sample &sample)
{
    return SampleResults::of(call.workspace(), sample,
                             sample.isBlind && !call.isSet("everyone") ? currentAuthor().id : QString());
}

void listSamples(Invocation &call)
{
    SampleStore store(call.workspace());
    call.output().begin({"name", "items", "population", "seed", "stratified_by", "blind", "place"});
    for (const QString &name : store.names()) {
        const Sample sample = store.read(name);
        call.output().addRow({name, sample.items.size(), sample.population(), sample.design.seed,
                              sample.design.stratifiedBy, sample.isBlind, sample.place});
    }
}

/// What a sample is drawn from, in the window's order, so that a seed draws the same items in both.
struct ItemsInText
{
    Hits spans;
    std::function<ItemCard(qint64 index)> cardAt;
    QString description;
    /// The place without its options.
    QStringList path;
};

ItemsInText linesOfQuery(Invocation &call, const Scope &scope)
{
    Workspace &workspace = call.workspace();
    Hits hits = searchText(workspace, scope, call.argument(2), false, call.progress());
    filterByLabels(workspace, scope, hits, LineLabelKind, call.text(LabelFilterOption));
    std::ranges::sort(hits);
    const auto cardAt = [hits, corpora = std::make_shared<Corpora>(workspace)](qint64 index) {
        const TextSpan &hit = hits[std::size_t(index)];
        return cardInText((*corpora)[hit.corpus], hit, LineLabelKind);
    };
    return {hits, cardAt, Tr::tr("Lines of “%1”").arg(call.argument(2)), {"concordance", call.argument(2)}};
}

ItemsInText measurementsOfWord(Invocation &call, const Scope &scope)
{
    quantities::ObservationFilter filter;
    filter.marked = call.text(LabelFilterOption);
    const quantities::Distribution all =
        allToReview(quantities::QuantityIndex(call.workspace(), scope, filter)
                        .distribution(call.argument(2), dimensionNamed(call.required("dimension"))));
    const std::vector<std::size_t> order = quantities::readingOrder(all.observations.size());
    Hits spans;
    for (const std::size_t index : order)
        spans.push_back(all.observations[index].span);
    const auto cardAt = [all, order, corpora = std::make_shared<Corpora>(call.workspace())](qint64 index) {
        const quantities::Observation &observation = all.observations[order[std::size_t(index)]];
        return cardOfObservation((*corpora)[observation.span.corpus], all.word, all.dimension, observation,
                                 quantities::UnitSystem::Metric);
    };
    return {spans,
            cardAt,
            Tr::tr("Measurements of “%1”: %2").arg(all.word, titleOf(all.dimension)),
            {"quantities", all.word, nameOf(all.dimension)}};
}

ItemsInText usesOfTrigger(Invocation &call, const Scope &scope)
{
    Workspace &workspace = call.workspace();
    const QString trigger = call.argument(2).toLower();
    const Hits hits =
        presupposition::selectTriggers(
            workspace, scope, {.trigger = trigger, .marked = call.text(LabelFilterOption)}, call.progress())
            .hits;
    const auto cardAt = [hits, &workspace](qint64 index) {
        return presupposition::cardOfUse(workspace, hits[std::size_t(index)]);
    };
    return {hits, cardAt, Tr::tr("“%1”").arg(trigger), {"presupposition", trigger}};
}

/// As the window would name it.
QString placeOfItems(const Invocation &call, QStringList path)
{
    QStringList options;
    for (const char *option : {"in", LabelFilterOption}) {
        if (!call.text(option).isEmpty())
            options << QString(option) + '=' + escapedForPlace(call.text(option));
    }
    for (QString &part : path)
        part = escapedForPlace(part);
    return path.join('/') + (options.isEmpty() ? "" : "?") + options.join('&');
}

void drawFromText(Invocation &call)
{
    Workspace &workspace = call.workspace();
    const Scope scope = call.scope();
    const SampleDesign design{call.integer("size", 1), quint32(call.integer("seed")), call.text("by"),
                              call.isSet("equal") ? SampleDesign::Allocation::Equal
                                                  : SampleDesign::Allocation::Proportional};
    SampleStore store(workspace);
    if (store.names().contains(call.argument(1)))
        throw Failure(
            Tr::tr("There is a sample called “%1” already. Choose another name, or remove that first.")
                .arg(call.argument(1)));
    const bool isStratified = !design.stratifiedBy.isEmpty();
    if (isStratified)
        keyNamed(call, scope, design.stratifiedBy);

    const auto itemsOf = std::array{linesOfQuery, measurementsOfWord, usesOfTrigger}.at(
        std::size_t(call.choice("of", {"lines", "measurements", "triggers"})));
    const ItemsInText items = itemsOf(call, scope);
    Sample sample = drawSample(
        {std::ssize(items.spans), items.cardAt,
         isStratified ? strataOfHits(workspace, items.spans, design.stratifiedBy, call.progress()) : nullptr},
        design, call.progress());
    sample.name = call.argument(1);
    sample.place = placeOfItems(call, items.path);
    sample.description = items.description;
    sample.isBlind = call.isSet("blind");
    store.write(sample);
    itemTable(sample, {}).writeTo(call.output());
}

void listItems(Invocation &call)
{
    const Sample sample = namedSample(call);
    const LabelFilter filter(call.workspace(), call.text(LabelFilterOption));
    LabelledItemFinder finder(call.workspace());
    const Table table = itemTable(sample, resultsFor(call, sample).labels);
    call.output().begin(table.columns + QStringList{"gone"});
    for (qsizetype item = 0; item < sample.items.size(); ++item) {
        if (const LabelTarget &target = sample.items[item].card.target; filter.accepts(target))
            call.output().addRow(table.rows[item] + QVariantList{finder.isGone(target)});
    }
}

QList<Label> labelsNamed(Workspace &workspace, const ItemCard &card, const QString &text)
{
    if (text == "none" || toVerdict(text) != Verdict::None)
        return {Label::verdict(card.target, toVerdict(text), card.context())};
    if (!text.contains('='))
        throw UsageError(
            Tr::tr("A label is right, wrong, none, note=TEXT or SCHEME=VALUE, not “%1”.").arg(text));
    const QString name = text.section('=', 0, 0).trimmed();
    const QString value = text.section('=', 1).trimmed();
    if (name == Label::NoteField)
        return {{card.target, Label::NoteField, value, card.context()}};
    const LabelScheme scheme = requireScheme(workspace, name);
    return scheme.labelsFor(card.target, value.isEmpty() ? value : scheme.checkedValue(value),
                            card.context());
}

void labelItem(Invocation &call)
{
    const Sample sample = namedSample(call);
    const int number = call.argument(2).toInt();
    if (number < 1 || number > sample.items.size())
        throw Failure(Tr::tr("The sample has the items 1 to %1, not “%2”.")
                          .arg(sample.items.size())
                          .arg(call.argument(2)));
    QList<Label> labels;
    for (const QString &text : call.argumentsFrom(3))
        labels += labelsNamed(call.workspace(), sample.items[number - 1].card, text);
    LabelStore(call.workspace()).set(labels, currentAuthor());
}

void printResults(Invocation &call)
{
    const Sample sample = namedSample(call);
    const SampleResults results = resultsFor(call, sample);
    printMessage(sample.describeDesign() + '\n' + results.summary());
    if (call.isSet("latex"))
        QTextStream(stdout) << latexTable(results.printedTable());
    else
        results.table().writeTo(call.output());
}

void printExamples(Invocation &call)
{
    const auto style = ExampleStyle(call.choice("style", exampleStyleNames()));
    QTextStream(stdout) << numberedExamples(markedCards(call, namedSample(call)), style);
}

void removeSample(Invocation &call)
{
    SampleStore(call.workspace()).remove(namedSample(call).name);
}

} // namespace

QList<ItemCard> markedCards(Invocation &call, const Sample &sample)
{
    const LabelFilter filter(call.workspace(), call.text(LabelFilterOption));
    QList<ItemCard> cards;
    for (const Sample::Item &item : sample.items) {
        if (filter.accepts(item.card.target))
            cards << item.card;
    }
    return cards;
}

QList<Command> sampleCommands()
{
    const SampleDesign usual;
    const QCommandLineOption everyone("everyone",
                                      Tr::tr("Count other people's labels, though the sample is blind."));
    return {{"sample draw",
             "WS NAME QUERY",
             Tr::tr("Draws a random or stratified sample of a query's hits for review."),
             {{"of", Tr::tr("The query's lines, that word's measurements, or its uses as a trigger."),
               "lines|measurements|triggers", "lines"},
              {"dimension", Tr::tr("The dimension of the measurements."), "NAME"},
              {"size", Tr::tr("How many items."), "N", QString::number(usual.size)},
              {"seed", Tr::tr("The same seed draws the same items."), "N", QString::number(usual.seed)},
              {"by", Tr::tr("Stratify by corpus, title, match, a metadata field, or a key such as pos@1R."),
               "KEY"},
              {"equal", Tr::tr("Take equally many from each stratum.")},
              {"blind", Tr::tr("Hide sources, strata and other people's labels.")},
              scopeOption(),
              labelFilterOption()},
             drawFromText},
            {"sample list", "WS", Tr::tr("Lists the samples."), {}, listSamples},
            {"sample items",
             "WS NAME",
             Tr::tr("Lists a sample's items with their labels."),
             {labelFilterOption(), everyone},
             listItems},
            {"sample label",
             "WS NAME NUMBER LABEL...",
             Tr::tr("Labels an item: right, wrong, none, note=TEXT or SCHEME=VALUE."),
             {},
             labelItem},
            {"sample results",
             "WS NAME",
             Tr::tr("Gives a sample's precision with its interval, by stratum and category."),
             {{"latex", Tr::tr("Print a LaTeX table.")}, everyone},
             printResults},
            {"sample examples",
             "WS NAME",
             Tr::tr("Prints a sample's items as numbered linguistic examples."),
             {{"style", Tr::tr("plain, gb4e or linguex."), "STYLE", "plain"}, labelFilterOption()},
             printExamples},
            {"sample remove", "WS NAME", Tr::tr("Removes a sample. Its labels stay."), {}, removeSample}};
}

} // namespace semascope
