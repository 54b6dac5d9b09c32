#include "samplecommands.h"

#include "currentauthor.h"
#include "dispersion.h"
#include "hitgroups.h"
#include "labelfilter.h"
#include "labelleditems.h"
#include "placetext.h"
#include "precision.h"
#include "search.h"
#include "textcard.h"
#include "typesetting.h"

#include <QTextStream>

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

/// As the window would name the concordance of this query.
QString placeOfQuery(const Invocation &call)
{
    QStringList options;
    for (const char *option : {"in", LabelFilterOption}) {
        if (!call.text(option).isEmpty())
            options << QString(option) + '=' + escapedForPlace(call.text(option));
    }
    return "concordance/" + escapedForPlace(call.argument(2)) + (options.isEmpty() ? "" : "?") +
           options.join('&');
}

void drawFromHits(Invocation &call)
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
    if (const QStringList fields = QStringList{"title", "corpus"} + metadataFields(workspace, scope);
        isStratified && !HitKey::parse(design.stratifiedBy).attribute &&
        !fields.contains(design.stratifiedBy))
        throw UsageError(Tr::tr("The documents have no field “%1”. They have: %2.")
                             .arg(design.stratifiedBy, fields.join(", ")));

    Hits hits = searchText(workspace, scope, call.argument(2), false, call.progress());
    filterByVerdict(workspace, scope, hits, LineLabelKind, call.text(LabelFilterOption));
    std::ranges::sort(hits);
    Corpora corpora(workspace);
    const auto cardAt = [&](qint64 index) {
        const TextSpan &hit = hits[std::size_t(index)];
        return cardInText(corpora[hit.corpus], hit, LineLabelKind);
    };
    Sample sample = drawSample(
        {std::ssize(hits), cardAt,
         isStratified ? strataOfHits(workspace, hits, design.stratifiedBy, call.progress()) : nullptr},
        design, call.progress());
    sample.name = call.argument(1);
    sample.place = placeOfQuery(call);
    sample.description = Tr::tr("Lines of “%1”").arg(call.argument(2));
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

QCommandLineOption labelFilterOption()
{
    return {LabelFilterOption,
            Tr::tr("Only items labelled so: right, wrong, none, noted, SCHEME=VALUE, SCHEME>=N."), "FILTER"};
}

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
             {{"size", Tr::tr("How many items."), "N", QString::number(usual.size)},
              {"seed", Tr::tr("The same seed draws the same items."), "N", QString::number(usual.seed)},
              {"by", Tr::tr("Stratify by corpus, title, match, a metadata field, or a key such as pos@1R."),
               "KEY"},
              {"equal", Tr::tr("Take equally many from each stratum.")},
              {"blind", Tr::tr("Hide sources, strata and other people's labels.")},
              scopeOption(),
              labelFilterOption()},
             drawFromHits},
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
