#include "fluencytables.h"

#include "linereader.h"
#include "sentencesplitter.h"
#include "unicode.h"

#include <numbers>

namespace semascope::fluency {
namespace {

template <typename Visit>
void visitLines(Input &input, Progress &progress, Visit visit)
{
    input.decodeText();
    LineReader lines(input);
    while (const std::optional<std::string_view> line = lines.next()) {
        progress.report(input.fraction());
        if (const std::vector<Sentence> sentences = splitIntoSentences(*line); !sentences.empty())
            visit(lines.lineNumber(), sentences);
    }
}

} // namespace

Table roundsTable(const Refinement &refinement)
{
    Table table{{"round", "samples_called_false", "real_called_false", "rejection", "gain", "main_cue"}, {}};
    for (std::size_t cue = 0; cue < CueCount; ++cue)
        table.columns << nameOf(Cue(cue)).replace(' ', '_');
    for (const Round &round : refinement.rounds) {
        QVariantList row{table.rows.size() + 1,     round.samplesCalledFalse, round.realCalledFalse,
                         round.penalty().rejection, round.penalty().gain,     nameOf(round.mainCue())};
        std::ranges::copy(round.cueShares, std::back_inserter(row));
        table.rows << row;
    }
    return table;
}

Table perplexityTable(const Perplexity &perplexity, const Refinement &refinement)
{
    const auto figure = [&perplexity](double value) { return perplexity.tokens > 0 ? value : QVariant(); };
    return {{"passages", "sentences", "tokens", "unknown", "base_perplexity", "perplexity", "reduction",
             "low", "high", "rounds", "z", "z_error"},
            {{perplexity.passages, perplexity.sentences, perplexity.tokens, perplexity.unknownTokens,
              figure(perplexity.base), figure(perplexity.refined), figure(perplexity.reduction()),
              figure(perplexity.low), figure(perplexity.high), qint64(refinement.rounds.size()), refinement.z,
              refinement.z * refinement.zError}}};
}

void writeSentences(Workspace &workspace, const Screening &screening, std::span<const std::uint32_t> wordings,
                    TableSink &sink, Progress &progress)
{
    Corpora corpora(workspace);
    sink.begin({"bits_per_token", "copies", "sort", "left_out", "document", "text"});
    for (std::size_t index = 0; index < wordings.size(); ++index) {
        progress.report(qint64(index), std::ssize(wordings));
        const std::uint32_t wording = wordings[index];
        const auto &[span, bits, copies] = screening.ranking().wordings[wording];
        Corpus &corpus = corpora[span.corpus];
        sink.addRow({double(bits), qint64(copies), nameOf(screening.sort(wording)),
                     screening.isLeftOut(wording), corpus.document(corpus.documentAt(span.begin)).title,
                     toQString(corpus.text(span.begin, span.end))});
    }
}

void writeLineScores(const RefinedModel &model, Input &input, TableSink &sink, Progress &progress)
{
    sink.begin({"line", "log_probability", "base_log_probability", "tokens", "bits_per_token"});
    visitLines(input, progress, [&](qint64 line, const std::vector<Sentence> &sentences) {
        double refined = 0;
        double base = 0;
        qint64 tokens = 0;
        for (const Sentence &sentence : sentences) {
            progress.throwIfCancelled();
            const RefinedModel::Score score = model.score(sentence);
            refined += score.logProbability;
            base += score.baseLogProbability;
            tokens += std::ssize(score.surprisals);
        }
        sink.addRow({line, refined, base, tokens, -refined / std::numbers::ln2 / double(tokens)});
    });
}

void writeTokenScores(const BaseModel &model, Input &input, TableSink &sink, Progress &progress)
{
    sink.begin({"line", "token", "bits", "known"});
    visitLines(input, progress, [&](qint64 line, const std::vector<Sentence> &sentences) {
        for (const Sentence &sentence : sentences) {
            progress.throwIfCancelled();
            const std::vector<BaseModel::Token> tokens = model.tokens(sentence);
            const std::vector<float> bits = model.surprisals(tokens, BaseModel::OwnText::Remember);
            for (std::size_t at = 0; at < tokens.size(); ++at) {
                sink.addRow({line,
                             at < sentence.words.size() ? toQString(sentence.words[at].form) : QVariant(),
                             double(bits[at]), tokens[at].symbol != Unknown});
            }
        }
    });
}

} // namespace semascope::fluency
