#include "corpuswriter.h"

#include "cancellablesort.h"
#include "corpus.h"
#include "interruption.h"
#include "postings.h"
#include "sentencesplitter.h"
#include "translate.h"
#include "unicode.h"

#include <QCryptographicHash>

#include <numeric>

namespace semascope {

static_assert(MaxBlockTokens == BlockTokens + Sentence::MaxWords);

CorpusWriter::CorpusWriter(Workspace &workspace, ResourceId corpus, std::size_t segmentTokens)
    : m_workspace(workspace), m_corpus(corpus), m_segmentTokens(segmentTokens), m_blobs(workspace, corpus),
      m_layers(workspace, corpus, Layer::Form), m_plainSpace(m_layers.intern(Layer::Space, " "))
{
    m_keys.intern("");
}

bool CorpusWriter::add(const Document &document)
{
    m_codePoint = 0;
    QCryptographicHash hash(QCryptographicHash::Md5);
    const auto digest = [&hash](std::string_view text) {
        hash.addData(QByteArrayView(text.data(), qsizetype(text.size())));
    };

    const std::string_view raw = trimmed(document.text);
    digest(raw);
    addRawText(raw);

    std::size_t ownTokens = 0;
    for (const Sentence &sentence : document.sentences)
        ownTokens += sentence.words.size();
    makeRoomForDocument(ownTokens);
    for (const Sentence &sentence : document.sentences) {
        if (sentence.words.empty())
            continue;
        const std::string text =
            sentence.words.back().end < sentence.text.size() ? sentence.text : sentence.text + ' ';
        digest(text);
        for (std::size_t first = 0; first < sentence.words.size(); first += Sentence::MaxWords)
            addOwnSentence(sentence, text, first,
                           std::min(first + Sentence::MaxWords, sentence.words.size()));
    }
    if (m_size == m_documentStart)
        return false;

    constexpr int HashDigits = 20;
    endDocument({0, document.title, hash.result().toHex().left(HashDigits), document.metadata});
    return true;
}

void CorpusWriter::addExcerpt(const Sentence &sentence, std::size_t first, std::size_t last,
                              std::uint32_t codePoint)
{
    m_isIndexed = false;
    m_codePoint = codePoint;
    addOwnSentence(sentence, sentence.text + ' ', first, last);
}

void CorpusWriter::endDocument(DocumentInfo document)
{
    document.number = documentCount();
    m_unstoredDocuments.push_back(std::move(document));
    m_documentStarts.push_back(std::exchange(m_documentStart, m_size));
    m_documentWords.push_back(std::exchange(m_words, 0));
}

void CorpusWriter::append(Corpus &source, Progress &progress)
{
    m_isIndexed = source.workspace().resource(source.id()).kind == CorpusKind;
    Renumbering numbers;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const auto layer = Layer(index);
        const StringList &strings = source.lexicon(layer);
        numbers[index] = {0};
        for (std::uint32_t id = 1; id < strings.size(); ++id) {
            progress.throwIfCancelled();
            numbers[index].push_back(layer == Layer::Form ? internForm(strings[id])
                                                          : m_layers.intern(layer, strings[id]));
        }
    }

    for (std::uint32_t document = 0; document < source.documentCount(); ++document) {
        const TextSpan span = source.documentSpan(document);
        if (m_isIndexed)
            makeRoomForDocument(span.end - span.begin);
        for (Position position = span.begin; position < span.end;) {
            progress.report(position, source.size());
            const TextSpan sentence = source.sentenceSpan(position);
            requireIntact(span.contains(sentence));
            appendSentence(source, sentence.begin, sentence.end, numbers);
            position = sentence.end;
        }
        endDocument(source.document(document));
    }
}

void CorpusWriter::appendSentence(Corpus &source, Position begin, Position end, const Renumbering &numbers)
{
    const auto numberAt = [&](Layer layer, Position position) {
        const std::uint32_t id = source.idAt(layer, position);
        if (layer >= Layer::Head)
            return id;
        requireIntact(id < numbers[std::size_t(layer)].size());
        return numbers[std::size_t(layer)][id];
    };
    const std::size_t first = indexInBlock();
    for (auto index = std::size_t(Layer::Form) + 1; index < LayerCount; ++index) {
        for (Position position = begin; position < end; ++position)
            m_layers.set(Layer(index), first + position - begin, numberAt(Layer(index), position));
    }
    for (Position position = begin; position < end; ++position)
        addForm(numberAt(Layer::Form, position));
    m_codePoint = source.sentenceOrigin(begin).codePoint;
    endSentence(end - begin, {});
}

/// The analyses see a block at a time. So that what they find in a document does not depend on the documents
/// before it, and shards give what one run gives, a document either fits in its block or starts one.
void CorpusWriter::makeRoomForDocument(std::size_t tokens)
{
    if (indexInBlock() > 0 && indexInBlock() + tokens > BlockTokens)
        storeBlock();
}

void CorpusWriter::addRawText(std::string_view text)
{
    const std::vector<TokenSpan> tokens = tokenise(text);
    if (tokens.empty())
        return;
    makeRoomForDocument(tokens.size());
    const auto startOf = [&](std::size_t index) {
        return index < tokens.size() ? tokens[index].begin : text.size();
    };
    m_codePoint = std::uint32_t(countCodePoints(text.substr(0, startOf(0))));

    std::uint32_t first = 0;
    for (const std::uint32_t last : findSentenceEnds(text, tokens)) {
        for (std::uint32_t index = first; index < last; ++index)
            addToken(tokens[index].in(text),
                     text.substr(tokens[index].end, startOf(index + 1) - tokens[index].end));
        endSentence(last - first, text.substr(startOf(first), startOf(last) - startOf(first)));
        first = last;
    }
}

