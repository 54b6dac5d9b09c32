#include "basemodel.h"

#include "unicode.h"

#include <QStringList>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace semascope::fluency {
namespace {

constexpr Symbol ByteSymbols = End + 1 + 256;

void appendSpelling(std::vector<Symbol> &bytes, std::string_view word)
{
    for (const char byte : word)
        bytes.push_back(End + 1 + std::uint8_t(byte));
    bytes.push_back(End);
}

std::vector<Trigram> spellingsIn(const Lexicon &vocabulary)
{
    std::vector<Symbol> bytes;
    for (Symbol word = FirstWord; word < vocabulary.size(); ++word)
        appendSpelling(bytes, vocabulary[word]);
    return trigramsOf(bytes);
}

double logProbabilityIn(const KneserNey &model, Symbols symbols)
{
    double sum = 0;
    for (const float probability : model.probabilities(trigramsOf(symbols)))
        sum += std::log(probability);
    return sum;
}

} // namespace

Lexicon emptyVocabulary()
{
    // In capitals, which no folded form has.
    Lexicon vocabulary;
    for (const char *mark : {"START", "END", "UNKNOWN"})
        vocabulary.intern(mark);
    return vocabulary;
}

BaseModel::BaseModel(Lexicon vocabulary, SymbolText text, Progress &progress)
    : m_vocabulary(std::move(vocabulary)), m_text(std::move(text)),
      m_trigrams(trigramsOf(m_text.symbols()), m_vocabulary.size(), progress),
      m_spelling(spellingsIn(m_vocabulary), ByteSymbols, progress)
{
}

BaseModel::Token BaseModel::token(std::string_view key) const
{
    if (const std::optional<Symbol> symbol = m_vocabulary.find(key); symbol && *symbol >= FirstWord)
        return {*symbol};
    std::vector<Symbol> bytes;
    appendSpelling(bytes, key);
    return {Unknown, float(-logProbabilityIn(m_spelling, bytes) / std::numbers::ln2)};
}

std::vector<BaseModel::Token> BaseModel::tokens(const Sentence &sentence) const
{
    std::vector<Token> all;
    all.reserve(sentence.words.size() + 1);
    for (const Word &word : sentence.words)
        all.push_back(token(foldedKey(word.form)));
    all.emplace_back();
    return all;
}

QString BaseModel::wording(Symbols sentence) const
{
    QStringList words;
    for (const Symbol symbol : sentence.first(sentence.size() - 1))
        words << toQString(m_vocabulary[symbol]);
    return words.join(' ');
}

double BaseModel::logProbability(Symbols sentence) const
{
    return logProbabilityIn(m_trigrams, sentence);
}

std::vector<float> BaseModel::surprisals(std::span<const Token> sentence, OwnText ownText) const
{
    const std::vector<Trigram> trigrams = trigramsOf(symbolsOf(sentence));
    std::vector<float> values(sentence.size());
    const auto isSeen = [this](const Trigram &trigram) { return m_trigrams.hasSeen(trigram); };
    if (ownText == OwnText::Discount && std::ranges::all_of(trigrams, isSeen)) {
        for (std::size_t at = 0; at < sentence.size(); ++at)
            values[at] = float(m_trigrams.probabilityWithout(trigrams[at]));
    } else {
        values = m_trigrams.probabilities(trigrams);
    }
    for (std::size_t at = 0; at < sentence.size(); ++at)
        values[at] = sentence[at].spellingBits - std::log2(values[at]);
    return values;
}

std::vector<Symbol> BaseModel::symbolsOf(std::span<const Token> tokens)
{
    std::vector<Symbol> symbols(tokens.size());
    std::ranges::transform(tokens, symbols.begin(), &Token::symbol);
    return symbols;
}

void BaseModel::drawInto(SymbolText &samples, Random &random) const
{
    for (Trigram trigram{Start, Start, Start}; trigram.next != End;) {
        trigram = {trigram.nearer, trigram.next, m_trigrams.draw(trigram.nearer, trigram.next, random)};
        samples.append(trigram.next);
    }
}

} // namespace semascope::fluency
