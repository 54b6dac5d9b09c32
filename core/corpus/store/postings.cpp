#include "postings.h"
#include "interruption.h"
#include "largebuffer.h"

#include <numeric>

// A page holds the lists of neighbouring keys, each as: key less the key before, size in bytes, list.
// A list is a run of groups of up to GroupSize positions, relative to the segment. A group starts with twice
// the distance from the previous group's last position to its own. If that number is even, the group has only
// that position. If it is odd, the size in bytes follows, and the gaps that lead up to the last position; so
// a group can be passed over without being decoded. All numbers are varints.

namespace semascope {
namespace {

constexpr std::size_t GroupSize = 128;
constexpr std::size_t PageBytes = 1900;

constexpr auto PostingsSchema = R"(
    CREATE TABLE IF NOT EXISTS corpus_postings(
        resource INTEGER NOT NULL, segment INTEGER NOT NULL, first_key INTEGER NOT NULL, data BLOB NOT NULL,
        PRIMARY KEY (resource, segment, first_key));
)";

char *putVarint(char *target, std::uint32_t value)
{
    for (; value >= 0x80; value >>= 7)
        *target++ = char(value | 0x80);
    *target++ = char(value);
    return target;
}

void appendVarint(std::string &bytes, std::uint32_t value)
{
    std::array<char, 5> buffer{};
    bytes.append(buffer.data(), putVarint(buffer.data(), value));
}

Q_ALWAYS_INLINE std::uint32_t takeVarint(std::string_view &bytes)
{
    std::uint32_t value = 0;
    for (int shift = 0;; shift += 7) {
        requireIntact(!bytes.empty() && shift < 32);
        const auto byte = std::uint8_t(bytes.front());
        bytes.remove_prefix(1);
        value |= std::uint32_t(byte & 0x7F) << shift;
        if (byte < 0x80)
            return value;
    }
}

std::string_view takeSized(std::string_view &bytes)
{
    const std::uint32_t size = takeVarint(bytes);
    requireIntact(size <= bytes.size());
    const std::string_view taken = bytes.substr(0, size);
    bytes.remove_prefix(size);
    return taken;
}

void encodeList(std::span<const Position> positions, std::string &list)
{
    std::array<char, GroupSize * 5>
        gaps; // NOLINT(cppcoreguidelines-pro-type-member-init): written before read
    list.clear();
    for (Position previous = 0; !positions.empty();) {
        const auto group = positions.first(std::min(GroupSize, positions.size()));
        positions = positions.subspan(group.size());
        appendVarint(list, (group.back() - previous) * 2 + (group.size() > 1 ? 1 : 0));
        if (group.size() > 1) {
            char *end = gaps.data();
            for (const Position position : group.first(group.size() - 1))
                end = putVarint(end, position - std::exchange(previous, position));
            appendVarint(list, std::uint32_t(end - gaps.data()));
            list.append(gaps.data(), end);
        }
        previous = group.back();
    }
}

/// Steps through a list's groups.
class GroupReader
{
public:
    GroupReader(std::string_view list, Position segmentStart) : m_list(list), m_last(segmentStart) {}

    bool next()
    {
        if (m_list.empty())
            return false;
        const std::uint32_t header = takeVarint(m_list);
        m_previous = m_last;
        m_last += header / 2;
        m_gaps = header % 2 == 1 ? takeSized(m_list) : std::string_view();
        return true;
    }

    Position last() const { return m_last; }

    /// Valid until the next call.
    std::span<const Position> decode()
    {
        std::size_t size = 0;
        Position position = m_previous;
        if (m_gaps.size() == GroupSize - 1 &&
            std::ranges::all_of(m_gaps, [](std::uint8_t byte) { return byte < 0x80; })) {
            // The usual group of a common word, with a byte to each gap.
            for (const std::uint8_t gap : m_gaps)
                m_positions[size++] = position += gap;
        } else {
            for (std::string_view gaps = m_gaps; !gaps.empty() && size < GroupSize - 1;)
                m_positions[size++] = position += takeVarint(gaps);
        }
        m_positions[size++] = m_last;
        return std::span(m_positions).first(size);
    }

private:
    std::string_view m_list;
    std::string_view m_gaps;
    Position m_previous = 0;
    Position m_last;
    std::array<Position, GroupSize> m_positions{};
};

} // namespace

