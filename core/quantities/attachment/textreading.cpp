#include "textreading.h"

#include "annotationqueue.h"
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
    const DocumentSubject documentSubject(subject.toLower(), {}, true);
    const auto attach = [&](qint64 line, const std::vector<Sentence> &before, const Sentence &sentence) {
        const std::vector<Measurement> measurements = readAllMeasurements(sentence, lexicon);
        const MeasuredTree tree(sentence, measurements, lexicon);
        for (const Measurement &measurement : measurements) {
            if (measurement.exclusion != Exclusion::None)
                continue;
            FoundMeasurement found{line, std::string(sentence.textOf(measurement.first, measurement.last)),
                                   measurement, describe(tree, measurement)};
            documentSubject.complete(found.description, before, lexicon);
            take(found);
        }
    };

    AnnotationQueue queue(*Annotator::english());
    for (LineReader lines(input); const std::optional<std::string_view> line = lines.next();) {
        const std::vector<Sentence> inLine = splitIntoSentences(*line);
        for (auto sentence = inLine.begin(); sentence != inLine.end(); ++sentence) {
            progress.report(input.fraction());
            if (readMeasurements(*sentence, lexicon).empty())
                continue;
            const auto first = std::ranges::prev(sentence, DocumentSubject::Reach, inLine.begin());
            queue.add(*sentence, std::bind_front(attach, lines.lineNumber(), std::vector(first, sentence)));
        }
    }
    queue.flush();
}

} // namespace semascope::quantities
