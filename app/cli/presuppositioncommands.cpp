#include "annotatedlines.h"
#include "commands.h"
#include "currentauthor.h"
#include "explanation.h"
#include "hitgroups.h"
#include "triggeraccuracy.h"
#include "triggerlists.h"
#include "triggersearch.h"
#include "triggerstudycommands.h"
#include "unicode.h"

namespace semascope {
namespace {

using presupposition::TriggerFilter;

void extractTriggers(Invocation &call)
{
    std::vector<presupposition::Trigger> triggers = presupposition::standardTriggers();
    if (call.isSet("list")) {
        Input list(call.text("list"));
        list.decodeText();
        SkippedRows skipped;
        triggers.clear();
        for (const QJsonObject &row : presupposition::readTriggerRows(list, skipped))
            triggers.push_back(presupposition::Trigger::fromRow(row));
        printSkipped(skipped);
    }
    const presupposition::TriggerFinder finder(triggers);
    const auto print = [&](qint64 line, const Sentence &sentence) {
        for (const presupposition::Occurrence &found : finder.find(sentence)) {
            if (found.exclusion == presupposition::Exclusion::None)
                call.output().addRow({line, toQString(finder.triggers()[found.trigger].text),
                                      toQString(sentence.words[found.governor].form)});
        }
    };
    Input input(call.argument(0));
    call.output().begin({"line", "trigger", "governor"});
    forEachParsedSentence(input, *Annotator::english(), call.progress(), print,
                          [&finder](const Sentence &sentence) { return finder.hasCue(sentence); });
}

QList<QCommandLineOption> useOptions()
{
    return {scopeOption(),
            {"governor", Tr::tr("Only those that modify this lemma."), "LEMMA"},
            {"with", Tr::tr("Only those in a sentence that matches this query."), "QUERY"},
            {"uses", Tr::tr("Which uses: presupposing, excluded or all."), "USES", "presupposing"},
            labelFilterOption(),
            {"reading", Tr::tr("Only those labelled with this reading."), "READING"},
            {"reason",
             Tr::tr("Only those excluded for this reason: %1.")
                 .arg(presupposition::exclusionNames().mid(1).join(", ")),
             "REASON"}};
}

TriggerFilter filterOfUses(Invocation &call)
{
    call.choice("uses", {"presupposing", "excluded", "all"});
    if (call.isSet("reason"))
        call.choice("reason", presupposition::exclusionNames().mid(1));
    const QString trigger = call.argument(1).toLower();
    const QStringList known = presupposition::TriggerInventory::of(call.workspace()).texts();
    if (!trigger.isEmpty() && !known.contains(trigger))
        throw Failure(Tr::tr("“%1” is not among the triggers, which are: %2. Add it with “triggers study”.")
                          .arg(trigger, known.join(", ")));
    return {trigger,
            call.text("governor"),
            call.text("with"),
            TriggerFilter::usesNamed(call.isSet("reason") ? "excluded" : call.text("uses")),
            call.text("marked"),
            call.text("reading"),
            call.text("reason")};
}

void explainTriggers(Invocation &call)
{
    const TriggerFilter filter = filterOfUses(call);
    Hits hits = presupposition::selectTriggers(call.workspace(), call.scope(), filter, call.progress()).hits;
    if (call.isSet("sample")) {
        hits = sortHits(call.workspace(), hits, "random", call.progress());
        hits.resize(std::min(hits.size(), std::size_t(call.integer("sample", 1))));
    }
    presupposition::writeExplanations(call.workspace(), hits, call.isSet("context"), call.output(),
                                      call.progress());
}

void labelTriggerReading(Invocation &call)
{
    const std::optional<TextSpan> hit = presupposition::findUse(call.workspace(), call.argument(1));
    if (!hit)
        throw Failure(Tr::tr("The workspace has no trigger with this id."));
    Corpus corpus(call.workspace(), hit->corpus);
    LabelStore(call.workspace())
        .set({presupposition::Explanation::ofHit(corpus, *hit).readingLabel(corpus, call.argument(2))},
             currentAuthor());
    presupposition::writeExplanations(call.workspace(), {&*hit, 1}, false, call.output(), call.progress());
}

void studyTriggerWord(Invocation &call)
{
    QJsonObject row{{"trigger", call.argument(1)}};
    for (const char *column : {"presupposes", "readings", "gloss"}) {
        if (call.isSet(column))
            row[column] = call.text(column);
    }
    const Resource list = presupposition::studyTrigger(call.workspace(), row, call.progress());
    const QString trigger = toQString(presupposition::Trigger::fromRow(row).text);
    const Scope scope = Scope::named(call.workspace(), {});
    call.output().begin({"name", "trigger", "count"});
    call.output().addRow(
        {list.name, trigger,
         presupposition::selectTriggers(call.workspace(), scope, {}, call.progress()).byTrigger[trigger]});
}

void scoreTriggerFinder(Invocation &call)
{
    presupposition::scoreTriggers(call.argumentsFrom(0), *Annotator::english(), call.progress())
        .writeTo(call.output());
}

void scoreAntecedentFinder(Invocation &call)
{
    SkippedRows skipped;
    presupposition::scoreAntecedents(call.workspace(), call.argument(1), skipped, call.progress())
        .writeTo(call.output());
    printSkipped(skipped);
}

void listTriggers(Invocation &call)
{
    const TriggerFilter filter = filterOfUses(call);
    const Scope scope = call.scope();
    const presupposition::TriggerSelection found =
        presupposition::selectTriggers(call.workspace(), scope, filter, call.progress());
    if (!call.isSet("count")) {
        presupposition::writeTriggers(call.workspace(), scope, found.hits, call.output(), call.progress());
        return;
    }
    call.output().begin({"trigger", "count"});
    for (const auto &[trigger, count] : found.byTrigger.asKeyValueRange()) {
        if (filter.trigger.isEmpty() || trigger == filter.trigger.toLower())
            call.output().addRow({trigger, count});
    }
}

} // namespace

QList<Command> presuppositionCommands()
{
    const QList<Command> finding{
        {"extract triggers",
         "FILE",
         Tr::tr("Finds the presupposition triggers in a text, line by line."),
         {{"list", Tr::tr("Look for the triggers of this list instead."), "FILE"}},
         extractTriggers},
        {"triggers list", "WS [TRIGGER]", Tr::tr("Lists the presupposition triggers in their contexts."),
         useOptions() << QCommandLineOption("count", Tr::tr("Only count them.")), listTriggers},
        {"triggers explain", "WS [TRIGGER]",
         Tr::tr("Says what each trigger takes for granted, and where that was said."),
         useOptions() << QCommandLineOption("sample", Tr::tr("Only so many, drawn at random."), "N")
                      << QCommandLineOption("context", Tr::tr("Add the sentences before each.")),
         explainTriggers},
        {"triggers reading",
         "WS ID [READING]",
         Tr::tr("Labels a use with its reading, such as restitutive, or with none."),
         {},
         labelTriggerReading},
        {"triggers study",
         "WS WORDS",
         Tr::tr("Adds a trigger of your own, such as “even”, and finds it in every corpus."),
         {{"presupposes",
           Tr::tr("What it takes for granted: %1.").arg(presupposition::presupposesNames().mid(1).join(", ")),
           "KIND"},
          {"readings", Tr::tr("The readings that its uses can be labelled with."), "NAMES"},
          {"gloss", Tr::tr("Your own gloss, with ... for the clause."), "TEXT"}},
         studyTriggerWord},
        {"triggers eval-finder",
         "TREEBANK...",
         Tr::tr("Measures the triggers and governors found against a treebank's trees."),
         {},
         scoreTriggerFinder},
        {"triggers eval-antecedents",
         "WS FILE",
         Tr::tr("Measures the antecedents found against a table of labels."),
         {},
         scoreAntecedentFinder},
    };
    return finding + triggerStudyCommands();
}

} // namespace semascope
