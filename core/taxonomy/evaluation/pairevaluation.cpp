#include "taxonomyevaluation.h"

#include "pairtable.h"
#include "statistics.h"
#include "tablereader.h"
#include "translate.h"
#include "unicode.h"

#include <QDir>

#include <algorithm>
#include <map>
#include <random>

namespace semascope::taxonomy {
namespace {

constexpr double Unscored = std::numeric_limits<double>::lowest();

struct ScoredPair
{
    /// 1 or 0, -1 for a reversed pair, or people's rating.
    double truth = 0;
    std::string fold;
    bool isKnown = false;
    double forward = 0;
    double backward = 0;
};

using ScoredPairs = std::vector<ScoredPair>;

class PairBenchmark
{
public:
    PairBenchmark(const ModelSet &models, Model model, const QString &path) : m_models(models), m_model(model)
    {
        SkippedRows skipped;
        if (const QString lemmas = QFileInfo(path).dir().filePath("lemmas.tsv"); QFileInfo::exists(lemmas)) {
            Input input(lemmas);
            input.decodeText();
            std::vector<WordPair> rows = readPairs(input, skipped);
            std::erase(rows, WordPair{"word", "lemma"});
            for (const WordPair &pair : rows)
                m_lemmas.emplace(normalisedTerm(std::string_view(pair.first)),
                                 normalisedTerm(std::string_view(pair.second)));
        }
        Input input(path);
        input.decodeText();
        TableReader table(input, skipped);
        const TableReader::Row header = table.next().value_or(TableReader::Row());
        const auto first = findColumn(header, {"word1", "hyponym"});
        const auto second = findColumn(header, {"word2", "hypernym"});
        const auto truth = findColumn(header, {"score", "label"});
        const auto fold = findColumn(header, {"fold"});
        const auto partOfSpeech = findColumn(header, {"pos"});
        if (!first || !second || !truth)
            throw table.failure(Tr::tr("A benchmark needs the columns word1, word2, and label or score."));
        isGraded = findColumn(header, {"score"}).has_value();

        while (std::optional<TableReader::Row> row = table.next()) {
            row->resize(std::max(row->size(), header.size()));
            if (partOfSpeech && toLower((*row)[*partOfSpeech]) != "n")
                continue;
            ScoredPair pair = score(normalisedTerm(std::string_view((*row)[*first])),
                                    normalisedTerm(std::string_view((*row)[*second])));
            pair.truth = truthOf((*row)[*truth], table);
            pair.fold = fold ? toLower((*row)[*fold]) : "";
            pairs.push_back(std::move(pair));
        }
    }

    ScoredPairs pairs;
    bool isGraded = false;

private:
    static double truthOf(const std::string &cell, const TableReader &table)
    {
        const std::string lower = toLower(cell);
        if (lower == "true" || lower == "false")
            return lower == "true" ? 1 : 0;
        if (const std::optional<double> number = table.number(cell))
            return *number;
        throw table.failure(Tr::tr("“%1” is neither True, False nor a number.").arg(toQString(cell)));
    }

    std::string lemmaOf(const std::string &word) const
    {
        const auto found = m_lemmas.find(word);
        const bool isUsable = found != m_lemmas.end() &&
                              (m_model != Model::Blend || m_models.graph->find(found->second) != NoTerm);
        return isUsable ? found->second : word;
    }

    ScoredPair score(const std::string &first, const std::string &second) const
    {
        const std::optional<double> forward = m_models.score(m_model, lemmaOf(first), lemmaOf(second));
        const std::optional<double> backward = m_models.score(m_model, lemmaOf(second), lemmaOf(first));
        if (m_model < Model::Count)
            return {.isKnown = forward.has_value(),
                    .forward = forward.value_or(Unscored),
                    .backward = backward.value_or(Unscored)};
        // The protocol asks whether the words are known before it lemmatises them.
        return {.isKnown = m_models.score(m_model, first, second).has_value(),
                .forward = forward.value_or(0),
                .backward = backward.value_or(0)};
    }

