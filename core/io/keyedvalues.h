#pragma once

#include "lexicon.h"

namespace semascope {

/// A value for each of some strings, both numbered in the order in which the strings first came.
template <typename Value>
struct KeyedValues
{
    /// The number of \a key, which gets a default value if it is new.
    std::uint32_t intern(std::string_view key)
    {
        const std::uint32_t id = keys.intern(key);
        values.resize(keys.size());
        return id;
    }

    Value &operator[](std::string_view key) { return values[intern(key)]; }

    Lexicon keys;
    std::vector<Value> values;
};

} // namespace semascope
