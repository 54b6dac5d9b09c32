#pragma once

#include "sentence.h"
#include "trigger.h"

namespace semascope::presupposition {

/// Why an occurrence of a trigger's words presupposes nothing.
enum class Exclusion { None, Degree, Manner, NotAnAdverb, Conjunction, NoGovernor };

QString describe(Exclusion exclusion);
/// As in places and on the command line, in the order of Exclusion.
QStringList exclusionNames();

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
    explicit TriggerFinder(std::vector<Trigger> triggers = standardTriggers());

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
