#pragma once

#include "sentence.h"

namespace semascope {

/// "nsubj" for "nsubj:pass".
inline std::string_view baseRelation(std::string_view relation)
{
    return relation.substr(0, relation.find(':'));
}

inline std::string_view baseRelation(const Word &word)
{
    return baseRelation(word.relation);
}

} // namespace semascope
