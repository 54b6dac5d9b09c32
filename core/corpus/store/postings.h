#pragma once

#include "corpus.h"

namespace semascope {

/// Stores where each key occurs in one segment of a corpus. \a keys has the key of each of the segment's
/// tokens.
void writePostings(Workspace &workspace, ResourceId corpus, std::uint32_t segment, const Column &keys,
                   std::uint32_t keyCount);

/// Reads where keys occur. All lists of positions are in rising order.
class Postings
{
public:
    explicit Postings(Corpus &corpus);

    std::vector<Position> positionsOf(std::uint32_t key);
    /// Keeps the starts that have \a key at \a offset tokens after them. Stretches without a start are not
    /// decoded.
    void keepFollowedBy(std::vector<Position> &starts, std::uint32_t key, Position offset);

private:
    /// Valid until the next call.
    std::string_view listOf(std::uint32_t key, std::size_t segment);

    Corpus &m_corpus;
    Statement m_page;
};

} // namespace semascope
