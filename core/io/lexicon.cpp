#include "lexicon.h"

#include "packing.h"
#include "unicode.h"

#include <algorithm>
#include <bit>

namespace semascope {
namespace {

std::uint32_t idMask(const std::vector<std::uint32_t> &table)
{
    return std::uint32_t(table.size() - 1);
}

/// The bits of a slot that no id needs hold more of the hash, so few strings are fetched in vain.
std::uint32_t fingerprint(std::size_t hash, const std::vector<std::uint32_t> &table)
{
    return std::uint32_t(hash) & ~idMask(table);
}

} // namespace

StringList StringList::fromBytes(std::string bytes)
{
    requireIntact(bytes.empty() || bytes.back() == '\0');
    StringList list;
    list.m_bytes = std::move(bytes);
    // Without a branch, which strings of a few bytes each would keep mispredicting.
    list.m_starts.resize(std::size_t(std::ranges::count(list.m_bytes, '\0')) + 1);
    std::size_t *next = list.m_starts.data() + 1;
    for (std::size_t at = 0; const char byte : std::string_view(list.m_bytes)) {
        *next = ++at;
        next += byte == '\0' ? 1 : 0;
    }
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
        return slot & idMask(m_slots);
    slot = m_strings.append(text) | fingerprint(StringHash()(text), m_slots);
    if (std::size_t(size()) * 2 > m_slots.size())
        rehash();
    return size() - 1;
}

std::optional<std::uint32_t> Lexicon::find(std::string_view text) const
{
    const std::uint32_t slot = m_slots[slotOf(text)];
    return slot == Free ? std::nullopt : std::optional(slot & idMask(m_slots));
}

std::size_t Lexicon::slotOf(std::string_view text) const
{
    const std::size_t hash = StringHash()(text);
    const std::uint32_t mask = idMask(m_slots);
    const std::uint32_t wanted = fingerprint(hash, m_slots);
    std::size_t slot = hash & mask;
    while (m_slots[slot] != Free &&
           ((m_slots[slot] & ~mask) != wanted || m_strings[m_slots[slot] & mask] != text))
        slot = (slot + 1) & mask;
    return slot;
}

void Lexicon::rehash()
{
    m_slots.assign(std::bit_ceil(std::size_t(size()) * 2 + 16), Free);
    // Backwards, so that of two equal strings in a stored list the first is found.
    for (std::uint32_t id = size(); id-- > 0;)
        m_slots[slotOf(m_strings[id])] = id | fingerprint(StringHash()(m_strings[id]), m_slots);
}

} // namespace semascope
