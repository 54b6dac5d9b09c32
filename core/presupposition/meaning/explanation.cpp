#include "explanation.h"

#include "gloss.h"
#include "translate.h"
#include "triggersearch.h"
#include "triggerslot.h"
#include "triggerstore.h"
#include "unicode.h"

namespace semascope::presupposition {

Explanation Explanation::of(Discourse discourse, TriggerUse use, Exclusion exclusion)
{
    Explanation explanation{std::move(discourse), std::move(use), exclusion};
    if (exclusion == Exclusion::None) {
        explanation.gloss = glossOf(explanation.sentence(), explanation.use);
        explanation.antecedent = findAntecedent(explanation.discourse, explanation.use);
    }
    return explanation;
}

Explanation Explanation::ofHit(Corpus &corpus, const TextSpan &hit)
{
    Workspace &workspace = corpus.workspace();
    const std::shared_ptr<const TriggerTable> table =
        TriggerTable::of(workspace, workspace.resource(corpus.id()));
    const TriggerInventory inventory = TriggerInventory::of(workspace);
    const TriggerTable::Row *row = table->at(hit);
    const Trigger *trigger = row ? inventory.find(table->words[row->trigger]) : nullptr;
    // The triggers are being found anew, or their list has been removed.
    if (!trigger)
        throw Failure(Tr::tr("This trigger is no longer among those found."));

    Discourse discourse = Discourse::upTo(corpus, hit.begin);
    const std::optional<WordPlace> first = discourse.placeOf(hit.begin);
    const std::optional<WordPlace> governor = discourse.placeOf(row->governor);
    requireIntact(first && governor && governor->sentence == first->sentence &&
                  discourse.placeOf(hit.end - 1));
    const QString reading = LabelStore(workspace).value(
        LabelTarget::inText(TriggerLabelKind, corpus.anchor(hit.begin, hit.end)), ReadingField);
    return of(std::move(discourse),
              {*trigger, *governor, {first->word, first->word + int(hit.end - hit.begin)}, reading},
              row->exclusion);
}

Explanation Explanation::ofGovernor(Discourse discourse, WordPlace governor, const TriggerFinder &finder,
                                    const Trigger &otherwise)
{
    TriggerUse use{otherwise, governor};
    for (const Occurrence &found : finder.find(discourse.sentences[governor.sentence])) {
        const Trigger &trigger = finder.triggers()[found.trigger];
        if (found.exclusion == Exclusion::None && found.governor == governor.word &&
            (use.words.isEmpty() || trigger.text == otherwise.text))
            use = {trigger, governor, {int(found.first), int(found.last)}};
    }
    return of(std::move(discourse), std::move(use));
}

CharacterRange Explanation::triggerRange() const
{
    if (isWritten())
        return discourse.rangeOf(use.governor.sentence, use.words);
    const int offset = offsetOfSlot(discourse, use.governor, use.trigger);
    return {offset, offset};
}

Label Explanation::readingLabel(Corpus &corpus, const QString &reading) const
{
    if (!reading.isEmpty() && !use.trigger.readings.contains(reading))
        throw Failure(Tr::tr("“%1” has no reading “%2”. Its readings are: %3.")
                          .arg(toQString(use.trigger.text), reading, use.trigger.readings.join(", ")));
    const TextSpan span = discourse.spanOf(use.governor.sentence, use.words);
    return {LabelTarget::inText(TriggerLabelKind, corpus.anchor(span.begin, span.end)), ReadingField, reading,
            toQString(sentence().text)};
}

QString Explanation::antecedentText() const
{
    if (!antecedent)
        return {};
    const CharacterRange range = discourse.rangeOf(antecedent->head.sentence, antecedent->clause);
    return discourse.text.mid(range.begin, range.end - range.begin);
}

void writeExplanations(Workspace &workspace, std::span<const TextSpan> hits, bool withContext,
                       TableSink &sink, Progress &progress)
{
    QStringList columns{"id",    "document",   "trigger",        "governor", "reading",
                        "gloss", "antecedent", "sentences_back", "link",     "sentence"};
    sink.begin(withContext ? columns << "before" : columns);
    Corpora corpora(workspace);
    for (qint64 done = 0; const TextSpan &hit : hits) {
        progress.report(done++, std::ssize(hits));
        Corpus &corpus = corpora[hit.corpus];
        const Explanation found = Explanation::ofHit(corpus, hit);
        const TextAnchor anchor = corpus.anchor(hit.begin, hit.end);
        QVariantList row{QString("%1:%2-%3").arg(anchor.documentHash).arg(anchor.begin).arg(anchor.end),
                         corpus.document(corpus.documentAt(hit.begin)).title,
                         toQString(found.use.trigger.text),
                         toQString(found.discourse.word(found.use.governor).form),
                         found.use.reading,
                         found.gloss,
                         found.antecedent ? QVariant(found.antecedentText()) : QVariant(),
                         found.antecedent ? QVariant(found.sentencesBack()) : QVariant(),
                         found.antecedent ? QVariant(describe(found.antecedent->link)) : QVariant(),
                         toQString(found.sentence().text)};
        if (withContext) {
            QStringList before;
            for (int sentence = 0; sentence < found.use.governor.sentence; ++sentence)
                before << toQString(found.discourse.sentences[sentence].text);
            row << QVariant(before);
        }
        sink.addRow(row);
    }
}

} // namespace semascope::presupposition