void writePostings(Workspace &workspace, ResourceId corpus, std::uint32_t segment, const Column &keys,
                   std::uint32_t keyCount)
{
    // A counting sort, after which each key's entry is the end of its positions.
    Column ends(keyCount);
    for (const std::uint32_t key : keys)
        ++ends[key];
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), 0U);
    const Progress &progress = Interruption::watched();
    std::vector<Position> positions;
    reserveLarge(positions, keys.size());
    positions.resize(keys.size());
    for (Position position = 0; position < keys.size(); ++position) {
        progress.throwIfCancelled();
        positions[ends[keys[position]]++] = position;
    }

    std::vector<std::pair<std::uint32_t, std::string>> pages;
    std::string list;
    for (std::uint32_t key = 0, begin = 0, previousKey = 0; key < keyCount; begin = ends[key++]) {
        if (begin == ends[key])
            continue;
        progress.throwIfCancelled();
        encodeList(std::span(positions).subspan(begin, ends[key] - begin), list);
        if (pages.empty() || pages.back().second.size() + list.size() > PageBytes)
            pages.emplace_back(previousKey = key, "");
        std::string &page = pages.back().second;
        appendVarint(page, key - std::exchange(previousKey, key));
        appendVarint(page, std::uint32_t(list.size()));
        page += list;
    }

    constexpr std::size_t BytesPerTransaction = std::size_t(1) << 20;
    Database &database = workspace.database();
    database.execute(PostingsSchema);
    Statement insert = database.prepare("INSERT INTO corpus_postings VALUES (?, ?, ?, ?)");
    for (auto page = pages.begin(); page != pages.end();) {
        Transaction transaction(database);
        for (std::size_t bytes = 0; page != pages.end() && bytes < BytesPerTransaction;
             bytes += page++->second.size())
            insert.run(corpus, segment, page->first, Blob{page->second});
        transaction.commit();
    }
}

Postings::Postings(Corpus &corpus)
    : m_corpus(corpus), m_page(corpus.workspace().database().prepare(
                            "SELECT first_key, data FROM corpus_postings WHERE resource = ? "
                            "AND segment = ? AND first_key <= ? ORDER BY first_key DESC LIMIT 1"))
{
}

std::string_view Postings::listOf(std::uint32_t key, std::size_t segment)
{
    if (!m_page.bind(m_corpus.id(), segment, key).next())
        return {};
    auto current = std::uint32_t(m_page.integer(0));
    for (std::string_view page = m_page.bytes(1); !page.empty() && current <= key;) {
        current += takeVarint(page);
        if (const std::string_view list = takeSized(page); current == key)
            return list;
    }
    return {};
}

std::vector<Position> Postings::positionsOf(std::uint32_t key)
{
    const Column &segments = m_corpus.segmentStarts();
    const std::size_t count = std::min(m_corpus.keys().counts[key], m_corpus.size());
    std::vector<Position> positions;
    positions.reserve(count);
    for (std::size_t segment = 0; segment + 1 < segments.size() && positions.size() < count; ++segment) {
        for (GroupReader group(listOf(key, segment), segments[segment]); group.next();) {
            const auto decoded = group.decode();
            positions.insert(positions.end(), decoded.begin(), decoded.end());
        }
    }
    return positions;
}

void Postings::keepFollowedBy(std::vector<Position> &starts, std::uint32_t key, Position offset)
{
    constexpr std::size_t ManyStarts = 3;
    constexpr Position TableSize = 1 << 16;
    Column table;

    const Column &segments = m_corpus.segmentStarts();
    std::size_t next = 0;
    std::size_t kept = 0;
    for (std::size_t segment = 0; segment + 1 < segments.size() && next < starts.size(); ++segment) {
        if (starts[next] + offset >= segments[segment + 1])
            continue;
        for (GroupReader group(listOf(key, segment), segments[segment]);
             next < starts.size() && group.next();) {
            if (starts[next] + offset > group.last())
                continue;
            const auto decoded = group.decode();
            const auto keepIf = [&](auto occursAt) {
                for (; next < starts.size() && starts[next] + offset <= group.last(); ++next) {
                    starts[kept] = starts[next];
                    kept += std::size_t(occursAt(starts[next] + offset));
                }
            };
            // Where many starts fall in one group, a table is quicker than a search, having no branch to
            // mispredict.
            const bool hasManyStarts =
                next + ManyStarts < starts.size() && starts[next + ManyStarts] + offset <= group.last();
            if (hasManyStarts && group.last() - decoded.front() < TableSize) {
                table.resize(TableSize, ~Position(0));
                for (const Position position : decoded)
                    table[position % TableSize] = position;
                keepIf([&table](Position position) { return table[position % TableSize] == position; });
            } else {
                keepIf(
                    [decoded](Position position) { return std::ranges::binary_search(decoded, position); });
            }
        }
    }
    starts.resize(kept);
}

} // namespace semascope
