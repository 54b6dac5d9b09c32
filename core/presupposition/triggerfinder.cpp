#include "triggerfinder.h"

#include "baserelation.h"
#include "clauses.h"
#include "oneof.h"
#include "translate.h"
#include "unicode.h"

#include <algorithm>
#include <span>

namespace semascope::presupposition {
namespace {

bool isListed(const std::string &value, const std::vector<std::string> &list)
{
    return std::ranges::find(list, value) != list.end();
}

/// "Yet he came", "and yet", "small yet sturdy".
bool standsAsConjunction(const std::vector<Word> &words, const Occurrence &found)
{
    if (found.last == words.size())
        return false;
    const Word &after = words[found.last];
    if (found.first == 0)
        return true;
    const Word &before = words[found.first - 1];
    const bool opensClause = before.upos == "PUNCT" && (after.upos != "PUNCT" || before.form != "(");
    return before.upos == "CCONJ" || (opensClause && !isOneOf(after.form, {".", "?", "!"})) ||
           (before.upos == "ADJ" && after.upos == "ADJ");
}

/// "Stand still", "hold it perfectly still", and with nothing after it "is still", but not "there is still
/// hope".
bool tellsManner(const std::vector<Word> &words, const Occurrence &found, const Trigger &trigger)
{
    if (trigger.mannerVerbs.empty() || found.first == 0)
        return false;
    const bool endsClause = found.last == words.size() || isOneOf(words[found.last].upos, {"PUNCT", "CCONJ"});
    std::size_t before = found.first - 1;
    if (before > 0 && words[before].upos == "ADV")
        --before;
    if (words[before].lemma == "be")
        return endsClause;
    const int distance = int(found.first) - found.governor;
    return isListed(words[before].lemma, trigger.mannerVerbs) ||
           (found.governor >= 0 && distance >= 1 && distance <= 2 &&
            isListed(words[found.governor].lemma, trigger.mannerVerbs));
}

/// "Too hot", "still larger", but neither "is still larger" nor "came too then".
bool tellsDegree(const std::vector<Word> &words, const Occurrence &found, const Trigger &trigger)
{
    if (trigger.graded.empty() || found.last == words.size())
        return false;
    const Word &next = words[found.last];
    const std::string_view before = found.first > 0 ? std::string_view(words[found.first - 1].upos) : "";
    const bool modifiesOnward = found.governor >= int(found.last);
    if (isListed(foldedKey(next.form), trigger.graded))
        return true;
    if (isListed(next.upos, trigger.graded))
        return !isOneOf(next.lemma, {"then", "now", "here", "there", "though", "sometimes"});
    // A word that grades any adjective presupposes only after what it adds: "we too were lost".
    if (isListed("ADJ", trigger.graded))
        return modifiesOnward && (isOneOf(before, {"AUX", "PART", "DET", "ADV"}) || next.xpos == "VBN") &&
               !isOneOf(next.upos, {"PUNCT", "AUX"}) && !isOneOf(before, {"PRON", "PROPN"});
    return modifiesOnward && isListed(next.xpos, trigger.graded) && !before.empty() && before != "AUX";
}

/// The parser sometimes hangs an adverb on a neighbour that cannot take one: "they, too, will come".
int governorOf(const std::vector<Word> &words, const Word &head)
{
    if (head.head < 0)
        return Word::Root;
    const Word &governor = words[head.head];
    const bool isMisplaced =
        head.relation.starts_with("advmod") &&
        (isOneOf(baseRelation(governor), {"aux", "cop", "case", "mark", "cc", "punct", "fixed"}) ||
         (baseRelation(governor) == "nsubj" && &governor < &head));
    return isMisplaced && governor.head >= 0 ? governor.head : head.head;
}

Exclusion exclusionOf(const std::vector<Word> &words, const Occurrence &found, const Word &head,
                      const Trigger &trigger)
{
    if (baseRelation(head) == "cc" || (trigger.joins && standsAsConjunction(words, found)))
        return Exclusion::Conjunction;
    if (tellsDegree(words, found, trigger))
        return Exclusion::Degree;
    if (tellsManner(words, found, trigger))
        return Exclusion::Manner;
    const bool isAdverb = trigger.relation == "advmod";
    if (isAdverb && isOneOf(head.upos, {"ADJ", "NOUN", "VERB", "PROPN", "DET"}))
        return Exclusion::NotAnAdverb;
    return found.governor >= 0 && head.relation.starts_with(trigger.relation) ? Exclusion::None
                                                                              : Exclusion::NoGovernor;
}

} // namespace

QString describe(Exclusion exclusion)
{
    switch (exclusion) {
    case Exclusion::Degree:
        return Tr::tr("it tells a degree");
    case Exclusion::Manner:
        return Tr::tr("it tells a manner");
    case Exclusion::NotAnAdverb:
        return Tr::tr("it is not an adverb here");
    case Exclusion::Conjunction:
        return Tr::tr("it joins, as “but” does");
    case Exclusion::NoGovernor:
        return Tr::tr("it modifies nothing");
    default:
        return {};
    }
}

QStringList exclusionNames()
{
    return {"", "degree", "manner", "not-adverb", "conjunction", "no-governor"};
}

TriggerFinder::TriggerFinder(std::vector<Trigger> triggers) : m_triggers(std::move(triggers))
{
    for (const Trigger &trigger : m_triggers) {
        const std::vector<std::string_view> words = splitAtBlanks(trigger.text);
        m_words.emplace_back(words.begin(), words.end());
    }
}

std::vector<Occurrence> TriggerFinder::spot(const Sentence &sentence) const
{
    std::vector<std::string> keys;
    keys.reserve(sentence.words.size());
    for (const Word &word : sentence.words)
        keys.push_back(foldedKey(word.form));

    std::vector<Occurrence> found;
    for (std::size_t first = 0; first < keys.size(); ++first) {
        for (std::size_t trigger = 0; trigger < m_words.size(); ++trigger) {
            const std::vector<std::string> &words = m_words[trigger];
            if (first + words.size() <= keys.size() &&
                std::ranges::equal(words, std::span(keys).subspan(first, words.size())))
                found.push_back({trigger, first, first + words.size()});
        }
    }
    return found;
}

bool TriggerFinder::hasCue(const Sentence &sentence) const
{
    return !spot(sentence).empty();
}

std::vector<Occurrence> TriggerFinder::find(const Sentence &sentence) const
{
    std::vector<Occurrence> occurrences = spot(sentence);
    const std::vector<Word> &words = sentence.words;
    for (Occurrence &found : occurrences) {
        // Of several words, the one whose head lies outside them.
        std::size_t head = found.first;
        while (head + 1 < found.last && words[head].head >= int(found.first) &&
               words[head].head < int(found.last))
            ++head;
        found.governor = governorOf(words, words[head]);
        found.exclusion = exclusionOf(words, found, words[head], m_triggers[found.trigger]);
    }
    return occurrences;
}

} // namespace semascope::presupposition
