#pragma once

#include "triggeruse.h"

namespace semascope::presupposition {

/// The kind of label that says whether an antecedent is the right one.
constexpr auto AntecedentLabelKind = "antecedent";

/// The earlier clause that most likely satisfies a presupposition.
struct Antecedent
{
    enum class Link { SameWord, RelatedWord, Opposite, SharedWords, Parallel, Contrast };

    /// The word that the link is to, and its clause.
    WordPlace head;
    WordRange clause;
    Link link = Link::SameWord;
};

/// Why it was chosen, in a few words.
QString describe(Antecedent::Link link);

/// Looks in the use's own sentence and the Discourse::Reach sentences before it.
std::optional<Antecedent> findAntecedent(const Discourse &discourse, const TriggerUse &use);

} // namespace semascope::presupposition
