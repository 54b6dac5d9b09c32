#include "discourse.h"

#include "annotator.h"
#include "kwic.h"
#include "parsedsentence.h"
#include "progress.h"
#include "sentencesplitter.h"
#include "translate.h"
#include "unicode.h"

namespace semascope::presupposition {

Discourse Discourse::upTo(Corpus &corpus, Position position)
{
    requireIntact(position < corpus.size());
    const TextSpan span = sentencesAround(corpus, {corpus.id(), position, position + 1}, Reach);
    Discourse discourse{.corpus = corpus.id()};
    for (Position start = span.begin; start < span.end;
         start += Position(discourse.sentences.back().words.size())) {
        if (start > span.begin) {
            const std::string_view space = corpus.stringAt(Layer::Space, start - 1);
            discourse.text += space.find('\n') == std::string_view::npos ? toQString(space) : "\n";
        }
        discourse.positions.push_back(start);
        discourse.offsets.push_back(int(discourse.text.size()));
        discourse.sentences.push_back(corpus.sentenceAt(start));
        discourse.text += toQString(discourse.sentences.back().text);
    }
    completeAnnotation(corpus, discourse.sentences);
    return discourse;
}

Discourse Discourse::typed(const QString &text, Progress &progress)
{
    constexpr std::size_t SentencesBetweenReports = 64;
    if (text.size() > MaxTypedLength)
        throw Failure(
            Tr::tr("A text that is tried here holds at most %L1 characters. Add a longer one as a corpus.")
                .arg(MaxTypedLength));
    Discourse discourse{text, splitIntoSentences(text.toStdString())};
    qsizetype from = 0;
    for (const Sentence &sentence : discourse.sentences) {
        const QString written = toQString(sentence.text);
        from = std::max(from, text.indexOf(written, from));
        discourse.offsets.push_back(int(from));
        from += written.size();
    }
    for (std::span<Sentence> rest(discourse.sentences); !rest.empty();) {
        progress.report(std::ssize(discourse.sentences) - std::ssize(rest), std::ssize(discourse.sentences));
        const std::size_t count = std::min(rest.size(), SentencesBetweenReports);
        Annotator::english()->annotate(rest.first(count));
        rest = rest.subspan(count);
    }
    return discourse;
}

CharacterRange Discourse::rangeOf(int sentence, WordRange words) const
{
    if (words.isEmpty())
        return {};
    const Sentence &holder = sentences[sentence];
    const auto offsetOf = [&](std::uint32_t byte) {
        return offsets[sentence] + int(toQString(std::string_view(holder.text).substr(0, byte)).size());
    };
    return {offsetOf(holder.words[words.first].begin), offsetOf(holder.words[words.last - 1].end)};
}

std::optional<WordPlace> Discourse::wordAt(int offset) const
{
    const auto after = std::ranges::upper_bound(offsets, offset);
    for (int sentence = std::max(0, int(after - offsets.begin()) - 1); sentence < std::ssize(sentences);
         ++sentence) {
        for (int word = 0; word < std::ssize(sentences[sentence].words); ++word) {
            if (rangeOf({sentence, word}).end > offset)
                return WordPlace{sentence, word};
        }
    }
    return std::nullopt;
}

std::optional<WordPlace> Discourse::findLast(const QString &form) const
{
    const std::string key = foldedKey(form.toStdString());
    for (int sentence = int(sentences.size()); sentence-- > 0;) {
        for (int index = int(sentences[sentence].words.size()); index-- > 0;) {
            if (foldedKey(word({sentence, index}).form) == key)
                return WordPlace{sentence, index};
        }
    }
    return std::nullopt;
}

std::optional<WordPlace> Discourse::placeOf(Position position) const
{
    const int sentence = int(std::ranges::upper_bound(positions, position) - positions.begin()) - 1;
    if (sentence < 0 || position - positions[sentence] >= sentences[sentence].words.size())
        return std::nullopt;
    return WordPlace{sentence, int(position - positions[sentence])};
}

TextSpan Discourse::spanOf(int sentence, WordRange words) const
{
    return {corpus, positions[sentence] + Position(words.first), positions[sentence] + Position(words.last)};
}

} // namespace semascope::presupposition
