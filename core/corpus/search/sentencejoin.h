#pragma once

#include "hitcursor.h"

namespace semascope {

/// Finds which of some hits lies in the same sentence as a given place. The sentences' bounds are read only
/// near a hit, and are remembered from query to query.
class SentenceJoin
{
public:
    /// \a hits are in the order of the text, and places are best asked for in that order too.
    SentenceJoin(Workspace &workspace, const Hits &hits) : m_corpora(workspace), m_near(hits), m_within(hits)
    {
    }

    /// Null if there is none.
    const TextSpan *firstBeside(const TextSpan &place);

private:
    TextSpan sentenceAt(const TextSpan &place);

    Corpora m_corpora;
    HitCursor m_near;
    HitCursor m_within;
    TextSpan m_block;
    /// Of the block's sentences, with its end last.
    std::shared_ptr<const Column> m_starts;
};

} // namespace semascope
