#pragma once

#include "sentence.h"

#include <optional>

namespace semascope::presupposition {

// What glosses and antecedents need to know about a tree. A user's own tree may have cycles, so no walk here
// relies on reaching the root.

/// Words of a sentence; the end is exclusive.
struct WordRange
{
    int first = 0;
    int last = 0;

    bool contains(int word) const { return word >= first && word < last; }
    bool isEmpty() const { return last <= first; }
    bool operator==(const WordRange &) const = default;
};

/// The first dependent of \a head with this base relation.
std::optional<int> dependentOf(const Sentence &sentence, int head, std::string_view relation);
bool isWithin(const Sentence &sentence, int word, int ancestor);

/// A verb that heads a clause, or what follows "be".
bool isPredicate(const Sentence &sentence, int word);
/// The predicate of the clause that \a word is in, or else the root.
int predicateAbove(const Sentence &sentence, int word);
/// Also one that is understood, as "she" is of "left" in "she rose and left".
std::optional<int> subjectOf(const Sentence &sentence, int predicate);
/// Not, never, and their like.
bool isNegation(const Word &word);

/// The unbroken stretch around \a head that belongs to it, without the clauses and conjuncts that hang on a
/// predicate and without punctuation at its ends.
WordRange phraseOf(const Sentence &sentence, int head);

} // namespace semascope::presupposition
