#include "textreading.h"

#include "annotator.h"
#include "attacher.h"
#include "documentsubject.h"
#include "linereader.h"
#include "measurementreader.h"
#include "progress.h"
#include "sentencesplitter.h"

namespace semascope::quantities {

void readMeasurementsInText(Input &input, const QuantityLexicon &lexicon, const QString &subject,
                            Progress &progress, const std::function<void(const FoundMeasurement &)> &take)
{
    constexpr std::size_t SentencesPerBatch = 1000;
    const DocumentSubject documentSubject(subject.toLower(), {}, true);
    std::vector<Sentence> sentences;
    // For each of those, its line and the sentences before it there.
    std::vector<std::pair<qint64, std::vector<Sentence>>> contexts;
    const auto finishBatch = [&] {
        Annotator::english()->annotate(sentences);
        for (std::size_t index = 0; index < sentences.size(); ++index) {
            const std::vector<Measurement> measurements = readAllMeasurements(sentences[index], lexicon);
            const MeasuredTree tree(sentences[index], measurements, lexicon);
            for (const Measurement &measurement : measurements) {
                if (measurement.exclusion != Exclusion::None)
                    continue;
                FoundMeasurement found{
                    contexts[index].first,
                    std::string(sentences[index].textOf(measurement.first, measurement.last)), measurement,
                    describe(tree, measurement)};
                documentSubject.complete(found.description, contexts[index].second, lexicon);
                take(found);
            }
        }
        sentences.clear();
        contexts.clear();
    };

    input.decodeText();
    LineReader reader(input);
    while (const auto line = reader.next()) {
        const std::vector<Sentence> inLine = splitIntoSentences(*line);
        for (auto sentence = inLine.begin(); sentence != inLine.end(); ++sentence) {
            progress.report(input.fraction());
            if (readMeasurements(*sentence, lexicon).empty())
                continue;
            sentences.push_back(*sentence);
            contexts.emplace_back(
                reader.lineNumber(),
                std::vector(std::ranges::prev(sentence, DocumentSubject::Reach, inLine.begin()), sentence));
            if (sentences.size() == SentencesPerBatch)
                finishBatch();
        }
    }
    finishBatch();
}

} // namespace semascope::quantities
