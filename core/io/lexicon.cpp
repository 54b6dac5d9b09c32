#include "lexicon.h"

#include "packing.h"

#include <bit>

namespace semascope {

StringList StringList::fromBytes(std::string bytes)
{
    requireIntact(bytes.empty() || bytes.back() == '\0');
    StringList list;
    list.m_bytes = std::move(bytes);
    for (std::size_t at = 0; at < list.m_bytes.size(); list.m_starts.push_back(at))
        at = list.m_bytes.find('\0', at) + 1;
    return list;
}

std::uint32_t StringList::append(std::string_view text)
{
    m_bytes.append(text.substr(0, text.find('\0'))).push_back('\0');
    m_starts.push_back(m_bytes.size());
    return size() - 1;
}

Lexicon::Lexicon(StringList strings) : m_strings(std::move(strings))
{
    rehash();
}

std::uint32_t Lexicon::intern(std::string_view text)
{
    std::uint32_t &slot = m_slots[slotOf(text)];
    if (slot != Free)
        return slot;
    slot = m_strings.append(text);
    if (std::size_t(size()) * 2 > m_slots.size())
        rehash();
    return size() - 1;
}

std::optional<std::uint32_t> Lexicon::find(std::string_view text) const
{
    const std::uint32_t id = m_slots[slotOf(text)];
    return id == Free ? std::nullopt : std::optional(id);
}

std::size_t Lexicon::slotOf(std::string_view text) const
{
    const std::size_t mask = m_slots.size() - 1;
    std::size_t slot = std::hash<std::string_view>()(text) & mask;
    while (m_slots[slot] != Free && m_strings[m_slots[slot]] != text)
        slot = (slot + 1) & mask;
    return slot;
}

void Lexicon::rehash()
{
    m_slots.assign(std::bit_ceil(std::size_t(size()) * 2 + 16), Free);
    // Backwards, so that of two equal strings in a stored list the first is found.
    for (std::uint32_t id = size(); id-- > 0;)
        m_slots[slotOf(m_strings[id])] = id;
}

} // namespace semascope
