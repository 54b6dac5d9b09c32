#include "leftout.h"

#include "passstate.h"

#include <algorithm>

namespace semascope {
namespace {

constexpr auto LeftOutSetting = "leftOutSentences";
/// Per sentence: its distance from the one before, its length and its reason.
constexpr std::string_view LeftOutBlob = "leftOut";
constexpr std::size_t NumbersPerEntry = 3;

std::string packLeftOut(const std::vector<LeftOut::Entry> &entries)
{
    Column numbers;
    Position previous = 0;
    for (const LeftOut::Entry &entry : entries) {
        numbers.insert(numbers.end(),
                       {entry.begin - previous, entry.end - entry.begin, std::uint32_t(entry.reason)});
        previous = entry.end;
    }
    return packIntegers(numbers);
}

std::vector<LeftOut::Entry> readLeftOut(Workspace &workspace, ResourceId corpus)
{
    const std::optional<std::string> packed = BlobStore(workspace, corpus).part(LeftOutBlob, 0);
    if (!packed)
        return {};
    const Position size = Corpus(workspace, corpus).size();
    const Column numbers = unpackIntegers(*packed, NumbersPerEntry * size);
    requireIntact(numbers.size() % NumbersPerEntry == 0);

    std::vector<LeftOut::Entry> entries;
    qint64 end = 0;
    for (std::size_t at = 0; at < numbers.size(); at += NumbersPerEntry) {
        const qint64 begin = end + numbers[at];
        end = begin + numbers[at + 1];
        requireIntact(begin < end && end <= size && numbers[at + 2] <= std::uint32_t(LeftOut::Reason::Junk));
        entries.push_back({Position(begin), Position(end), LeftOut::Reason(numbers[at + 2])});
    }
    return entries;
}

} // namespace

std::shared_ptr<const LeftOut> LeftOut::of(Workspace &workspace, ResourceId corpus)
{
    return workspace.cached(corpus, "leftOut", PassState::of(workspace.resource(corpus)).restarts, [&] {
        LeftOut list;
        list.m_entries = readLeftOut(workspace, corpus);
        return list;
    });
}

std::vector<LeftOut::Entry> LeftOut::store(Workspace &workspace, ResourceId corpus,
                                           std::vector<Entry> entries)
{
    std::ranges::sort(entries, {}, &Entry::begin);
    std::vector<Entry> before = of(workspace, corpus)->entries();
    if (entries == before)
        return before;
    const std::string packed = packLeftOut(entries);

    Transaction transaction(workspace.database());
    BlobStore(workspace, corpus).putPart(LeftOutBlob, 0, packed);
    Resource resource = workspace.resource(corpus);
    resource.settings[LeftOutSetting] = qint64(entries.size());
    workspace.updateSettings(resource);
    restartExtraction(workspace, corpus);
    transaction.commit();
    return before;
}

qint64 LeftOut::sentenceCount(const Resource &corpus)
{
    return corpus.settings[LeftOutSetting].toInteger();
}

std::vector<LeftOut::Entry>::const_iterator LeftOut::firstEndingAfter(Position position) const
{
    return std::ranges::upper_bound(m_entries, position, {}, &Entry::end);
}

bool LeftOut::contains(Position position) const
{
    const auto entry = firstEndingAfter(position);
    return entry != m_entries.end() && entry->begin <= position;
}

std::vector<TextSpan> LeftOut::keptParts(const TextSpan &span) const
{
    std::vector<TextSpan> parts;
    Position begin = span.begin;
    for (auto entry = firstEndingAfter(begin); entry != m_entries.end() && entry->begin < span.end; ++entry) {
        if (begin < entry->begin)
            parts.push_back({span.corpus, begin, entry->begin});
        begin = entry->end;
    }
    if (begin < span.end)
        parts.push_back({span.corpus, begin, span.end});
    return parts;
}

} // namespace semascope
