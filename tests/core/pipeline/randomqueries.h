#pragma once

#include "corpusformat.h"
#include "kwic.h"
#include "scope.h"
#include "unicode.h"

#include <QRegularExpression>

#include <bit>
#include <random>

/// Random queries, each with a plain scan that says what it must find.
namespace semascope::test {

/// A set of the places between a text's tokens, one bit each.
using TokenPlaces = std::uint64_t;

/// Texts short enough for TokenPlaces, of words that are few and alike, some frequent and most rare.
struct RandomCorpus
{
    struct Text
    {
        std::vector<std::size_t> words;
        TokenPlaces sentenceEdges = 1;
    };

    RandomCorpus(std::mt19937 &random, std::size_t textCount) : texts(textCount)
    {
        while (vocabulary.size() < 400) {
            QString form;
            for (auto length = 1 + random() % 5; length > 0; --length)
                form += QString("abcö")[random() % 4];
            vocabulary.push_back({.form = (random() % 5 == 0 ? form.toUpper() : form).toStdString(),
                                  .lemma = form.left(2).toStdString(),
                                  .upos = std::array{"NOUN", "VERB", "ADJ"}[random() % 3]});
        }
        for (Text &text : texts) {
            for (const std::size_t length = 1 + random() % 62; text.words.size() < length;) {
                text.words.push_back(random() % (1 + random() % (1 + random() % vocabulary.size())));
                if (text.words.size() == length || random() % 8 == 0)
                    text.sentenceEdges |= TokenPlaces(1) << text.words.size();
            }
        }
    }

    Document documentOf(const Text &text) const
    {
        Document document;
        for (std::size_t at = 0; at < text.words.size(); ++at) {
            if ((text.sentenceEdges >> at & 1) != 0)
                document.sentences.emplace_back();
            Sentence &sentence = document.sentences.back();
            Word &word = sentence.words.emplace_back(vocabulary[text.words[at]]);
            word.begin = std::uint32_t(sentence.text.size());
            word.end = word.begin + std::uint32_t(word.form.size());
            sentence.text += word.form + ' ';
        }
        return document;
    }

    std::vector<Word> vocabulary;
    std::vector<Text> texts;
};

struct ScanQuery
{
    QString text;
    /// Where matches that start at these places of a text can end.
    std::function<TokenPlaces(std::size_t text, TokenPlaces starts)> ends;
    bool hasGap = false;
    bool staysInSentence = false;

    Hits scan(const RandomCorpus &corpus, ResourceId id, const Scope::Part &part) const
    {
        Hits hits;
        Position origin = 0;
        for (std::uint32_t number = 0; number < corpus.texts.size(); ++number) {
            const RandomCorpus::Text &scanned = corpus.texts[number];
            const auto length = Position(scanned.words.size());
            const bool mayMatch = part.contains(number) && ends(number, (TokenPlaces(1) << length) - 1) != 0;
            for (Position start = 0, lastEnd = 0; mayMatch && start < length; ++start) {
                TokenPlaces found = ends(number, TokenPlaces(1) << start);
                if (staysInSentence)
                    found &=
                        (TokenPlaces(4) << (start + std::countr_zero(scanned.sentenceEdges >> (start + 1)))) -
                        1;
                const auto end = Position(hasGap ? std::countr_zero(found) : std::bit_width(found) - 1);
                if (found != 0 && end > lastEnd)
                    hits.push_back({id, origin + start, origin + (lastEnd = end)});
            }
            origin += length;
        }
        return hits;
    }
};

class RandomQueries
{
public:
    RandomQueries(const RandomCorpus &corpus, std::mt19937 &random) : m_corpus(corpus), m_random(random) {}

    /// Words, wildcards and alternatives.
    ScanQuery typed(bool matchCase)
    {
        ScanQuery query = typedWord(matchCase);
        for (auto more = m_random() % 3; more > 0; --more)
            query = followedBy(query, typedWord(matchCase));
        return query;
    }

    ScanQuery cql()
    {
        ScanQuery query = element(2);
        if (oneIn(4))
            query = followedBy(repeated(element(0), 0), query);
        if (oneIn(4)) {
            query = followedBy(query, repeated(token("[]", [](const Word &) { return true; }), 0));
            query = followedBy(query, element(1));
            query.hasGap = true;
        }
        const auto atEdge = [this](std::size_t text, TokenPlaces starts) {
            return starts & m_corpus.texts[text].sentenceEdges;
        };
        if (oneIn(8))
            query = followedBy({"<s>", atEdge}, query);
        else if (oneIn(8))
            query = followedBy(query, {"</s>", atEdge});
        query.staysInSentence = oneIn(4);
        query.text += query.staysInSentence ? " within <s/>" : "";
        return query;
    }

private:
    using WordTest = std::function<bool(const Word &)>;

    bool oneIn(unsigned cases) { return m_random() % cases == 0; }

