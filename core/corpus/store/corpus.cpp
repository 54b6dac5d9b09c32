#include "corpus.h"

#include "parallelwork.h"
#include "unicode.h"
#include "wordlayers.h"

#include <algorithm>

namespace semascope {
namespace {

/// The index of the range that holds \a position, given the ranges' starts.
std::uint32_t rangeHolding(const Column &starts, Position position)
{
    requireIntact(position < starts.back());
    return std::uint32_t(std::ranges::upper_bound(starts, position) - starts.begin() - 1);
}

} // namespace

TextAnchor anchorOf(const QString &documentHash, const SentenceOrigin &origin, const Sentence &sentence,
                    std::size_t first, std::size_t last)
{
    const auto offset = [&](std::uint32_t bytes) {
        return origin.codePoint +
               std::uint32_t(countCodePoints(std::string_view(sentence.text).substr(0, bytes)));
    };
    return {documentHash, offset(sentence.words[first].begin), offset(sentence.words[last - 1].end)};
}

std::optional<std::uint32_t> KeyTable::find(std::string_view key) const
{
    const auto it = std::ranges::lower_bound(order, key, {}, [this](std::uint32_t id) { return keys[id]; });
    return it != order.end() && keys[*it] == key ? std::optional(*it) : std::nullopt;
}

std::span<const std::uint32_t> KeyTable::withPrefix(std::string_view prefix) const
{
    const auto range = std::ranges::equal_range(
        order, prefix, {}, [&](std::uint32_t id) { return keys[id].substr(0, prefix.size()); });
    return {range.begin(), range.end()};
}

Corpus::Corpus(Workspace &workspace, ResourceId id) : m_workspace(workspace), m_id(id), m_blobs(workspace, id)
{
    m_layout = workspace.cached(id, "layout", 0, [this] {
        m_workspace.resource(m_id);
        Layout layout{m_blobs.readArray<Position>(blob::BlockStarts),
                      m_blobs.readArray<Position>(blob::DocumentStarts),
                      m_blobs.readArray<Position>(blob::SegmentStarts)};
        for (const Column *starts : {&layout.blockStarts, &layout.documentStarts, &layout.segmentStarts}) {
            requireIntact(starts->size() > 1 && starts->front() == 0 &&
                          starts->back() == layout.blockStarts.back() && std::ranges::is_sorted(*starts));
        }
        // Much is allocated by the corpus's size, so the stored blocks must bear it out.
        const auto isNoBlock = [](Position begin, Position end) {
            return end == begin || end - begin > MaxBlockTokens;
        };
        requireIntact(std::ranges::adjacent_find(layout.blockStarts, isNoBlock) == layout.blockStarts.end() &&
                      m_blobs.partCount(blob::Sentences) + 1 == std::ssize(layout.blockStarts));
        return layout;
    });
}

std::uint32_t Corpus::documentAt(Position position) const
{
    return rangeHolding(m_layout->documentStarts, position);
}

TextSpan Corpus::documentSpan(std::uint32_t document) const
{
    requireIntact(document < documentCount());
    return {m_id, m_layout->documentStarts[document], m_layout->documentStarts[document + 1]};
}

Column Corpus::documentWords()
{
    Column words = m_blobs.readArray<std::uint32_t>(blob::DocumentWords);
    requireIntact(words.size() == documentCount());
    return words;
}

std::uint32_t Corpus::blockAt(Position position) const
{
    return rangeHolding(m_layout->blockStarts, position);
}

TextSpan Corpus::blockSpan(std::uint32_t block) const
{
    requireIntact(block < blockCount());
    return {m_id, m_layout->blockStarts[block], m_layout->blockStarts[block + 1]};
}

std::shared_ptr<const Column> Corpus::column(Layer layer, std::uint32_t block)
{
    const std::pair key(int(layer), block);
    if (const auto *kept = m_columns.object(key))
        return *kept;

    const Batch &batch = m_batches[std::size_t(layer)];
    if (block - batch.first >= batch.columns.size())
        readBatch(layer, block);
    const std::shared_ptr<const Column> &loaded = batch.columns[block - batch.first];
    m_columns.insert(key, new std::shared_ptr<const Column>(loaded));
    return loaded;
}

/// The longer a scan has gone on, the more is read at once, but never more than a quarter of its length.
void Corpus::readBatch(Layer layer, std::uint32_t first)
{
    constexpr std::uint32_t MostBlocks = 64;
    constexpr std::uint32_t LongestGap = 1;
    requireIntact(first < blockCount());
    Batch &last = m_batches[std::size_t(layer)];
    const auto lastCount = std::uint32_t(last.columns.size());
    const std::uint32_t run = first - (last.first + lastCount) <= LongestGap ? last.runBefore + lastCount : 0;
    const std::uint32_t count = std::clamp(run / 4, 1U, std::min(MostBlocks, blockCount() - first));

    const std::vector<std::optional<std::string>> parts = m_blobs.parts(blob::column(layer), first, count);
    std::vector<std::shared_ptr<const Column>> columns(count);
    inParallel(count, [&](std::size_t index) {
        const TextSpan span = blockSpan(first + std::uint32_t(index));
        const std::size_t size = span.end - span.begin;
        const std::optional<std::string> &packed = parts[index];
        requireIntact(packed || layer != Layer::Form);
        columns[index] =
            std::make_shared<const Column>(packed ? unpackIntegers(*packed, size) : Column(size));
        requireIntact(columns[index]->size() == size);
    });
    last = {first, std::move(columns), run};
}

void Corpus::moveCursor(Layer layer, Position position)
{
    const std::uint32_t block = blockAt(position);
    const TextSpan span = blockSpan(block);
    m_cursors[std::size_t(layer)] = {column(layer, block), span.begin, span.end - span.begin};
}

void Corpus::loadLexicon(Layer layer)
{
    const std::string name = blob::lexicon(layer);
    m_lexicons[std::size_t(layer)].push_back(
        m_workspace.cached(m_id, toQString(name), m_blobs.partCount(name),
                           [&] { return StringList::fromBytes(m_blobs.read(name)); }));
}

const StringList &Corpus::lexicon(Layer layer)
{
    if (m_lexicons[std::size_t(layer)].empty())
        loadLexicon(layer);
    return *m_lexicons[std::size_t(layer)].back();
}

std::string_view Corpus::stringOf(Layer layer, std::uint32_t id)
{
    if (id == 0)
        return {};
    if (id >= lexicon(layer).size()) {
        loadLexicon(layer);
        requireIntact(id < lexicon(layer).size());
    }
    return lexicon(layer)[id];
}

const KeyTable &Corpus::keys()
{
    if (!m_keys) {
        m_keys = m_workspace.cached(m_id, "keys", 0, [this] {
            KeyTable table{StringList::fromBytes(m_blobs.read(blob::Keys)),
                           m_blobs.readArray<std::uint32_t>(blob::KeyOfForm),
                           m_blobs.readArray<std::uint32_t>(blob::KeyOrder),
                           m_blobs.readArray<std::uint32_t>(blob::KeyCounts)};
            const auto isKey = [count = table.keys.size()](std::uint32_t id) { return id < count; };
            requireIntact(table.counts.size() == table.keys.size() &&
                          std::ranges::all_of(table.keyOfForm, isKey) &&
                          std::ranges::all_of(table.order, isKey) &&
                          std::reduce(table.counts.begin(), table.counts.end(), qint64(0)) == size());
            return table;
        });
    }
    return *m_keys;
}

std::string_view Corpus::spellingAt(Position position)
{
    const std::string_view spelling = stringAt(Layer::Spelling, position);
    if (spelling.empty())
        return stringAt(Layer::Form, position);
    return spelling == SameToken ? std::string_view() : spelling;
}

std::string Corpus::text(Position begin, Position end)
{
    std::string text;
    for (Position position = begin; position < end; ++position) {
        text += spellingAt(position);
        if (position + 1 < end)
            text += stringAt(Layer::Space, position);
    }
    return text;
}

Position Corpus::startOfToken(Position position)
{
    while (position > 0 && stringAt(Layer::Spelling, position) == SameToken)
        --position;
    return position;
}

std::size_t Corpus::findSentence(Position position)
{
    if (m_sentences.starts.empty() || position < m_sentences.starts.front() ||
        position >= m_sentences.starts.back()) {
        const std::uint32_t block = blockAt(position);
        const Column stored =
            unpackIntegers(m_blobs.part(blob::Sentences, block).value_or(""), 2 * MaxBlockTokens);
        const auto middle = stored.begin() + std::ptrdiff_t(stored.size() / 2);
        SentenceTable table{{blockSpan(block).begin}, Column(middle, stored.end())};
        for (auto length = stored.begin(); length != middle; ++length) {
            requireIntact(*length > 0 && *length <= Sentence::MaxWords);
            table.starts.push_back(table.starts.back() + *length);
        }
        requireIntact(table.starts.back() == blockSpan(block).end);
        m_sentences = std::move(table);
    }
    return rangeHolding(m_sentences.starts, position);
}

TextSpan Corpus::sentenceSpan(Position position)
{
    const std::size_t index = findSentence(position);
    return {m_id, m_sentences.starts[index], m_sentences.starts[index + 1]};
}

SentenceOrigin Corpus::sentenceOrigin(Position position)
{
    const std::size_t index = findSentence(position);
    return {m_sentences.starts[index], documentAt(position), m_sentences.codePoints[index]};
}

std::vector<SentenceOrigin> Corpus::sentenceOrigins(std::uint32_t block)
{
    std::vector<SentenceOrigin> origins;
    const TextSpan span = blockSpan(block);
    for (Position position = span.begin; position < span.end; position = sentenceSpan(position).end)
        origins.push_back(sentenceOrigin(position));
    return origins;
}

Sentence Corpus::sentenceAt(Position position, Detail detail)
{
    const TextSpan span = sentenceSpan(position);
    Sentence sentence;
    sentence.words.resize(span.end - span.begin);
    std::uint32_t begin = 0;
    for (Position at = span.begin; at < span.end; ++at) {
        if (at > span.begin)
            sentence.text += stringAt(Layer::Space, at - 1);
        if (const std::string_view spelling = spellingAt(at); !spelling.empty()) {
            begin = std::uint32_t(sentence.text.size());
            sentence.text += spelling;
        }
        Word &word = sentence.words[at - span.begin];
        word.form = stringAt(Layer::Form, at);
        word.begin = begin;
        word.end = std::uint32_t(sentence.text.size());
        if (detail == Detail::Forms)
            continue;
        for (const auto &[layer, member] : TagLayers)
            word.*member = stringAt(layer, at);
        for (const auto &[layer, member] : HeadLayers) {
            requireIntact(idAt(layer, at) < sentence.words.size() - Word::Unattached);
            word.*member = int(idAt(layer, at)) + Word::Unattached;
        }
    }
    if (detail == Detail::Annotation)
        sentence.id = stringAt(Layer::SentenceId, span.begin);
    return sentence;
}

std::uint32_t Corpus::codePointAt(Position position)
{
    const SentenceOrigin origin = sentenceOrigin(position);
    const Position token = std::max(origin.position, startOfToken(position));
    std::size_t before = 0;
    for (Position at = origin.position; at < token; ++at)
        before += countCodePoints(spellingAt(at)) + countCodePoints(stringAt(Layer::Space, at));
    return origin.codePoint + std::uint32_t(before);
}

TextAnchor Corpus::anchor(Position begin, Position end)
{
    const Position lastToken = std::max(sentenceSpan(end - 1).begin, startOfToken(end - 1));
    const auto lastLength = std::uint32_t(countCodePoints(text(lastToken, end)));
    return {document(documentAt(end - 1)).hash, codePointAt(begin), codePointAt(end - 1) + lastLength};
}

std::vector<TextSpan> Corpus::locate(const TextAnchor &anchor)
{
    std::vector<TextSpan> spans;
    for (const std::uint32_t number : findDocuments(m_workspace, m_id, anchor.documentHash)) {
        const auto firstFrom = [this, document = documentSpan(number)](std::uint32_t codePoint) {
            Position low = document.begin;
            for (Position high = document.end; low < high;) {
                const Position middle = low + (high - low) / 2;
                if (codePointAt(middle) < codePoint)
                    low = middle + 1;
                else
                    high = middle;
            }
            return low;
        };
        if (const TextSpan span{m_id, firstFrom(anchor.begin), firstFrom(anchor.end)}; span.begin < span.end)
            spans.push_back(span);
    }
    return spans;
}

} // namespace semascope
