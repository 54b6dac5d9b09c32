#pragma once

#include "blobstore.h"
#include "layer.h"
#include "lexicon.h"
#include "progress.h"
#include "wordcounts.h"

namespace semascope::preferences {

/// Counted pairs, all in memory and open from either side. Words are numbered from the commonest on.
class PairCounts
{
public:
    struct Link
    {
        std::uint32_t word = 0;
        std::uint32_t count = 0;
    };

    /// By relation and by head, in rising order of word.
    using Arguments = std::array<std::vector<std::vector<Link>>, RelationCount>;

    PairCounts() = default;
    PairCounts(Lexicon words, std::vector<WordUses> uses, const Arguments &arguments);

    static PairCounts load(BlobStore &blobs);
    void store(BlobStore &blobs, const Progress &progress) const;

    const Lexicon &words() const { return m_words; }
    const WordUses &uses(std::uint32_t word) const { return m_uses[word]; }

    /// The partners of a word in a role, in rising order.
    std::span<const Link> links(Role role, std::uint32_t word) const
    {
        const Side &side = m_sides[role.index()];
        return {side.links.data() + side.starts[word], side.starts[word + 1] - side.starts[word]};
    }

    /// How often the word has the role.
    std::uint32_t total(Role role, std::uint32_t word) const { return m_sides[role.index()].totals[word]; }
    Association association(Role role, std::uint32_t word, const Link &link) const;
    /// The same, for a pair that need not occur.
    Association associationOf(Role role, std::uint32_t word, std::uint32_t partner) const;
    qint64 pairCount() const;

    WordCounts of(std::string_view lemma) const;

    /// With each count as \a recount gives it, from the relation, the head and the link; 0 drops the pair.
    PairCounts
    changed(const std::function<std::uint32_t(Relation, std::uint32_t, const Link &)> &recount) const;

private:
    struct Side
    {
        std::vector<std::size_t> starts{0};
        std::vector<Link> links;
        Column totals;
        double sum = 0;
    };

    /// From the heads' links, works out the arguments' and the totals.
    void complete();

    Lexicon m_words;
    std::vector<WordUses> m_uses;
    std::array<Side, Role::Count> m_sides;
};

} // namespace semascope::preferences
