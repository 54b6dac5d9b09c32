#include "annotatedlines.h"

#include "annotationqueue.h"
#include "conllu.h"
#include "linereader.h"
#include "sentencesplitter.h"
#include "translate.h"
#include "treebank.h"

namespace semascope {

void forEachParsedSentence(Input &input, const Annotator &annotator, Progress &progress,
                           const std::function<void(qint64 line, const Sentence &)> &visit,
                           const std::function<bool(const Sentence &)> &isWanted)
{
    AnnotationQueue queue(annotator);
    for (LineReader lines(input); const std::optional<std::string_view> line = lines.next();) {
        for (Sentence &sentence : splitIntoSentences(*line)) {
            progress.report(input.fraction());
            if (!isWanted || isWanted(sentence))
                queue.add(std::move(sentence), std::bind_front(std::cref(visit), lines.lineNumber()));
        }
    }
    queue.flush();
}

void annotateAsConllu(Input &input, const Annotator &annotator, Progress &progress,
                      const std::function<void(std::string_view)> &write)
{
    constexpr std::size_t HeadBytes = 1 << 16;
    progress.beginStage(Tr::tr("Annotating"));
    qint64 count = 0;
    AnnotationQueue queue(annotator);
    const auto add = [&](std::vector<Sentence> sentences) {
        for (Sentence &sentence : sentences) {
            progress.report(input.fraction());
            if (++count; sentence.id.empty())
                sentence.id = std::to_string(count);
            queue.add(std::move(sentence), [&write](const Sentence &parsed) { write(toConllu(parsed)); });
        }
    };

    if (input.suffix() == "conllu" || looksLikeConllu(input.peek(HeadBytes))) {
        for (ConlluReader reader(input); const std::optional<ConlluSentence> read = reader.next();)
            add(syntax::bareParts(read->sentence));
    } else {
        for (LineReader lines(input); const std::optional<std::string_view> line = lines.next();)
            add(splitIntoSentences(*line));
    }
    queue.flush();
}

} // namespace semascope
