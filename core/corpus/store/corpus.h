#pragma once

#include "blobstore.h"
#include "documents.h"
#include "labeltarget.h"
#include "layer.h"
#include "lexicon.h"
#include "sentence.h"

#include <QCache>

#include <array>
#include <map>

namespace semascope {

constexpr auto CorpusKind = "corpus";

/// Tokens of one corpus; the end is exclusive.
struct TextSpan
{
    ResourceId corpus = 0;
    Position begin = 0;
    Position end = 0;

    bool contains(const TextSpan &other) const
    {
        return other.corpus == corpus && other.begin >= begin && other.end <= end;
    }
    auto operator<=>(const TextSpan &) const = default;
};

struct SentenceOrigin
{
    /// Of its first word.
    Position position = 0;
    std::uint32_t document = 0;
    /// Where it starts in the document's text.
    std::uint32_t codePoint = 0;
};

/// Of a sentence's words from \a first up to, and without, \a last.
TextAnchor anchorOf(const QString &documentHash, const SentenceOrigin &origin, const Sentence &sentence,
                    std::size_t first, std::size_t last);

/// A corpus's folded forms: see foldedKey().
struct KeyTable
{
    StringList keys;
    /// By form id.
    Column keyOfForm;
    /// The key ids in the order of their bytes.
    Column order;
    /// By key id.
    Column counts;

    std::optional<std::uint32_t> find(std::string_view key) const;
    /// The part of `order` whose keys start with \a prefix.
    std::span<const std::uint32_t> withPrefix(std::string_view prefix) const;
};

/// Reads one stored corpus through one thread's connection. It is cheap to make, keeps the blocks it last
/// read, and unpacks those ahead of a scan on all cores.
class Corpus
{
public:
    enum class Detail { Forms, Annotation };

    Corpus(Workspace &workspace, ResourceId id);

    Workspace &workspace() const { return m_workspace; }
    ResourceId id() const { return m_id; }
    Position size() const { return m_layout->blockStarts.back(); }

    std::uint32_t documentCount() const { return std::uint32_t(m_layout->documentStarts.size() - 1); }
    std::uint32_t documentAt(Position position) const;
    TextSpan documentSpan(std::uint32_t document) const;
    /// How many words each document has, punctuation aside.
    Column documentWords();
    DocumentInfo document(std::uint32_t number) const { return readDocument(m_workspace, m_id, number); }

    std::uint32_t blockCount() const { return std::uint32_t(m_layout->blockStarts.size() - 1); }
    std::uint32_t blockAt(Position position) const;
    TextSpan blockSpan(std::uint32_t block) const;
    const Column &segmentStarts() const { return m_layout->segmentStarts; }

    /// A layer's numbers in one block; all 0 where the layer has not been filled.
    std::shared_ptr<const Column> column(Layer layer, std::uint32_t block);

    /// Fast for positions near the one last asked for.
    std::uint32_t idAt(Layer layer, Position position)
    {
        const Cursor &cursor = m_cursors[std::size_t(layer)];
        if (position - cursor.begin >= cursor.size)
            moveCursor(layer, position);
        return (*cursor.column)[position - cursor.begin];
    }

    /// The second pass adds to a lexicon while it is read, so look up a column's numbers with stringOf().
    const StringList &lexicon(Layer layer);
    std::string_view stringOf(Layer layer, std::uint32_t id);
    std::string_view stringAt(Layer layer, Position position)
    {
        return stringOf(layer, idAt(layer, position));
    }
    const KeyTable &keys();

    /// As written, without the space after the last token.
    std::string text(Position begin, Position end);

    /// The first of the words that share one written token with this one, as "in" and "dem" share "im".
    Position startOfToken(Position position);

    TextSpan sentenceSpan(Position position);
    SentenceOrigin sentenceOrigin(Position position);
    std::vector<SentenceOrigin> sentenceOrigins(std::uint32_t block);
    /// The sentence that holds \a position.
    Sentence sentenceAt(Position position, Detail detail = Detail::Annotation);

    TextAnchor anchor(Position begin, Position end);
    /// Where an anchor points, once for each copy of its document in this corpus.
    std::vector<TextSpan> locate(const TextAnchor &anchor);

private:
    struct Layout
    {
        Column blockStarts;
        Column documentStarts;
        Column segmentStarts;
    };

    struct Cursor
    {
        std::shared_ptr<const Column> column;
        Position begin = 0;
        Position size = 0;
    };

    /// The blocks of a layer that were last read together.
    struct Batch
    {
        std::uint32_t first = 0;
        std::vector<std::shared_ptr<const Column>> columns;
        /// How many had been read before them without a jump.
        std::uint32_t runBefore = 0;
    };

    struct SentenceTable
    {
        /// With the end of the block last.
        Column starts;
        Column codePoints;
    };

    void readBatch(Layer layer, std::uint32_t first);
    void moveCursor(Layer layer, Position position);
    void loadLexicon(Layer layer);
    std::string_view spellingAt(Position position);
    std::uint32_t codePointAt(Position position);
    /// Loads the table of the block that holds \a position, and gives the sentence's index in it.
    std::size_t findSentence(Position position);

    Workspace &m_workspace;
    ResourceId m_id;
    BlobStore m_blobs;
    std::shared_ptr<const Layout> m_layout;
    std::shared_ptr<const KeyTable> m_keys;
    /// Per layer, newest last. Older ones stay, since views into them may have been handed out.
    std::array<std::vector<std::shared_ptr<const StringList>>, LayerCount> m_lexicons;
    std::array<Cursor, LayerCount> m_cursors;
    std::array<Batch, LayerCount> m_batches;
    QCache<std::pair<int, std::uint32_t>, std::shared_ptr<const Column>> m_columns{64};
    SentenceTable m_sentences;
};

/// Opens corpora as they are asked for, for work on spans from several.
class Corpora
{
public:
    explicit Corpora(Workspace &workspace) : m_workspace(workspace) {}

    Corpus &operator[](ResourceId id) { return m_open.try_emplace(id, m_workspace, id).first->second; }

private:
    Workspace &m_workspace;
    std::map<ResourceId, Corpus> m_open;
};

} // namespace semascope
