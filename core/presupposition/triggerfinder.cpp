#include "triggerfinder.h"

#include "tablereader.h"
#include "translate.h"
#include "unicode.h"

namespace semascope::presupposition {
namespace {

std::vector<std::string> wordsOf(std::string_view text)
{
    const std::vector<std::string_view> words = splitAtBlanks(text);
    return {words.begin(), words.end()};
}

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
    return before.upos == "CCONJ" || (before.upos == "PUNCT" && after.upos != "PUNCT") ||
           (before.upos == "ADJ" && after.upos == "ADJ");
}

/// "Stand still", "hold it still", and with nothing after it "is still", but not "there is still hope".
bool tellsManner(const std::vector<Word> &words, const Occurrence &found, const Trigger &trigger)
{
    const int distance = int(found.first) - found.governor;
    if (trigger.mannerVerbs.empty() || found.governor < 0 || distance < 1 || distance > 2)
        return false;
    const std::string &verb = words[found.governor].lemma;
    const bool endsClause =
        found.last == words.size() || words[found.last].upos == "PUNCT" || words[found.last].upos == "CCONJ";
    return isListed(verb, trigger.mannerVerbs) || (verb == "be" && distance == 1 && endsClause);
}

Exclusion exclusionOf(const std::vector<Word> &words, const Occurrence &found, const Word &head,
                      const Trigger &trigger)
{
    if (head.relation == "cc" || (trigger.joins && standsAsConjunction(words, found)))
        return Exclusion::Conjunction;
    if (found.last < words.size()) {
        const Word &next = words[found.last];
        const bool modifiesOnward = found.governor >= int(found.last);
        if (isListed(next.upos, trigger.gradedTags) ||
            (modifiesOnward && isListed(next.xpos, trigger.gradedTags) && found.first > 0 &&
             words[found.first - 1].upos != "AUX"))
            return Exclusion::Degree;
    }
    if (tellsManner(words, found, trigger))
        return Exclusion::Manner;
    if (head.upos == "ADJ" || head.upos == "NOUN" || head.upos == "VERB" || head.upos == "PROPN")
        return Exclusion::NotAnAdverb;
    return found.governor >= 0 && head.relation.starts_with("advmod") ? Exclusion::None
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

TriggerFinder::TriggerFinder()
{
    Input list(":/presupposition/triggers.tsv");
    SkippedRows skipped;
    TableReader table(list, skipped);
    table.next();
    while (const std::optional<TableReader::Row> row = table.next()) {
        m_triggers.push_back({row->at(0), wordsOf(row->at(1)), wordsOf(row->at(2)), !row->at(3).empty()});
        m_words.push_back(wordsOf(row->at(0)));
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
        found.governor = std::max(words[head].head, Word::Root);
        found.exclusion = exclusionOf(words, found, words[head], m_triggers[found.trigger]);
    }
    return occurrences;
}

} // namespace semascope::presupposition
