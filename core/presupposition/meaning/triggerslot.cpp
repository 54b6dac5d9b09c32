#include "triggerslot.h"

#include "baserelation.h"
#include "oneof.h"

namespace semascope::presupposition {
namespace {

/// After the objects, particles and short phrases that follow the governor.
int slotAtEnd(const Sentence &sentence, int governor)
{
    constexpr int LongPhrase = 7;
    int slot = governor + 1;
    for (int word = governor + 1; word < std::ssize(sentence.words); ++word) {
        if (sentence.words[word].head != governor)
            continue;
        const std::string_view relation = baseRelation(sentence.words[word]);
        const WordRange phrase = phraseOf(sentence, word);
        const bool isCore = isOneOf(relation, {"obj", "iobj", "compound", "flat", "fixed", "nsubj"});
        const bool isShort =
            isOneOf(relation, {"obl", "nmod", "advmod", "xcomp"}) && phrase.last - phrase.first < LongPhrase;
        if (phrase.first > slot || !(isCore || isShort))
            break;
        slot = std::max(slot, phrase.last);
    }
    return slot;
}

/// After the first auxiliary, or else before the governor.
int slotInMiddle(const Sentence &sentence, int governor, const Trigger &trigger)
{
    const int subject = dependentOf(sentence, governor, "nsubj").value_or(-1);
    for (int word = 0; word < governor; ++word) {
        if (sentence.words[word].head != governor ||
            !isOneOf(baseRelation(sentence.words[word]), {"aux", "cop"}))
            continue;
        if (word < subject && subject < governor)
            return std::min(governor, phraseOf(sentence, subject).last);
        if (!isNegation(sentence.words[word + 1]))
            return word + 1;
        if (trigger.presupposes == Presupposes::Expectation)
            return word + 2;
        const bool isContracted = sentence.words[word].end == sentence.words[word + 1].begin;
        return isContracted || sentence.words[word].lemma != "be" ? word : word + 1;
    }
    const Word &head = sentence.words[governor];
    if (head.lemma == "be")
        return governor + 1;
    return head.upos == "VERB" ? governor : phraseOf(sentence, governor).first;
}

} // namespace

int slotOf(const Sentence &sentence, int governor, const Trigger &trigger)
{
    const std::optional<int> auxiliary = dependentOf(sentence, governor, "aux");
    const bool isPerfect = auxiliary && sentence.words[*auxiliary].lemma == "have";
    const bool standsLast = trigger.presupposes == Presupposes::Repetition ||
                            (trigger.presupposes == Presupposes::Expectation && !isPerfect) ||
                            isOneOf(trigger.text, {"too", "as well", "either", "anymore", "any more"});
    return standsLast ? slotAtEnd(sentence, governor) : slotInMiddle(sentence, governor, trigger);
}

int offsetOfSlot(const Discourse &discourse, WordPlace governor, const Trigger &trigger)
{
    const int slot = slotOf(discourse.sentences[governor.sentence], governor.word, trigger);
    return slot == 0 ? discourse.offsets[governor.sentence]
                     : discourse.rangeOf({governor.sentence, slot - 1}).end;
}

} // namespace semascope::presupposition
