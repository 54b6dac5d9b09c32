#include "annotatedlines.h"

#include "linereader.h"
#include "sentencesplitter.h"

namespace semascope {

void forEachParsedSentence(Input &input, const Annotator &annotator, Progress &progress,
                           const std::function<void(qint64 line, const Sentence &)> &visit,
                           const std::function<bool(const Sentence &)> &isWanted)
{
    constexpr std::size_t BatchSize = 1000;
    std::vector<Sentence> batch;
    std::vector<qint64> lineNumbers;
    const auto finishBatch = [&] {
        progress.report(input.fraction());
        annotator.annotate(batch);
        for (std::size_t index = 0; index < batch.size(); ++index)
            visit(lineNumbers[index], batch[index]);
        batch.clear();
        lineNumbers.clear();
    };

    for (LineReader lines(input); const std::optional<std::string_view> line = lines.next();) {
        for (Sentence &sentence : splitIntoSentences(*line)) {
            if (isWanted && !isWanted(sentence))
                continue;
            batch.push_back(std::move(sentence));
            lineNumbers.push_back(lines.lineNumber());
            if (batch.size() == BatchSize)
                finishBatch();
        }
    }
    finishBatch();
}

} // namespace semascope
