#include "triggerevidence.h"

#include "contextnotes.h"
#include "translate.h"
#include "triggercard.h"
#include "triggersearch.h"
#include "unicode.h"

namespace semascope::presupposition {
namespace {

Evidence evidenceOfExample(Corpus &corpus, const Study &study, std::size_t example, const CuePhrase &cue,
                           CueReach reach)
{
    const ExampleInfo &info = study.dataset->info(example);
    const CueText text(study.dataset->example(example), reach);
    QList<TextSpan> marked;
    if (info.isPositive)
        marked << TextSpan{info.corpus, info.triggerBegin, info.triggerEnd};
    for (const WordRange &range : cue.findIn(text))
        marked << TextSpan{info.corpus, text.example.tokens[range.first].position,
                           text.example.tokens[range.last - 1].position + 1};
    Evidence evidence = evidenceInText(corpus, study.governorOf(example), SlotLabelKind, marked, 1);
    const QString trigger = study.triggerOf(example);
    const QString probability = percentText(study.probability(example));
    evidence.remark = info.isPositive ? Tr::tr("The writer put “%1”. Model: %2.").arg(trigger, probability)
                                      : Tr::tr("The writer put no trigger. Model: %1.").arg(probability);
    evidence.claim = Tr::tr("“%1” could modify the marked word.").arg(trigger);
    evidence.facets = {{"trigger", trigger}, {"written", info.isPositive ? "yes" : "no"}};
    return evidence;
}

} // namespace

Evidence evidenceOfUse(Workspace &workspace, const TextSpan &hit)
{
    const ItemCard card = cardOfUse(workspace, hit);
    Evidence evidence = evidenceOfCard(card);
    evidence.span = hit;
    evidence.facets = {{"trigger", card.markedText().toLower()}};
    return evidence;
}

Evidence evidenceOfAntecedent(Workspace &workspace, const Explanation &explanation)
{
    const Discourse &discourse = explanation.discourse;
    const WordPlace governor = explanation.use.governor;
    const TextSpan clause =
        discourse.spanOf(explanation.antecedent->head.sentence, explanation.antecedent->clause);
    const TextSpan use = discourse.spanOf(
        governor.sentence,
        explanation.isWritten() ? explanation.use.words : WordRange{governor.word, governor.word + 1});
    Corpus corpus(workspace, discourse.corpus);
    Evidence evidence =
        evidenceInText(corpus, clause, AntecedentLabelKind, {use}, 0, explanation.sentencesBack());
    // One clause can be the antecedent of several uses.
    evidence.target = LabelTarget::inText(AntecedentLabelKind, *evidence.target.anchor(),
                                          QString::number(corpus.anchor(use.begin, use.end).begin));
    evidence.remark = Tr::tr("Taken for granted: %1").arg(explanation.gloss);
    evidence.claim = evidence.remark;
    return evidence;
}

EvidenceList evidenceOfExamples(const QString &title, const Study &study, const StudiedExamples &examples,
                                const QString &cue, CueReach reach)
{
    const auto fetch = [study, examples, cue, reach](Workspace &workspace, qint64 first, qint64 count) {
        Corpora corpora(workspace);
        QList<Evidence> items;
        for (const std::size_t example : std::span(examples).subspan(first, count))
            items << evidenceOfExample(corpora[study.dataset->info(example).corpus], study, example,
                                       CuePhrase(cue), reach);
        return items;
    };
    return {
        title,
        Tr::tr("%1. Mark one right if a trigger could stand there.").arg(describeExamples(study, examples)),
        std::ssize(examples), fetch};
}

QString describeExamples(const Study &study, const StudiedExamples &examples)
{
    return Tr::tr("%1 from %2", "examples from documents")
        .arg(Tr::tr("%Ln example(s)", nullptr, int(examples.size())),
             Tr::tr("%Ln document(s)", nullptr, int(countExampleDocuments(study, examples))));
}

} // namespace semascope::presupposition
