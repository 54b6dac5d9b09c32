#include "tokencollector.h"

#include "formats.h"
#include "oneof.h"
#include "sentencesplitter.h"
#include "translate.h"
#include "unicode.h"

namespace semascope {
namespace {

bool isClitic(std::string_view form)
{
    for (const std::string_view apostrophe : {"'", "’"}) {
        const std::size_t at = form.find(apostrophe);
        if (at == std::string_view::npos)
            continue;
        const std::string ending = toLower(form.substr(at + apostrophe.size()));
        return at == 0 ? isOneOf(ending, {"s", "d", "m", "ll", "re", "ve"})
                       : ending == "t" && isOneOf(form.substr(0, at), {"n", "N"});
    }
    return false;
}

} // namespace

bool isUniversalTag(std::string_view tag)
{
    return isOneOf(tag, {"ADJ", "ADP", "ADV", "AUX", "CCONJ", "DET", "INTJ", "NOUN", "NUM", "PART", "PRON",
                         "PROPN", "PUNCT", "SCONJ", "SYM", "VERB", "X"});
}

void setTag(Word &word, std::string_view tag)
{
    (isUniversalTag(tag) ? word.upos : word.xpos) = tag;
    // The Penn tags have this one too.
    if (tag == "SYM")
        word.xpos = tag;
}

void TokenCollector::describe(const QString &title, const Metadata &metadata)
{
    m_document.title = title;
    m_document.metadata = metadata;
}

bool TokenCollector::wantsSpaceBefore(const Word &word)
{
    const bool isQuote = word.form == "\"";
    m_inQuotation = m_inQuotation != isQuote;
    const bool endsSingleQuotation = word.form == "’" && std::exchange(m_inSingleQuotation, false);
    m_inSingleQuotation = m_inSingleQuotation || word.form == "‘";
    const bool isHyphen = word.xpos == "HYPH";
    const bool opens = isHyphen || (isQuote && m_inQuotation) ||
                       isOneOf(word.form, {"(", "[", "{", "“", "‘", "``", "$", "£", "¿", "¡"});
    const bool closes =
        isHyphen || endsSingleQuotation || (isQuote && !m_inQuotation) || word.xpos == "POS" ||
        isClitic(word.form) ||
        isOneOf(word.form, {".", ",", ";", ":", "!", "?", ")", "]", "}", "”", "''", "%", "…", "..."});
    return !std::exchange(m_afterOpening, opens) && !closes;
}

void TokenCollector::addWord(Word word, Space before)
{
    if (word.form.empty())
        return;
    const bool guess = wantsSpaceBefore(word);
    if (!m_pending.words.empty() && (before == Space::Guess ? guess : before == Space::Yes))
        m_pending.text += ' ';
    word.begin = std::uint32_t(m_pending.text.size());
    m_pending.text += word.form;
    word.end = std::uint32_t(m_pending.text.size());
    m_pending.words.push_back(std::move(word));

    checkDocumentSize(m_input, m_pending.text.size());
    if (m_pending.words.size() >= WordsPerPart)
        flushWords();
}

void TokenCollector::addText(std::string_view text)
{
    std::uint32_t end = 0;
    for (const TokenSpan &token : tokenise(text)) {
        addWord({.form = std::string(token.in(text))}, end == 0            ? Space::Guess
                                                       : token.begin > end ? Space::Yes
                                                                           : Space::No);
        end = token.end;
    }
}

void TokenCollector::addSentence(Sentence sentence)
{
    if (m_partWords >= WordsPerPart) {
        ++m_part;
        sendPart();
    }
    m_partWords += sentence.words.size();
    checkDocumentSize(m_input, m_partBytes += sentence.text.size());
    m_document.sentences.push_back(std::move(sentence));
}

void TokenCollector::beginSentence(std::string id)
{
    flushWords();
    m_isMarked = true;
    m_pending.id = std::move(id);
}

void TokenCollector::endSentence()
{
    flushWords();
    m_isMarked = false;
}

void TokenCollector::flushWords()
{
    Sentence all = std::exchange(m_pending, {});
    const auto count = qint64(all.words.size());
    if (count == 0)
        return;

    // Heads count from the start of a sentence, so they mean nothing unless it was marked and is whole.
    const bool isTree = m_isMarked && std::ranges::all_of(all.words, [count](const Word &word) {
                            return word.head >= Word::Root && word.head < count;
                        });
    std::vector<TokenSpan> spans;
    for (Word &word : all.words) {
        spans.push_back({word.begin, word.end});
        word.head = isTree ? word.head : Word::Unattached;
    }
    if (m_isMarked) {
        addSentence(std::move(all));
        return;
    }

    std::uint32_t first = 0;
    for (const std::uint32_t last : findSentenceEnds(all.text, spans)) {
        Sentence sentence{.text = std::string(all.textOf(first, last))};
        for (std::uint32_t index = first; index < last; ++index) {
            Word &word = sentence.words.emplace_back(all.words[index]);
            word.begin -= spans[first].begin;
            word.end -= spans[first].begin;
        }
        addSentence(std::move(sentence));
        first = last;
    }
}

void TokenCollector::endParagraph()
{
    // A sentence may run across lines of verse.
    if (m_isMarked)
        return;
    flushWords();
    m_inQuotation = false;
    if (!m_document.sentences.empty() && !m_document.sentences.back().text.ends_with('\n'))
        m_document.sentences.back().text += '\n';
}

void TokenCollector::endDocument()
{
    endSentence();
    m_part += m_part > 0 ? 1 : 0;
    if (!m_document.sentences.empty())
        sendPart();
    m_document = {};
    m_part = 0;
    m_inQuotation = false;
}

void TokenCollector::sendPart()
{
    QString title = m_document.title.isEmpty() ? m_input.stem() : m_document.title;
    if (m_part > 0)
        title = Tr::tr("%1, part %2").arg(title, QString::number(m_part));
    if (std::string &last = m_document.sentences.back().text; last.ends_with('\n'))
        last.pop_back();
    m_partWords = 0;
    m_partBytes = 0;
    m_context.addDocument({title, m_document.metadata, {}, std::exchange(m_document.sentences, {})});
}

} // namespace semascope
