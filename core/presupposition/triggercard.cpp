#include "triggercard.h"

#include "textcard.h"
#include "translate.h"
#include "triggersearch.h"
#include "triggerstore.h"
#include "unicode.h"

namespace semascope::presupposition {

ItemCard cardOfUse(Workspace &workspace, const TextSpan &hit)
{
    Corpus corpus(workspace, hit.corpus);
    const std::shared_ptr<const TriggerTable> table =
        TriggerTable::of(workspace, workspace.resource(hit.corpus));
    const TriggerTable::Row *row = table->at(hit);
    const bool isGoverned = row && row->governor != row->begin;
    ItemCard card = cardInText(
        corpus, hit, TriggerLabelKind,
        isGoverned ? QList{TextSpan{hit.corpus, row->governor, row->governor + 1}} : QList<TextSpan>(), 2);
    if (!row)
        return card;
    const QString trigger = toQString(table->words[row->trigger]);
    if (row->exclusion != Exclusion::None)
        card.remark = Tr::tr("Not counted as a trigger: %1.").arg(describe(row->exclusion));
    else if (isGoverned)
        card.remark = Tr::tr("“%1” modifies “%2”.")
                          .arg(trigger, toQString(corpus.stringAt(Layer::Form, row->governor)));
    card.claim = card.remark;
    return card;
}

} // namespace semascope::presupposition
