#include "firstcharacter.h"
#include "formats.h"
#include "linereader.h"
#include "tokencollector.h"
#include "translate.h"
#include "unicode.h"

namespace semascope {
namespace {

/// Where the tag begins in "word_TAG". The word may hold the separator too.
std::optional<std::size_t> findTagSeparator(std::string_view token, char separator)
{
    constexpr std::size_t LongestTag = 16;
    const std::size_t at = token.rfind(separator);
    const bool isTagged =
        at != std::string_view::npos && at > 0 && at + 1 < token.size() && token.size() - at <= LongestTag;
    return isTagged ? std::optional(at) : std::nullopt;
}

/// The separator that nearly all tokens hold, if any does.
std::optional<char> findSeparatorInUse(std::string_view head)
{
    const std::vector<std::string_view> lines = split(head, '\n');
    for (const char separator : {'_', '/'}) {
        std::size_t tokens = 0;
        std::size_t tagged = 0;
        std::size_t longestLine = 0;
        for (const std::string_view line : lines) {
            const std::vector<std::string_view> words = splitAtBlanks(trimmed(line));
            longestLine = std::max(longestLine, words.size());
            tokens += words.size();
            tagged += std::size_t(std::ranges::count_if(words, [separator](std::string_view word) {
                return findTagSeparator(word, separator).has_value();
            }));
        }
        // Two to a line may as well be pairs of terms.
        if (longestLine > 2 && tagged * 10 >= tokens * 9)
            return separator;
    }
    return std::nullopt;
}

void readWordTagText(Input &input, ReadContext &context)
{
    LineReader lines(input);
    const char separator = findSeparatorInUse(input.peek(SampleSize)).value_or('_');
    TokenCollector collector(input, context);
    bool afterFullStop = true;
    while (const std::optional<std::string_view> line = lines.next()) {
        const std::vector<std::string_view> tokens = splitAtBlanks(*line);
        if (tokens.empty()) {
            collector.endSentence();
            collector.endParagraph();
            afterFullStop = true;
        }
        for (std::size_t index = 0; index < tokens.size(); ++index) {
            const std::optional<std::size_t> at = findTagSeparator(tokens[index], separator);
            Word word{.form = std::string(tokens[index].substr(0, at.value_or(std::string_view::npos)))};
            if (at)
                setTag(word, tokens[index].substr(*at + 1));

            // A line is a sentence, unless it plainly continues one or holds several.
            const QChar initial = firstCharacter(word.form);
            if (index == 0 ? afterFullStop || !initial.isLower() : afterFullStop && initial.isUpper())
                collector.beginSentence();
            afterFullStop = word.form == "." || word.form == "?" || word.form == "!";
            collector.addWord(std::move(word));
        }
    }
    collector.endDocument();
}

Confidence recogniseWordTagText(const FileSample &sample)
{
    return findSeparatorInUse(sample.head) ? Confidence::Likely : Confidence::No;
}

} // namespace

CorpusFormat wordTagFormat()
{
    return {"tagged", Tr::tr("word_TAG text"), recogniseWordTagText, readWordTagText};
}

} // namespace semascope
