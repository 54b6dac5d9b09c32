#pragma once

#include "sentence.h"

#include <QString>

namespace semascope::presupposition {

/// Why an occurrence of a trigger's words presupposes nothing.
enum class Exclusion { None, Degree, Manner, NotAnAdverb, Conjunction, NoGovernor };

QString describe(Exclusion exclusion);

struct Trigger
{
    /// In lower case, with spaces between its words.
    std::string text;
    /// Tags of words that it merely grades when it stands right before them, as "too" does in "too hot".
    std::vector<std::string> gradedTags;
    /// Verbs after which it tells how, as "still" does in "stand still".
    std::vector<std::string> mannerVerbs;
    /// Whether it is also a conjunction, as "yet" is.
    bool joins = false;
};

struct Occurrence
{
    /// An index into the triggers.
    std::size_t trigger = 0;
    /// The words of the sentence that it is; the end is exclusive.
    std::size_t first = 0;
    std::size_t last = 0;
    /// The word that it modifies, or Word::Root.
    int governor = Word::Root;
    Exclusion exclusion = Exclusion::None;
};

/// Finds the triggers of a list in parsed sentences.
class TriggerFinder
{
public:
    /// With the list in resources/presupposition/triggers.tsv.
    TriggerFinder();

    const std::vector<Trigger> &triggers() const { return m_triggers; }

    /// Needs only the forms.
    bool hasCue(const Sentence &sentence) const;
    /// Every occurrence, the excluded ones too.
    std::vector<Occurrence> find(const Sentence &sentence) const;

private:
    std::vector<Occurrence> spot(const Sentence &sentence) const;

    std::vector<Trigger> m_triggers;
    std::vector<std::vector<std::string>> m_words;
};

} // namespace semascope::presupposition
