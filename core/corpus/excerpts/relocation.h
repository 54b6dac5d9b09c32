#pragma once

#include "corpus.h"

namespace semascope {

/// Where the stretches of a corpus have gone in a copy of it.
class Relocation
{
public:
    struct Place
    {
        TextSpan span;
        std::uint32_t document = 0;
    };

    /// In ascending order of \a from.
    void add(const TextSpan &from, const Place &to) { m_moves.emplace_back(from, to); }

    const Place &operator[](const TextSpan &from) const
    {
        const auto move = std::ranges::lower_bound(m_moves, from, {}, &Move::first);
        requireIntact(move != m_moves.end() && move->first == from);
        return move->second;
    }

    std::uint32_t documentCount() const { return m_moves.empty() ? 0 : m_moves.back().second.document + 1; }

private:
    using Move = std::pair<TextSpan, Place>;

    std::vector<Move> m_moves;
};

/// How an analysis takes what it found in a corpus along to another workspace.
struct PortableFindings
{
    /// Adds the stretches that the findings point at, each within one sentence.
    void (*listSpans)(Database &, ResourceId corpus, std::vector<TextSpan> &) = nullptr;
    /// Stores the findings under the same id, without anything from which the text could be rebuilt.
    void (*copy)(Database &from, Database &to, ResourceId corpus, const Relocation &) = nullptr;
};

} // namespace semascope
