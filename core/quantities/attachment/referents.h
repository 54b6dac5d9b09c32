#pragma once

#include "measuredtree.h"

namespace semascope::quantities {

/// Who or what a predicate is said of, also where it has no subject of its own: "prey weighing 50 kg".
int subjectOf(const MeasuredTree &tree, int predicate);

/// The same from the order of the words, for where the tree fails: the head of the noun phrase before the
/// verb.
int subjectBefore(const MeasuredTree &tree, int verb);

/// From "elk" to "bear" in "a bear that kills an elk"; any other noun stays as it is.
int outOfRelativeClause(const MeasuredTree &tree, int noun);

/// The word for what has an attribute or a part: "its weight", "the weight of lions", "oven temperature".
int ownerOf(const MeasuredTree &tree, int noun);

/// Adds to \a description what a noun or pronoun stands for, going through "the weight of", "males" and
/// "its".
void addReferent(const MeasuredTree &tree, int word, Description &description);

/// Notes the sex, stage or record that a word and its modifiers tell of.
void addFacets(const MeasuredTree &tree, int word, Description &description);

} // namespace semascope::quantities
