#include "annotatedlines.h"
#include "commands.h"
#include "triggerfinder.h"
#include "triggersearch.h"
#include "unicode.h"

namespace semascope {
namespace {

using presupposition::TriggerFilter;

void extractTriggers(Invocation &call)
{
    const presupposition::TriggerFinder finder;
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

void listTriggers(Invocation &call)
{
    call.choice("uses", {"presupposing", "excluded", "all"});
    const TriggerFilter filter{call.argument(1), call.text("governor"), call.text("with"),
                               TriggerFilter::usesNamed(call.text("uses"))};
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
    return {
        {"extract triggers",
         "FILE",
         Tr::tr("Finds the presupposition triggers in a text, line by line."),
         {},
         extractTriggers},
        {"triggers list",
         "WS [TRIGGER]",
         Tr::tr("Lists the presupposition triggers in their contexts."),
         {scopeOption(),
          {"governor", Tr::tr("Only those that modify this lemma."), "LEMMA"},
          {"with", Tr::tr("Only those in a sentence that matches this query."), "QUERY"},
          {"uses", Tr::tr("Which uses: presupposing, excluded or all."), "USES", "presupposing"},
          {"count", Tr::tr("Only count them.")}},
         listTriggers},
    };
}

} // namespace semascope
