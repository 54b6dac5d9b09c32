#include "hearstmatcher.h"

#include "annotatedlines.h"

#include <algorithm>

namespace semascope::taxonomy {
namespace {

class SentenceMatcher
{
public:
    SentenceMatcher(const Sentence &sentence, const PatternSet &patterns)
        : m_words(sentence.words), m_phrases(sentence, patterns)
    {
    }

    void tryAt(const Pattern &pattern, int at)
    {
        // A term at the start is read backwards from the words that follow it, once those have matched.
        const std::span parts(pattern.parts);
        const bool startsWithTerm = parts.front().isTerm();
        if (!matchForwards(parts.subspan(startsWithTerm ? 1 : 0), at))
            return;
        if (startsWithTerm)
            readBackwards(parts.front().type, at);
        if (!m_hypernym || m_phrases.isVague(*m_hypernym))
            return;
        for (const TermPhrase &hyponym : m_hyponyms) {
            if (!m_phrases.isVague(hyponym))
                addPairs(pattern, hyponym, *m_hypernym);
        }
    }

    std::vector<HearstMatch> takeMatches() { return std::move(m_matches); }

private:
    using Type = PatternPart::Type;

    static std::vector<TermPhrase> listOf(const std::optional<TermPhrase> &phrase)
    {
        return phrase ? std::vector{*phrase} : std::vector<TermPhrase>();
    }

    bool matchForwards(std::span<const PatternPart> parts, int at)
    {
        if (parts.empty())
            return true;
        const PatternPart &part = parts.front();
        const std::span rest = parts.subspan(1);
        if (part.type == Type::Hypernym) {
            m_hypernym = m_phrases.classStartingAt(at);
            return m_hypernym && matchForwards(rest, m_hypernym->end);
        }
        if (part.isTerm()) {
            m_hyponyms = part.type == Type::HyponymList ? m_phrases.listStartingAt(at)
                                                        : listOf(m_phrases.startingAt(at));
            return !m_hyponyms.empty() && matchForwards(rest, m_hyponyms.back().end);
        }
        const auto text = part.type == Type::Tag ? &Word::upos : &Word::form;
        return (at < std::ssize(m_words) && part.words.contains(m_words[std::size_t(at)].*text) &&
                matchForwards(rest, at + 1)) ||
               (part.isOptional && matchForwards(rest, at));
    }

    void readBackwards(Type type, int end)
    {
        if (type == Type::Hypernym)
            m_hypernym = m_phrases.classEndingAt(end);
        else if (type == Type::Subject)
            m_hyponyms = m_phrases.subjectsOf(end);
        else if (type == Type::HyponymList)
            m_hyponyms = m_phrases.listEndingAt(end);
        else
            m_hyponyms = listOf(m_phrases.endingAt(end));
    }

    void addPairs(const Pattern &pattern, const TermPhrase &hyponym, const TermPhrase &hypernym)
    {
        const auto add = [&](const std::string &narrower, const std::string &broader) {
            const bool isKnown = std::ranges::any_of(m_matches, [&](const HearstMatch &match) {
                return match.hyponym == narrower && match.hypernym == broader;
            });
            if (!isKnown && narrower != broader && !narrower.empty() && !broader.empty())
                m_matches.push_back({narrower, broader, pattern.name, hyponym, hypernym});
        };
        const std::string whole = m_phrases.wholeTerm(hyponym);
        const std::string broadHead = m_phrases.headTerm(hypernym);
        if (whole != broadHead)
            add(whole, m_phrases.wholeTerm(hypernym));
        add(whole, broadHead);
        add(m_phrases.headTerm(hyponym), broadHead);
    }

    const std::vector<Word> &m_words;
    TermPhrases m_phrases;
    std::vector<TermPhrase> m_hyponyms;
    std::optional<TermPhrase> m_hypernym;
    std::vector<HearstMatch> m_matches;
};

} // namespace

std::vector<HearstMatch> findHypernyms(const Sentence &sentence, const PatternSet &patterns)
{
    SentenceMatcher matcher(sentence, patterns);
    for (const Pattern &pattern : patterns.patterns) {
        for (int at = 0; at < std::ssize(sentence.words); ++at)
            matcher.tryAt(pattern, at);
    }
    return matcher.takeMatches();
}

void findHypernymsInLines(Input &input, const PatternSet &patterns,
                          const std::function<void(qint64, const HearstMatch &)> &found, Progress &progress)
{
    input.decodeText();
    forEachParsedSentence(
        input, *Annotator::english(), progress,
        [&](qint64 line, const Sentence &sentence) {
            for (const HearstMatch &match : findHypernyms(sentence, patterns))
                found(line, match);
        },
        [&patterns](const Sentence &sentence) { return patterns.hasCue(sentence); });
}

} // namespace semascope::taxonomy
