#include "commands.h"
#include "triggersearch.h"

namespace semascope {
namespace {

using presupposition::TriggerFilter;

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