void CorpusWriter::addOwnSentence(const Sentence &sentence, std::string_view text, std::size_t first,
                                  std::size_t last)
{
    const std::vector<Word> &words = sentence.words;
    const auto startOf = [&](std::size_t index) {
        return index < words.size() ? words[index].begin : text.size();
    };
    m_layers.set(Layer::SentenceId, indexInBlock(), m_layers.intern(Layer::SentenceId, sentence.id));

    for (std::size_t index = first; index < last; ++index) {
        Word word = words[index];
        // A tree does not survive the splitting of its sentence.
        if (words.size() > Sentence::MaxWords) {
            word.head = Word::Unattached;
            word.relation.clear();
        }
        m_layers.setAnnotation(indexInBlock(), word);

        const bool continuesToken = index > 0 && words[index - 1].begin == word.begin;
        const std::string_view spelling =
            continuesToken ? SameToken : text.substr(word.begin, word.end - word.begin);
        if (spelling != word.form)
            m_layers.set(Layer::Spelling, indexInBlock(), m_layers.intern(Layer::Spelling, spelling));
        addToken(word.form,
                 text.substr(word.end, std::max<std::size_t>(startOf(index + 1), word.end) - word.end));
    }
    endSentence(last - first, text.substr(startOf(first), startOf(last) - startOf(first)));
}

void CorpusWriter::addToken(std::string_view form, std::string_view space)
{
    if (!space.empty())
        m_layers.set(Layer::Space, indexInBlock(),
                     space == " " ? m_plainSpace : m_layers.intern(Layer::Space, space));
    addForm(internForm(form));
}

std::uint32_t CorpusWriter::internForm(std::string_view form)
{
    const std::uint32_t id = m_layers.intern(Layer::Form, form);
    if (id == m_keyOfForm.size()) {
        m_keyOfForm.push_back(m_keys.intern(foldedKey(form)));
        m_keyCounts.resize(m_keys.size());
        m_formIsWord.push_back(hasLetterOrDigit(form));
    }
    return id;
}

void CorpusWriter::addForm(std::uint32_t id)
{
    m_words += std::uint32_t(m_formIsWord[id]);
    m_layers.set(Layer::Form, indexInBlock(), id);
    m_segmentKeys.push_back(m_keyOfForm[id]);
    ++m_size;
}

void CorpusWriter::endSentence(std::size_t tokens, std::string_view textWithSpace)
{
    if (m_size > MaxCorpusTokens)
        throw Failure(Tr::tr("One corpus may hold 2 billion tokens at most. Add it in parts."));
    m_sentenceLengths.push_back(std::uint32_t(tokens));
    m_sentenceCodePoints.push_back(m_codePoint);
    m_codePoint += std::uint32_t(countCodePoints(textWithSpace));
    if (indexInBlock() >= BlockTokens)
        storeBlock();
    if (m_segmentKeys.size() >= m_segmentTokens)
        storeSegment();
}

void CorpusWriter::storeBlock()
{
    const std::uint32_t block = blockCount();
    Column sentences = std::exchange(m_sentenceLengths, {});
    sentences.insert(sentences.end(), m_sentenceCodePoints.begin(), m_sentenceCodePoints.end());
    m_sentenceCodePoints.clear();

    Transaction transaction(m_workspace.database());
    m_layers.storeBlock(block, indexInBlock());
    m_blobs.putPart(blob::Sentences, block, packIntegers(sentences));
    writeDocuments(m_workspace, m_corpus, std::exchange(m_unstoredDocuments, {}));
    transaction.commit();
    m_blockStarts.push_back(m_size);
}

void CorpusWriter::storeSegment()
{
    for (const std::uint32_t key : m_segmentKeys)
        ++m_keyCounts[key];
    if (m_isIndexed)
        writePostings(m_workspace, m_corpus, std::uint32_t(m_segmentStarts.size() - 1), m_segmentKeys,
                      m_keys.size());
    m_segmentKeys.clear();
    m_segmentStarts.push_back(m_size);
}

void CorpusWriter::storeKeys()
{
    Column order(m_keys.size());
    std::iota(order.begin(), order.end(), 0U);
    std::ranges::sort(order, cancellable(Interruption::watched()),
                      [this](std::uint32_t id) { return m_keys[id]; });
    m_blobs.append(blob::Keys, m_keys.strings().bytes());
    m_blobs.appendArray(blob::KeyOfForm, m_keyOfForm);
    m_blobs.appendArray(blob::KeyOrder, order);
    m_blobs.appendArray(blob::KeyCounts, m_keyCounts);
}

void CorpusWriter::finish()
{
    if (indexInBlock() > 0)
        storeBlock();
    if (!m_segmentKeys.empty())
        storeSegment();
    writeDocuments(m_workspace, m_corpus, m_unstoredDocuments);
    m_layers.storeLexicons();
    if (m_isIndexed)
        storeKeys();

    m_blobs.appendArray(blob::DocumentWords, m_documentWords);
    m_blobs.appendArray(blob::BlockStarts, m_blockStarts);
    m_blobs.appendArray(blob::SegmentStarts, m_segmentStarts);
    m_blobs.appendArray(blob::DocumentStarts, m_documentStarts);
    m_blobs.appendArray(blob::DocumentStarts, std::array{m_size});
}

} // namespace semascope
