#include "triggeruse.h"

#include "oneof.h"
#include "unicode.h"

namespace semascope::presupposition {

bool TriggerUse::isConcessive(const Sentence &sentence) const
{
    if (!reading.isEmpty() || !trigger.readings.contains("concessive"))
        return reading == "concessive";
    const int predicate = predicateAbove(sentence, governor.word);
    const std::optional<int> subject = dependentOf(sentence, predicate, "nsubj");
    if (!words.isEmpty() && subject && words.last <= *subject)
        return true;
    if (!words.isEmpty() && words.first > 0 &&
        isOneOf(sentence.words[words.first - 1].lemma, {"while", "but", "yet"}))
        return true;
    const std::optional<int> joiner = dependentOf(sentence, predicate, "cc");
    if (joiner && sentence.words[*joiner].lemma == "but" && sentence.words[predicate].head >= 0)
        return true;
    for (int word = 0; word < governor.word; ++word) {
        const Word &marker = sentence.words[word];
        if (marker.head >= 0 && sentence.words[marker.head].head == predicate &&
            isOneOf(toLower(marker.form), {"although", "though", "despite", "if", "even"}))
            return true;
    }
    return false;
}

} // namespace semascope::presupposition