    const ModelSet &m_models;
    Model m_model;
    std::map<std::string, std::string> m_lemmas;
};

ScoredPairs where(ScoredPairs pairs, const std::function<bool(const ScoredPair &)> &isWanted)
{
    std::erase_if(pairs, std::not_fn(isWanted));
    return pairs;
}

std::vector<double> knownScores(const ScoredPairs &pairs, std::string_view fold)
{
    std::vector<double> scores;
    for (const ScoredPair &pair : pairs) {
        if (pair.isKnown && pair.fold == fold)
            scores.push_back(pair.forward);
    }
    return scores;
}

/// Average precision, or for ratings Spearman's rho.
double rankingQuality(const ScoredPairs &pairs, bool isGraded, double unknownScore)
{
    std::vector<double> scores;
    std::vector<double> truths;
    for (const ScoredPair &pair : pairs) {
        scores.push_back(pair.isKnown ? pair.forward : unknownScore);
        truths.push_back(pair.truth);
    }
    return isGraded ? spearman(scores, truths) : averagePrecision(scores, {truths.begin(), truths.end()});
}

double directionAccuracy(const ScoredPairs &pairs)
{
    return double(std::ranges::count_if(
               pairs, [](const ScoredPair &pair) { return pair.forward > pair.backward; })) /
           double(std::max<std::size_t>(pairs.size(), 1));
}

/// The mean accuracy of thresholds that are each fitted to a random fiftieth of the pairs.
double thresholdAccuracy(const ScoredPairs &pairs, bool hasTwoDirections)
{
    constexpr int Trials = 1000;
    constexpr double FittingShare = 0.02;
    // NOLINTNEXTLINE(cert-msc32-c,cert-msc51-cpp): the protocol fixes the seed, and draws as NumPy does
    std::mt19937 random(42);
    const auto draw = [&random] {
        const auto high = double(random() >> 5);
        return (high * 0x1p26 + double(random() >> 6)) * 0x1p-53;
    };
    const auto strength = [&](const ScoredPair &pair) {
        return hasTwoDirections ? std::max(pair.forward, pair.backward) : pair.forward;
    };

    double sum = 0;
    for (int trial = 0; trial < Trials; ++trial) {
        std::vector<const ScoredPair *> fitting;
        std::vector<const ScoredPair *> rest;
        for (const ScoredPair &pair : pairs)
            (draw() < FittingShare ? fitting : rest).push_back(&pair);
        // The most right, and in a tie the lowest threshold.
        std::pair<qint64, double> best{-1, 0};
        for (const ScoredPair *candidate : fitting) {
            const auto right = std::ranges::count_if(fitting, [&](const ScoredPair *pair) {
                return (strength(*pair) >= strength(*candidate)) == (pair->truth != 0);
            });
            best = std::max(best, {right, -strength(*candidate)});
        }
        const auto right = std::ranges::count_if(rest, [&](const ScoredPair *pair) {
            const int direction = hasTwoDirections && pair->forward < pair->backward ? -1 : 1;
            return pair->truth == (strength(*pair) >= -best.second ? direction : 0);
        });
        sum += double(right) / double(std::max<std::size_t>(rest.size(), 1));
    }
    return sum / Trials;
}

} // namespace

EvaluationFigures evaluatePairs(const ModelSet &models, Model model, const QString &path, const QString &fold)
{
    const PairBenchmark benchmark(models, model, path);
    const QString name = fileStem(path).toLower();
    EvaluationFigures figures;
    const auto add = [&](const QString &measure, const ScoredPairs &pairs, double value) {
        const auto known = std::ranges::count_if(pairs, &ScoredPair::isKnown);
        if (!pairs.empty())
            figures << EvaluationFigure{name, measure, value, std::ssize(pairs),
                                        double(known) / double(pairs.size())};
    };
    // The baselines are measured as in their paper. The embeddings answer for every pair, with those that
    // they cannot score ranked last.
    const bool isBaseline = model >= Model::Count;
    const ScoredPairs &all = benchmark.pairs;
    const ScoredPairs answered = isBaseline ? where(all, &ScoredPair::isKnown) : all;
    const ScoredPairs inFold = where(all, [wanted = fold.toStdString()](const auto &pair) {
        return pair.fold == wanted || pair.fold.empty();
    });

    if (benchmark.isGraded) {
        add("spearman", inFold,
            rankingQuality(inFold, true, isBaseline ? median(knownScores(all, "train")) : Unscored));
    } else if (std::ranges::count(all, -1, &ScoredPair::truth) > 0) {
        // It has no folds, so showing it beside validation figures would show test figures.
        if (fold == "test")
            add("accuracy", answered, thresholdAccuracy(answered, true));
    } else {
        const std::vector<double> validation = knownScores(all, "val");
        add("average_precision", inFold,
            rankingQuality(inFold, false,
                           isBaseline && !validation.empty() ? std::ranges::min(validation) : Unscored));
        if (name == "bless") {
            const ScoredPairs positives =
                where(inFold, [](const ScoredPair &pair) { return pair.truth > 0; });
            const ScoredPairs known = where(positives, &ScoredPair::isKnown);
            add("direction", positives, directionAccuracy(positives));
            add("direction_known", known, directionAccuracy(known));
        }
        if (name == "wbless" && fold == "test")
            add("direction", answered, thresholdAccuracy(answered, false));
    }
    if (all.empty())
        throw Failure::inFile(path, Tr::tr("The file holds no pairs."));
    return figures;
}

} // namespace semascope::taxonomy