    const Word &anyWord()
    {
        return m_corpus.vocabulary[m_random() % (oneIn(2) ? 8 : m_corpus.vocabulary.size())];
    }

    static WordTest matching(std::string Word::*layer, const QString &expression, bool anyCase)
    {
        const QRegularExpression whole(
            QRegularExpression::anchoredPattern(anyCase ? expression.toLower() : expression));
        return [=](const Word &word) {
            return toQString(anyCase ? toLower(word.*layer) : word.*layer).contains(whole);
        };
    }

    ScanQuery token(const QString &text, const WordTest &test) const
    {
        std::vector<char> passes;
        std::ranges::transform(m_corpus.vocabulary, std::back_inserter(passes), test);
        std::vector<TokenPlaces> before;
        for (const RandomCorpus::Text &each : m_corpus.texts) {
            TokenPlaces &places = before.emplace_back();
            for (std::size_t at = 0; at < each.words.size(); ++at)
                places |= TokenPlaces(passes[each.words[at]]) << at;
        }
        return {text,
                [before](std::size_t number, TokenPlaces starts) { return (starts & before[number]) << 1; }};
    }

    ScanQuery typedWord(bool matchCase)
    {
        const QString form = toQString(anyWord().form);
        const QStringList choices{form,
                                  form,
                                  form,
                                  form + '*',
                                  '*' + form,
                                  form + '?',
                                  "*",
                                  form + '|' + toQString(anyWord().form),
                                  form + "|absent"};
        const QString &typed = choices[m_random() % choices.size()];
        return token(typed,
                     matching(&Word::form, QString(typed).replace('?', '.').replace('*', ".*"), !matchCase));
    }

    std::pair<QString, WordTest> condition(int depth)
    {
        if (depth > 0 && oneIn(3)) {
            const auto left = condition(depth - 1);
            const auto right = condition(depth - 1);
            const bool needsBoth = oneIn(2);
            return {'(' + left.first + (needsBoth ? " & " : " | ") + right.first + ')',
                    [=](const Word &word) {
                        return needsBoth ? left.second(word) && right.second(word)
                                         : left.second(word) || right.second(word);
                    }};
        }
        const std::array<std::pair<QString, std::string Word::*>, 5> attributes{{{"word", &Word::form},
                                                                                 {"word", &Word::form},
                                                                                 {"lc", &Word::form},
                                                                                 {"lemma", &Word::lemma},
                                                                                 {"pos", &Word::upos}}};
        const auto &[name, layer] = attributes[m_random() % attributes.size()];
        const QString value = toQString(anyWord().*layer);
        const QStringList choices{value,
                                  value,
                                  value + ".*",
                                  ".*" + value,
                                  value + "a?",
                                  value + "b{0,2}",
                                  value + '|' + toQString(anyWord().*layer),
                                  value + "|c.+",
                                  "absent"};
        const QString &expression = choices[m_random() % choices.size()];
        const bool hasFlag = oneIn(5);
        const bool isNegated = oneIn(8);
        const WordTest test = matching(layer, expression, hasFlag || name == "lc");
        return {name + (isNegated ? "!=\"" : "=\"") + expression + (hasFlag ? "\"%c" : "\""),
                [=](const Word &word) { return test(word) != isNegated; }};
    }

    static ScanQuery followedBy(const ScanQuery &first, const ScanQuery &second)
    {
        return {first.text + ' ' + second.text,
                [=](std::size_t text, TokenPlaces starts) {
                    const TokenPlaces middles = first.ends(text, starts);
                    return middles == 0 ? 0 : second.ends(text, middles);
                },
                first.hasGap || second.hasGap};
    }

    ScanQuery repeated(const ScanQuery &part, int least)
    {
        const bool isOpen = oneIn(3);
        const int most = isOpen ? 64 : least + 1 + int(m_random() % 3);
        return {
            QString("%1{%2,%3}").arg(part.text).arg(least).arg(isOpen ? QString() : QString::number(most)),
            [=](std::size_t text, TokenPlaces starts) {
                TokenPlaces found = 0;
                for (int count = 0; count <= most && starts != 0; ++count) {
                    found |= count >= least ? starts : 0;
                    starts = part.ends(text, starts);
                }
                return found;
            }};
    }

    /// It matches one token at least.
    ScanQuery element(int depth)
    {
        if (depth == 0 || oneIn(4)) {
            const auto [text, test] = condition(2);
            return token('[' + text + ']', test);
        }
        const ScanQuery first = element(depth - 1);
        const ScanQuery second = element(depth - 1);
        ScanQuery both = oneIn(4) ? repeated(first, 1) : followedBy(first, second);
        if (oneIn(3)) {
            both = {first.text + " | " + second.text, [=](std::size_t text, TokenPlaces starts) {
                        return first.ends(text, starts) | second.ends(text, starts);
                    }};
        }
        both.text = '(' + both.text + ')';
        return both;
    }

    const RandomCorpus &m_corpus;
    std::mt19937 &m_random;
};

} // namespace semascope::test
