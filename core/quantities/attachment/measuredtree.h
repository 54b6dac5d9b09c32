#pragma once

#include "description.h"
#include "quantitylexicon.h"
#include "sentence.h"

#include <span>

namespace semascope::quantities {

/// A parsed sentence with its measurements, for walking about in. It views its arguments.
class MeasuredTree
{
public:
    static constexpr int None = -1;
    using Relations = std::initializer_list<std::string_view>;

    MeasuredTree(const Sentence &sentence, std::span<const Measurement> measurements,
                 const QuantityLexicon &lexicon);

    int size() const { return int(m_lemmas.size()); }
    /// An empty word outside the sentence.
    const Word &operator[](int word) const { return contains(word) ? m_sentence.words[word] : m_outside; }
    /// In lower case.
    const std::string &lemma(int word) const { return contains(word) ? m_lemmas[word] : m_outside.lemma; }
    int head(int word) const { return contains((*this)[word].head) ? (*this)[word].head : None; }

    /// "nmod" stands for "nmod:poss" too.
    bool hasRelation(int word, Relations relations) const;
    std::vector<int> children(int word, Relations relations) const;
    int child(int word, Relations relations) const;
    /// The lemma of a noun's preposition.
    const std::string &preposition(int word) const { return lemma(child(word, {"case"})); }

    bool isMeasure(int word) const { return contains(word) && m_isMeasure[word]; }
    /// The words of a measurement are none of these.
    bool isNoun(int word) const { return isTagged(word, "NOUN") || isTagged(word, "PROPN"); }
    bool isTagged(int word, std::string_view upos) const { return contains(word) && m_tags[word] == upos; }

    bool isPlural(int word) const;

    /// The measurement that ends before \a word, if there is one that is not excluded.
    const Measurement *measurementBefore(int word) const;
    /// The verb such as "weigh" or "average" that leads straight to a measurement, whatever its tag: taggers
    /// often take these for nouns, and the tree then goes wrong too.
    int measuringVerbOf(const Measurement &measurement) const;

    std::optional<std::string_view> valueOf(Role role, int word) const;
    bool plays(Role role, int word) const { return valueOf(role, word).has_value(); }

    /// The noun and the ever longer phrases that it heads: "lion", "sea lion", "california sea lion".
    std::vector<Term> termsOfNoun(int noun) const;
    Term termOfWord(int word, WordClass wordClass) const;

private:
    bool contains(int word) const { return word >= 0 && word < size(); }

    const Sentence &m_sentence;
    const QuantityLexicon &m_lexicon;
    std::span<const Measurement> m_measurements;
    std::vector<std::string> m_lemmas;
    std::vector<bool> m_isMeasure;
    std::vector<std::string_view> m_tags;
    Word m_outside;
};

} // namespace semascope::quantities
