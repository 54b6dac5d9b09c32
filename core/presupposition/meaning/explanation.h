#pragma once

#include "antecedent.h"
#include "labelstore.h"
#include "table.h"
#include "triggerfinder.h"

namespace semascope::presupposition {

/// A use in its discourse, with what it takes for granted and where that was said.
struct Explanation
{
    Discourse discourse;
    TriggerUse use;
    /// An excluded use has neither gloss nor antecedent.
    Exclusion exclusion = Exclusion::None;
    QString gloss;
    std::optional<Antecedent> antecedent;

    static Explanation of(Discourse discourse, TriggerUse use, Exclusion exclusion = Exclusion::None);
    /// Of a trigger that selectTriggers() found, in the reading that it has been labelled with.
    static Explanation ofHit(Corpus &corpus, const TextSpan &hit);
    /// Of the trigger that modifies a word or, if none is written there, of \a otherwise.
    static Explanation ofGovernor(Discourse discourse, WordPlace governor, const TriggerFinder &finder,
                                  const Trigger &otherwise);

    const Sentence &sentence() const { return discourse.sentences[use.governor.sentence]; }
    bool isWritten() const { return !use.words.isEmpty(); }
    /// Where the trigger stands, or the empty range where it would.
    CharacterRange triggerRange() const;
    /// The label that gives a use from a corpus this reading. Throws a Failure if its trigger has no such.
    Label readingLabel(Corpus &corpus, const QString &reading) const;
    /// Empty if there is none.
    QString antecedentText() const;
    int sentencesBack() const { return use.governor.sentence - antecedent->head.sentence; }
};

/// `id, document, trigger, governor, reading, gloss, antecedent, sentences_back, link, sentence` for each
/// hit, and with \a withContext the sentences before it as a list.
void writeExplanations(Workspace &workspace, std::span<const TextSpan> hits, bool withContext,
                       TableSink &sink, Progress &progress);

} // namespace semascope::presupposition
