#include "measuredtree.h"

#include "baserelation.h"
#include "unicode.h"

#include <algorithm>

namespace semascope::quantities {

MeasuredTree::MeasuredTree(const Sentence &sentence, std::span<const Measurement> measurements,
                           const QuantityLexicon &lexicon)
    : m_sentence(sentence), m_lexicon(lexicon), m_measurements(measurements),
      m_isMeasure(sentence.words.size())
{
    m_lemmas.reserve(sentence.words.size());
    for (const Word &word : sentence.words)
        m_lemmas.push_back(foldedKey(word.lemma.empty() ? word.form : word.lemma));
    for (const Measurement &measurement : measurements)
        std::fill(m_isMeasure.begin() + measurement.first, m_isMeasure.begin() + measurement.reach, true);
    for (int word = 0; word < size(); ++word)
        m_tags.push_back(isMeasure(word) ? std::string_view() : sentence.words[word].upos);
    for (const Measurement &measurement : measurements) {
        if (const int verb = measuringVerbOf(measurement); verb != None && !isTagged(verb, "AUX"))
            m_tags[verb] = "VERB";
        // Whatever closes "a 200 °C ..." is a noun.
        const int next = measurement.reach;
        const bool isOpenClass = isTagged(next, "ADJ") || isTagged(next, "VERB") || isTagged(next, "ADV");
        if (isTagged(measurement.first - 1, "DET") && isOpenClass &&
            (isTagged(next + 1, "ADP") || (*this)[next + 1].form == ".") &&
            !plays(Role::AttributeAdjective, next) && !plays(Role::Direction, next))
            m_tags[next] = "NOUN";
    }
}

const Measurement *MeasuredTree::measurementBefore(int word) const
{
    const Measurement *last = nullptr;
    for (const Measurement &measurement : m_measurements) {
        if (measurement.reach <= word && measurement.exclusion == Exclusion::None)
            last = &measurement;
    }
    return last;
}

int MeasuredTree::measuringVerbOf(const Measurement &measurement) const
{
    constexpr int LongestHedge = 6;
    for (int word = measurement.first - 1; word >= 0 && measurement.first - word <= LongestHedge; --word) {
        const bool couldBeNoun = valueOf(Role::OwningPreposition, word + 1) == "portion" ||
                                 isTagged(word - 1, "DET") || isTagged(word - 1, "ADP") ||
                                 plays(Role::AttributeNoun, word);
        if ((plays(Role::AttributeVerb, word) || plays(Role::LinkingVerb, word)) && !couldBeNoun)
            return word;
        const bool isHedge = isTagged(word, "ADV") || isTagged(word, "ADP") || isTagged(word, "ADJ") ||
                             isTagged(word, "SCONJ") || plays(Role::Plain, word) ||
                             plays(Role::LinkingNoun, word) ||
                             (isTagged(word, "DET") && !isMeasure(word + 1));
        if (!isHedge)
            break;
    }
    return None;
}

bool MeasuredTree::hasRelation(int word, Relations relations) const
{
    const std::string_view relation = (*this)[word].relation;
    const std::string_view general = baseRelation(relation);
    return std::ranges::any_of(
        relations, [&](std::string_view wanted) { return wanted == relation || wanted == general; });
}

std::vector<int> MeasuredTree::children(int word, Relations relations) const
{
    std::vector<int> found;
    for (int other = 0; other < size() && word != None; ++other) {
        if (m_sentence.words[other].head == word && hasRelation(other, relations))
            found.push_back(other);
    }
    return found;
}

int MeasuredTree::child(int word, Relations relations) const
{
    const std::vector<int> found = children(word, relations);
    return found.empty() ? None : found.front();
}

bool MeasuredTree::isPlural(int word) const
{
    const Word &tagged = (*this)[word];
    return valueOf(Role::Pronoun, word) == "plural" || tagged.xpos == "NNS" || tagged.xpos == "NNPS" ||
           tagged.features.find("Number=Plur") != std::string::npos || child(word, {"conj"}) != None;
}

std::optional<std::string_view> MeasuredTree::valueOf(Role role, int word) const
{
    if (!contains(word) || isMeasure(word))
        return std::nullopt;
    // By form first, since "heaviest" is a cue where its lemma is not.
    const auto value = m_lexicon.valueOf(role, toLower(m_sentence.words[word].form));
    return value ? value : m_lexicon.valueOf(role, m_lemmas[word]);
}

std::vector<Term> MeasuredTree::termsOfNoun(int noun) const
{
    constexpr int MaxModifiers = 4;
    std::vector<Term> terms{termOfWord(noun, WordClass::Noun)};
    std::string phrase = lemma(noun);
    for (int word = noun - 1; word >= 0 && int(terms.size()) <= MaxModifiers; --word) {
        const std::string &form = (*this)[word].form;
        const bool isJoiner = form == "-" || ((*this)[word].upos == "PART" && isTagged(word - 1, "PROPN"));
        const bool isModifier = isNoun(word) || isTagged(word, "ADJ") || hasRelation(word, {"amod"});
        const bool belongs = (head(word) > word && head(word) <= noun) || hasRelation(word + 1, {"flat"});
        const bool isFacet = plays(Role::Sex, word) || plays(Role::Stage, word) ||
                             plays(Role::Record, word) || plays(Role::Plain, word);
        if (isMeasure(word) || (!isJoiner && (!isModifier || !belongs || isFacet)))
            break;
        phrase.insert(0, foldedKey(form) + ((*this)[word].end == (*this)[word + 1].begin ? "" : " "));
        if (isJoiner || (*this)[word - 1].form == "-")
            continue;
        // A common noun before the head makes a new name, where an adjective or a place only narrows it down.
        if ((isTagged(word, "NOUN") && (word == noun - 1 || hasRelation(word, {"compound"})) &&
             isNoun(word + 1)) ||
            (word == noun - 1 && isNoun(word) && isTagged(noun, "PROPN")))
            terms.back().isInCompound = true;
        terms.push_back({.text = phrase, .head = lemma(noun), .word = noun});
    }
    // The later words of a name hang from its first.
    for (int word = noun + 1; head(word) == noun && hasRelation(word, {"flat"}) && !isMeasure(word); ++word) {
        terms.resize(1);
        terms.front().text += ' ' + lemma(word);
    }
    return terms;
}

Term MeasuredTree::termOfWord(int word, WordClass wordClass) const
{
    const int governor =
        head(word) == None || wordClass == WordClass::Adjective ? child(word, {"nsubj"}) : None;
    const int headWord = governor == None ? head(word) : governor;
    return {.text = lemma(word),
            .head = isMeasure(headWord) ? "" : lemma(headWord),
            .wordClass = wordClass,
            .word = word};
}

} // namespace semascope::quantities
