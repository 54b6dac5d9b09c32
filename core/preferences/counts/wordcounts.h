#pragma once

#include "association.h"
#include "grammar.h"

namespace semascope::preferences {

/// A word that occurs in a relation with the one in question.
struct Partner
{
    std::string word;
    qint64 count = 0;
    /// 0 where the counts do not tell.
    qint64 documents = 0;
    /// The word in question is the first.
    Association association;
};

/// All that was counted of one lemma.
struct WordCounts
{
    WordUses uses;
    /// By Role::index(), in no order.
    std::array<std::vector<Partner>, Role::Count> partners;
};

} // namespace semascope::preferences
