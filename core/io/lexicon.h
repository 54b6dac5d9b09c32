#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace semascope {

/// Strings in one allocation, numbered from 0 in the order added.
class StringList
{
public:
    /// From what bytes() gave; several of those may be joined.
    static StringList fromBytes(std::string bytes);

    /// \a text must not hold a NUL.
    std::uint32_t append(std::string_view text);

    std::uint32_t size() const { return std::uint32_t(m_starts.size() - 1); }
    std::string_view operator[](std::uint32_t id) const
    {
        return {m_bytes.data() + m_starts[id], m_starts[id + 1] - m_starts[id] - 1};
    }

    /// The strings from \a first on, each ended by a NUL.
    std::string_view bytes(std::uint32_t first = 0) const
    {
        return std::string_view(m_bytes).substr(m_starts[first]);
    }

private:
    std::string m_bytes;
    std::vector<std::size_t> m_starts{0};
};

/// A StringList without repeats that finds a string's number.
class Lexicon
{
public:
    Lexicon() = default;
    explicit Lexicon(StringList strings);

    /// The number of \a text, which is added if it is new.
    std::uint32_t intern(std::string_view text);
    std::optional<std::uint32_t> find(std::string_view text) const;

    std::uint32_t size() const { return m_strings.size(); }
    std::string_view operator[](std::uint32_t id) const { return m_strings[id]; }
    const StringList &strings() const { return m_strings; }

private:
    static constexpr std::uint32_t Free = ~0U;

    std::size_t slotOf(std::string_view text) const;
    void rehash();

    StringList m_strings;
    /// Open addressing over ids: the strings are stored once, and a lookup is the first pass's inner loop.
    std::vector<std::uint32_t> m_slots = std::vector<std::uint32_t>(16, Free);
};

} // namespace semascope
