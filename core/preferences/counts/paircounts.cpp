#include "paircounts.h"

#include "largebuffer.h"
#include "numberstream.h"

#include <numeric>

namespace semascope::preferences {
namespace {

constexpr std::string_view PairWordsBlob = "words";
constexpr std::string_view PairUsesBlob = "uses";
/// Stored lengths are believed only this far before their links have been read.
constexpr std::size_t MostLinksReserved = std::size_t(1) << 23;

std::string pairsBlob(std::size_t relation)
{
    return "pairs." + std::to_string(relation);
}

} // namespace

PairCounts::PairCounts(Lexicon words, std::vector<WordUses> uses, const Arguments &arguments)
    : m_words(std::move(words)), m_uses(std::move(uses))
{
    for (std::size_t relation = 0; relation < RelationCount; ++relation) {
        Side &heads = m_sides[Role{Relation(relation)}.index()];
        for (const std::vector<Link> &links : arguments[relation]) {
            heads.links.insert(heads.links.end(), links.begin(), links.end());
            heads.starts.push_back(heads.links.size());
        }
    }
    complete();
}

void PairCounts::complete()
{
    for (std::size_t index = 0; index < Role::Count; ++index) {
        const Role role = Role::at(index);
        Side &side = m_sides[index];
        side.starts.resize(m_words.size() + 1);
        if (!role.isHead && !isSymmetric(role.relation)) {
            const std::vector<Link> &reversed = m_sides[role.opposite().index()].links;
            for (const Link &link : reversed)
                ++side.starts[link.word + 1];
            std::partial_sum(side.starts.begin(), side.starts.end(), side.starts.begin());
            reserveLarge(side.links, reversed.size());
            side.links.resize(reversed.size());
            std::vector<std::size_t> next = side.starts;
            for (std::uint32_t head = 0; head < m_words.size(); ++head) {
                for (const Link &link : links(role.opposite(), head))
                    side.links[next[link.word]++] = {head, link.count};
            }
        }
        side.totals.resize(m_words.size());
        for (std::uint32_t word = 0; word < m_words.size(); ++word) {
            for (const Link &link : links(role, word))
                side.totals[word] += link.count;
            side.sum += side.totals[word];
        }
    }
}

PairCounts PairCounts::load(BlobStore &blobs)
{
    PairCounts counts;
    counts.m_words = Lexicon(StringList::fromBytes(blobs.read(PairWordsBlob)));
    const std::uint32_t size = counts.m_words.size();
    NumberStream uses(blobs.read(PairUsesBlob));
    counts.m_uses.resize(size);
    for (WordUses &word : counts.m_uses)
        std::ranges::copy(uses.take(word.counts.size()), word.counts.begin());

    for (std::size_t relation = 0; relation < RelationCount; ++relation) {
        NumberStream numbers(blobs.read(pairsBlob(relation)));
        Side &heads = counts.m_sides[Role{Relation(relation)}.index()];
        const std::span<const std::uint32_t> lengths = numbers.take(size);
        reserveLarge(heads.links, std::min(std::reduce(lengths.begin(), lengths.end(), std::size_t(0)),
                                           MostLinksReserved));
        heads.starts.reserve(size + 1);
        for (const std::uint32_t length : lengths) {
            for (const std::uint32_t word : numbers.takeRising(length, size))
                heads.links.push_back({word});
            heads.starts.push_back(heads.links.size());
        }
        for (Link &link : heads.links) {
            link.count = numbers.next();
            requireIntact(link.count > 0);
        }
    }
    counts.complete();
    return counts;
}

void PairCounts::store(BlobStore &blobs, const Progress &progress) const
{
    blobs.append(PairWordsBlob, m_words.strings().bytes());
    Column uses;
    for (const WordUses &word : m_uses)
        uses.insert(uses.end(), word.counts.begin(), word.counts.end());
    blobs.append(PairUsesBlob, packIntegers(uses));

    for (std::size_t relation = 0; relation < RelationCount; ++relation) {
        progress.throwIfCancelled();
        const Role role{Relation(relation)};
        Column numbers;
        for (std::uint32_t head = 0; head < m_words.size(); ++head)
            numbers.push_back(std::uint32_t(links(role, head).size()));
        for (std::uint32_t head = 0; head < m_words.size(); ++head)
            appendRising(numbers, links(role, head), &Link::word);
        for (const Link &link : m_sides[role.index()].links)
            numbers.push_back(link.count);
        blobs.append(pairsBlob(relation), packIntegers(numbers));
    }
}

Association PairCounts::association(Role role, std::uint32_t word, const Link &link) const
{
    return {double(link.count), double(total(role, word)), double(total(role.opposite(), link.word)),
            m_sides[role.index()].sum};
}

Association PairCounts::associationOf(Role role, std::uint32_t word, std::uint32_t partner) const
{
    const std::span<const Link> all = links(role, word);
    const auto link = std::ranges::lower_bound(all, partner, {}, &Link::word);
    return association(role, word, link != all.end() && link->word == partner ? *link : Link{partner, 0});
}

qint64 PairCounts::pairCount() const
{
    qint64 count = 0;
    for (std::size_t index = 0; index < RelationCount; ++index) {
        const auto relation = Relation(index);
        count += std::ssize(m_sides[Role{relation}.index()].links) / (isSymmetric(relation) ? 2 : 1);
    }
    return count;
}

WordCounts PairCounts::of(std::string_view lemma) const
{
    const std::optional<std::uint32_t> word = m_words.find(lemma);
    if (!word)
        return {};
    WordCounts counts{m_uses[*word]};
    for (std::size_t index = 0; index < Role::Count; ++index) {
        for (const Link &link : links(Role::at(index), *word))
            counts.partners[index].push_back(
                {std::string(m_words[link.word]), link.count, 0, association(Role::at(index), *word, link)});
    }
    return counts;
}

PairCounts
PairCounts::changed(const std::function<std::uint32_t(Relation, std::uint32_t, const Link &)> &recount) const
{
    PairCounts counts;
    counts.m_words = m_words;
    counts.m_uses = m_uses;
    for (std::size_t relation = 0; relation < RelationCount; ++relation) {
        const Role role{Relation(relation)};
        Side &heads = counts.m_sides[role.index()];
        for (std::uint32_t head = 0; head < m_words.size(); ++head) {
            for (const Link &link : links(role, head)) {
                if (const std::uint32_t count = recount(role.relation, head, link); count > 0)
                    heads.links.push_back({link.word, count});
            }
            heads.starts.push_back(heads.links.size());
        }
    }
    counts.complete();
    return counts;
}

} // namespace semascope::preferences
