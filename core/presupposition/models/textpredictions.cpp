#include "textpredictions.h"

#include "annotatedlines.h"
#include "tablecells.h"
#include "triggertraining.h"
#include "unicode.h"

namespace semascope::presupposition {
namespace {

/// Predicts a line at a time, and keeps enough of the text before it as context.
class LinePredictor
{
public:
    LinePredictor(const TriggerModel &model, const TriggerFinder &finder,
                  const TextPredictionOptions &options, TableSink &sink, Progress &progress)
        : m_model(model), m_finder(finder), m_options(options), m_sink(sink), m_progress(progress)
    {
    }

    void add(qint64 line, const Sentence &sentence)
    {
        if (line != m_line)
            finishLine();
        else if (m_sentences.size() - m_firstNew >= MostSentencesHeld)
            predictHeld();
        m_line = line;
        m_sentences.push_back(sentence);
    }

    void finishLine()
    {
        predictHeld();
        if (m_bestProbability >= 0)
            m_sink.addRow(m_bestRow);
        m_bestProbability = -1;
        if (m_options.separatesLines) {
            m_sentences.clear();
            m_firstNew = 0;
        }
    }

private:
    /// A whole book may be one line.
    static constexpr std::size_t MostSentencesHeld = 500;

    void predictHeld()
    {
        const auto rounded = [](float probability) {
            return QString::number(probability, 'g', 4).toDouble();
        };
        for (const Suggestion &found :
             suggestTriggers(m_model, m_sentences, m_finder, *Annotator::english(), m_progress, m_firstNew)) {
            const float probability = found.prediction.probability;
            if (probability < m_options.leastProbability || probability <= m_bestProbability)
                continue;
            const QVariantList row{m_line,
                                   toQString(m_sentences[found.sentence].words[found.governor].form),
                                   m_model.triggers()[qsizetype(found.prediction.likeliestTrigger())],
                                   rounded(probability),
                                   rounded(found.balanced),
                                   textCell(found.written)};
            if (m_options.isBestOnly) {
                m_bestRow = row;
                m_bestProbability = probability;
            } else {
                m_sink.addRow(row);
            }
        }
        // A sentence has a word at least, so this many give a whole context.
        if (m_sentences.size() > ContextTokens)
            m_sentences.erase(m_sentences.begin(), m_sentences.end() - ContextTokens);
        m_firstNew = m_sentences.size();
    }

    const TriggerModel &m_model;
    const TriggerFinder &m_finder;
    const TextPredictionOptions &m_options;
    TableSink &m_sink;
    Progress &m_progress;
    std::vector<Sentence> m_sentences;
    std::size_t m_firstNew = 0;
    qint64 m_line = 0;
    QVariantList m_bestRow;
    float m_bestProbability = -1;
};

} // namespace

void writeSuggestions(Input &input, const TriggerModel &model, const TriggerFinder &finder,
                      const TextPredictionOptions &options, TableSink &sink, Progress &progress)
{
    sink.begin({"line", "governor", "trigger", "probability", "balanced", "written"});
    LinePredictor predictor(model, finder, options, sink, progress);
    forEachParsedSentence(
        input, *Annotator::english(), progress,
        [&predictor](qint64 line, const Sentence &sentence) { predictor.add(line, sentence); });
    predictor.finishLine();
}

QString preferredModel(Workspace &workspace)
{
    QString name = ShippedModelName;
    for (const Resource &model : workspace.resources(TriggerModelKind)) {
        const TrainingRecord record = TrainingRecord::of(model);
        if (record.isFinished && record.request.kind == ModelKind::Default && record.request.task.isEmpty())
            name = model.name;
    }
    return name;
}

} // namespace semascope::presupposition
