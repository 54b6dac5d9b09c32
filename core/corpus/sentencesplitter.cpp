#include "sentencesplitter.h"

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

bool canOpenSentence(std::string_view token)
{
    const QChar first = toQString(token.substr(0, 4)).front();
    return !first.isLower() && !QStringView(u",;:.!?)").contains(first);
}

} // namespace

std::vector<std::uint32_t> findSentenceEnds(std::string_view text, std::span<const TokenSpan> tokens)
{
    std::vector<std::uint32_t> ends;
    std::string_view stop;
    std::uint32_t start = 0;
    for (std::uint32_t next = 1; next < tokens.size(); ++next) {
        const std::string_view token = tokens[next - 1].in(text);
        if (isStop(token))
            stop = token;
        else if (!stop.empty() && !isCloser(token))
            stop = {};

        const std::string_view gap =
            text.substr(tokens[next - 1].end, tokens[next].begin - tokens[next - 1].end);
        bool isEnd =
            (gap != " " && gap.find('\n') != std::string_view::npos) || next - start == Sentence::MaxWords;
        if (!isEnd && !stop.empty()) {
            const std::string_view following = tokens[next].in(text);
            isEnd = gap.empty() ? isFullWidthStop(stop) && !isCloser(following) : canOpenSentence(following);
        }
        if (isEnd) {
            ends.push_back(start = next);
            stop = {};
        }
    }
    if (!tokens.empty())
        ends.push_back(std::uint32_t(tokens.size()));
    return ends;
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
