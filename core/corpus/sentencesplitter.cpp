#include "sentencesplitter.h"

#include "firstcharacter.h"
#include "oneof.h"
#include "tokenrules.h"
#include "unicode.h"

namespace semascope {
namespace {

bool isFullWidthStop(std::string_view token)
{
    return token == "。" || token == "！" || token == "？";
}

bool isStop(std::string_view token)
{
    const char first = token.front();
    return first == '.' || first == '!' || first == '?' ||
           (token.size() > 1 && (token == "…" || token == "؟" || token == "।" || isFullWidthStop(token)));
}

bool isCloser(std::string_view token)
{
    return token == "\"" || token == "'" || token == ")" || token == "]" || token == "”" || token == "’" ||
           token == "»" || token == "」";
}

bool isEmoticon(std::string_view token)
{
    return token.size() > 1 && (token.front() == ':' || token.front() == ';');
}

bool isLink(std::string_view token)
{
    return token.starts_with("http") && token.find("://") != std::string_view::npos;
}

class SentenceSplitter
{
public:
    SentenceSplitter(std::string_view text, std::span<const TokenSpan> tokens)
        : m_text(text), m_tokens(tokens)
    {
    }

    std::vector<std::uint32_t> run()
    {
        std::vector<std::uint32_t> ends;
        for (std::uint32_t next = 1; next < m_tokens.size(); ++next) {
            if (isStop(token(next - 1)))
                m_stop = next - 1;
            else if (m_stop && !trailsStop(next - 1))
                m_stop.reset();
            if (endsBefore(next)) {
                ends.push_back(m_start = next);
                m_stop.reset();
            }
        }
        if (!m_tokens.empty())
            ends.push_back(std::uint32_t(m_tokens.size()));
        return ends;
    }

private:
    std::string_view token(std::uint32_t index) const
    {
        return index < m_tokens.size() ? m_tokens[index].in(m_text) : std::string_view();
    }

    std::string_view gapBefore(std::uint32_t index) const
    {
        return m_text.substr(m_tokens[index - 1].end, m_tokens[index].begin - m_tokens[index - 1].end);
    }

    /// Closing marks, an emoticon and a footnote such as "[12]" stay with the stop before them.
    bool trailsStop(std::uint32_t index) const
    {
        const auto opensFootnote = [&](std::uint32_t at) {
            return token(at) == "[" && gapBefore(at).empty() && token(at + 2) == "]";
        };
        return isCloser(token(index)) || isEmoticon(token(index)) || opensFootnote(index) ||
               opensFootnote(index - 1);
    }

    bool endsBefore(std::uint32_t next) const
    {
        const std::string_view gap = gapBefore(next);
        if ((gap != " " && gap.find('\n') != std::string_view::npos) || next - m_start == Sentence::MaxWords)
            return true;
        if (gap.empty())
            return m_stop && isFullWidthStop(token(*m_stop)) && !isCloser(token(next));
        if (m_stop)
            return stopEndsBefore(next);

        const std::string_view last = token(next - 1);
        if (last.back() == '.')
            return !isOneOf(last, {"e.g.", "i.e.", "cf.", "viz.", "v.", "vs."}) &&
                   tokenrules::isSentenceOpener(token(next)) && token(next + 1) != ".";
        return (isLink(last) || isEmoticon(last)) &&
               (isLink(token(next)) || firstCharacter(token(next)).isUpper());
    }

    bool stopEndsBefore(std::uint32_t next) const
    {
        const std::string_view stop = token(*m_stop);
        const QChar initial = firstCharacter(token(next));
        const bool isListNumber = stop == "." && *m_stop == m_start + 1 && token(m_start).size() <= 2 &&
                                  firstCharacter(token(m_start)).isDigit();
        if (isListNumber || *m_stop == m_start || QStringView(u",;:.!?)").contains(initial))
            return false;
        const bool isQuoted = next > *m_stop + 1;
        if (isQuoted && stop != "." && tokenrules::isSpeechVerb(token(next + 1)))
            return false;
        if (stop.starts_with("..") || stop == "…")
            return initial.isUpper() && token(next) != "I";
        if (!initial.isLower() || isLink(token(next)))
            return true;

        // Without a capital it takes a writer who uses none, or a word too long to be an abbreviation.
        constexpr std::size_t LongestAbbreviation = 4;
        return !isQuoted && (firstCharacter(token(m_start)).isLower() || token(next) == "i" ||
                             (stop == "." && token(*m_stop - 1).size() > LongestAbbreviation));
    }

    std::string_view m_text;
    std::span<const TokenSpan> m_tokens;
    std::uint32_t m_start = 0;
    /// The last stop, as long as only what trails it has come since.
    std::optional<std::uint32_t> m_stop;
};

} // namespace

[[gnu::flatten]] std::vector<std::uint32_t> findSentenceEnds(std::string_view text,
                                                             std::span<const TokenSpan> tokens)
{
    return SentenceSplitter(text, tokens).run();
}

std::vector<Sentence> splitIntoSentences(std::string_view text)
{
    const std::vector<TokenSpan> tokens = tokenise(text);
    std::vector<Sentence> sentences;
    std::uint32_t first = 0;
    for (const std::uint32_t last : findSentenceEnds(text, tokens)) {
        const std::uint32_t origin = tokens[first].begin;
        Sentence &sentence = sentences.emplace_back();
        sentence.text = text.substr(origin, tokens[last - 1].end - origin);
        for (; first < last; ++first)
            sentence.words.push_back({std::string(tokens[first].in(text)), tokens[first].begin - origin,
                                      tokens[first].end - origin});
    }
    return sentences;
}

} // namespace semascope
