#pragma once

#include "corpusformat.h"
#include "documents.h"
#include "layerwriter.h"

namespace semascope {

class Corpus;

/// The first pass: tokenises documents, and stores and indexes them. Its memory grows only with the
/// vocabulary.
class CorpusWriter
{
public:
    /// A segment is the stretch whose postings are sorted in memory and stored together.
    static constexpr std::size_t DefaultSegmentTokens = std::size_t(1) << 24;

    CorpusWriter(Workspace &workspace, ResourceId corpus, std::size_t segmentTokens = DefaultSegmentTokens);

    /// Returns false, and adds nothing, if the document has no words.
    bool add(const Document &document);
    /// Instead of add(): words \a first to \a last as a sentence that starts at \a codePoint of its document.
    /// Excerpts are not indexed.
    void addExcerpt(const Sentence &sentence, std::size_t first, std::size_t last, std::uint32_t codePoint);
    /// After the excerpts of a document. Its number is given here.
    void endDocument(DocumentInfo document);
    /// Adds the documents of a stored corpus, or of excerpts, with all their annotation. They are laid out as
    /// if they had been read here.
    void append(Corpus &source, Progress &progress);
    void finish();

    Position tokenCount() const { return m_size; }
    std::uint32_t blockCount() const { return std::uint32_t(m_blockStarts.size() - 1); }
    std::uint32_t documentCount() const { return std::uint32_t(m_documentStarts.size()); }

private:
    /// For each layer of strings, this corpus's numbers by another's.
    using Renumbering = std::array<Column, std::size_t(Layer::Head)>;

    void makeRoomForDocument(std::size_t tokens);
    void addRawText(std::string_view text);
    void addOwnSentence(const Sentence &sentence, std::string_view text, std::size_t first, std::size_t last);
    void addToken(std::string_view form, std::string_view space);
    void appendSentence(Corpus &source, Position begin, Position end, const Renumbering &numbers);
    std::uint32_t internForm(std::string_view form);
    void addForm(std::uint32_t id);
    void endSentence(std::size_t tokens, std::string_view textWithSpace);
    void storeBlock();
    void storeSegment();
    void storeKeys();
    std::size_t indexInBlock() const { return m_size - m_blockStarts.back(); }

    Workspace &m_workspace;
    ResourceId m_corpus;
    std::size_t m_segmentTokens;
    BlobStore m_blobs;
    LayerWriter m_layers;
    std::uint32_t m_plainSpace;

    Lexicon m_keys;
    Column m_keyOfForm{0};
    Column m_keyCounts{0};
    Column m_segmentKeys;
    std::vector<bool> m_formIsWord{false};

    bool m_isIndexed = true;
    Position m_size = 0;
    Position m_documentStart = 0;
    std::uint32_t m_codePoint = 0;
    Column m_sentenceLengths;
    Column m_sentenceCodePoints;
    Column m_blockStarts{0};
    Column m_segmentStarts{0};
    Column m_documentStarts;
    Column m_documentWords;
    std::uint32_t m_words = 0;
    std::vector<DocumentInfo> m_unstoredDocuments;
};

} // namespace semascope
