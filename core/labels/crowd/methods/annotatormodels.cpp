#include "annotatormodels.h"

#include <QRandomGenerator>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace semascope::crowd {
namespace {

/// A number for each answer that one annotator can give to each true label.
class AnswerMatrix
{
public:
    AnswerMatrix(double *cells, std::size_t size) : m_cells(cells), m_size(size) {}

    std::size_t size() const { return m_size; }
    double &operator()(std::size_t answer, std::size_t truth) const
    {
        return m_cells[answer * m_size + truth];
    }

    double ofTruth(std::size_t truth) const
    {
        double sum = 0;
        for (std::size_t answer = 0; answer < m_size; ++answer)
            sum += (*this)(answer, truth);
        return sum;
    }

    double ofAnswer(std::size_t answer) const
    {
        return std::accumulate(m_cells + answer * m_size, m_cells + (answer + 1) * m_size, 0.0);
    }

private:
    double *m_cells;
    std::size_t m_size;
};

/// What tells one model from another.
struct AnnotatorModel
{
    Method method;
    /// Turns an annotator's expected counts into the probability of each answer given each truth, in place.
    std::function<void(std::uint32_t annotator, const AnswerMatrix &)> estimate;
    /// Added to each label's count for its prior; absent for a uniform prior.
    std::optional<double> priorCount;
    double tolerance = 1e-4;
    int maxIterations = MaxIterations;
};

/// Expectation-maximisation from the vote shares. One pass over the judgements gives an iteration's
/// posteriors and the counts for the next.
class ModelFit
{
public:
    /// Items with fewer than \a fewestToLearnFrom judgements are labelled, but teach nothing.
    ModelFit(const Judgements &judgements, Progress &progress, std::size_t fewestToLearnFrom = 1)
        : m_judgements(judgements), m_progress(progress), m_fewestToLearnFrom(fewestToLearnFrom),
          m_size(judgements.answerCount), m_posteriors(judgements.itemCount() * m_size),
          m_counts(judgements.annotatorCount() * m_size * m_size), m_logs(m_counts.size()),
          m_labelCounts(m_size), m_priors(m_size)
    {
        for (std::uint32_t item = 0; item < judgements.itemCount(); ++item) {
            for (const Judgement &judgement : judgements.of(item))
                posteriorOf(item)[judgement.label] += 1.0 / double(judgements.of(item).size());
            count(item);
        }
    }

    Combination run(const AnnotatorModel &model)
    {
        Combination result = emptyCombination(m_judgements, model.method);
        double change = 1;
        while (result.iterations < model.maxIterations && change >= model.tolerance) {
            maximise(model);
            const double before = result.logLikelihood;
            change = expect(result.logLikelihood);
            if (++result.iterations > 1 && hasLevelledOff(result.logLikelihood - before))
                break;
        }
        result.priors = m_priors;
        for (std::uint32_t item = 0; item < m_judgements.itemCount(); ++item) {
            if (m_judgements.of(item).empty())
                continue;
            const std::span<double> posterior = posteriorOf(item);
            const auto best = std::ranges::max_element(posterior);
            result.labels[item] = std::uint32_t(best - posterior.begin());
            result.confidence[item] = *best;
        }
        return result;
    }

private:
    /// Among very many items some posterior is always still creeping, long after the labels have settled.
    bool hasLevelledOff(double gain) const
    {
        constexpr std::size_t LargeTable = 100'000;
        constexpr double LeastGainPerJudgement = 1e-6;
        const std::size_t size = m_judgements.list.size();
        return size > LargeTable && std::abs(gain) < LeastGainPerJudgement * double(size);
    }

    std::span<double> posteriorOf(std::uint32_t item)
    {
        return {m_posteriors.data() + item * m_size, m_size};
    }
    std::size_t rowOf(const Judgement &judgement) const
    {
        return (judgement.annotator * m_size + judgement.label) * m_size;
    }

    void count(std::uint32_t item)
    {
        if (m_judgements.of(item).size() < m_fewestToLearnFrom)
            return;
        const std::span<double> posterior = posteriorOf(item);
        for (const Judgement &judgement : m_judgements.of(item)) {
            double *row = m_counts.data() + rowOf(judgement);
            for (std::size_t truth = 0; truth < m_size; ++truth)
                row[truth] += posterior[truth];
        }
        for (std::size_t truth = 0; truth < m_size; ++truth)
            m_labelCounts[truth] += posterior[truth];
    }

    void maximise(const AnnotatorModel &model)
    {
        const std::size_t cells = m_size * m_size;
        for (std::uint32_t annotator = 0; annotator < m_judgements.annotatorCount(); ++annotator) {
            m_progress.throwIfCancelled();
            model.estimate(annotator, {m_counts.data() + annotator * cells, m_size});
            for (std::size_t cell = annotator * cells; cell < (annotator + 1) * cells; ++cell)
                m_logs[cell] = std::log(std::exchange(m_counts[cell], 0));
        }
        for (std::size_t truth = 0; truth < m_size; ++truth)
            m_priors[truth] = model.priorCount ? m_labelCounts[truth] + *model.priorCount : 1;
        const double sum = std::accumulate(m_priors.begin(), m_priors.end(), 0.0);
        for (double &prior : m_priors)
            prior /= sum;
        std::ranges::fill(m_labelCounts, 0);
    }

    /// Returns how far any posterior moved.
    double expect(double &logLikelihood)
    {
        std::vector<double> logPriors;
        logPriors.reserve(m_size);
        for (const double prior : m_priors)
            logPriors.push_back(std::log(prior));
        std::vector<double> weights(m_size);
        double change = 0;
        logLikelihood = 0;
        for (std::uint32_t item = 0; item < m_judgements.itemCount(); ++item) {
            m_progress.throwIfCancelled();
            if (m_judgements.of(item).empty())
                continue;
            std::ranges::copy(logPriors, weights.begin());
            for (const Judgement &judgement : m_judgements.of(item)) {
                const double *row = m_logs.data() + rowOf(judgement);
                for (std::size_t truth = 0; truth < m_size; ++truth)
                    weights[truth] += row[truth];
            }
            logLikelihood += normaliseLogs(weights);
            const std::span<double> posterior = posteriorOf(item);
            for (std::size_t truth = 0; truth < m_size; ++truth)
                change = std::max(change,
                                  std::abs(std::exchange(posterior[truth], weights[truth]) - weights[truth]));
            count(item);
        }
        return change;
    }

    const Judgements &m_judgements;
    Progress &m_progress;
    std::size_t m_fewestToLearnFrom;
    std::size_t m_size;
    std::vector<double> m_posteriors;
    /// These two are by annotator, answer and truth.
    std::vector<double> m_counts;
    std::vector<double> m_logs;
    std::vector<double> m_labelCounts;
    std::vector<double> m_priors;
};

/// Adds \a onDiagonal and \a elsewhere to the counts, and makes shares of those of each truth.
void smoothCounts(const AnswerMatrix &matrix, double onDiagonal, double elsewhere)
{
    const double added = onDiagonal + elsewhere * double(matrix.size() - 1);
    for (std::size_t truth = 0; truth < matrix.size(); ++truth) {
        const double total = matrix.ofTruth(truth) + added;
        for (std::size_t answer = 0; answer < matrix.size(); ++answer)
            matrix(answer, truth) =
                (matrix(answer, truth) + (answer == truth ? onDiagonal : elsewhere)) / total;
    }
}

/// e to the digamma of \a x, which stands for a count in variational Bayes.
double expDigamma(double x)
{
    double sum = 0;
    while (x < 6)
        sum -= 1 / x++;
    const double inverseSquare = 1 / (x * x);
    return x * std::exp(sum - 0.5 / x - inverseSquare * (1.0 / 12 - inverseSquare / 120));
}

/// One annotator in MACE.
struct Guesser
{
    double knows = 0.5;
    /// By answer: the chance of not knowing and then guessing it.
    std::vector<double> guesses;

    void update(const AnswerMatrix &counts)
    {
        constexpr double KnowingPrior = 0.5;
        constexpr double HabitPrior = 10;
        double known = KnowingPrior;
        double guessed = 0;
        for (std::size_t answer = 0; answer < counts.size(); ++answer) {
            const double fromKnowledge = counts(answer, answer) * knows / (knows + guesses[answer]);
            guesses[answer] = std::max(0.0, counts.ofAnswer(answer) - fromKnowledge);
            known += fromKnowledge;
            guessed += guesses[answer];
        }
        const double all = expDigamma(known + guessed + KnowingPrior);
        const double perGuess = expDigamma(guessed + KnowingPrior) / all /
                                expDigamma(guessed + HabitPrior * double(counts.size()));
        knows = expDigamma(known) / all;
        for (double &guess : guesses)
            guess = perGuess * expDigamma(guess + HabitPrior);
    }

    void fill(const AnswerMatrix &matrix) const
    {
        for (std::size_t answer = 0; answer < matrix.size(); ++answer) {
            for (std::size_t truth = 0; truth < matrix.size(); ++truth)
                matrix(answer, truth) = guesses[answer] + (answer == truth ? knows : 0);
        }
    }
};

} // namespace

bool fitsInMatrices(const Judgements &judgements)
{
    constexpr double MaxCells = 64e6;
    const auto labels = double(judgements.labels.size());
    return judgements.itemCount() * labels <= MaxCells &&
           judgements.annotatorCount() * labels * labels <= MaxCells;
}

Combination fitDawidSkene(const Judgements &judgements, double smoothing, Progress &progress,
                          int maxIterations)
{
    if (!(smoothing > 0))
        throw Failure(Tr::tr("The smoothing must be more than 0."));
    const auto estimate = [smoothing](std::uint32_t, const AnswerMatrix &matrix) {
        smoothCounts(matrix, smoothing, smoothing);
    };
    return ModelFit(judgements, progress).run({Method::DawidSkene, estimate, 0.0, 1e-6, maxIterations});
}

Combination fitShrunk(const Judgements &judgements, Progress &progress)
{
    const auto estimate = [](std::uint32_t, const AnswerMatrix &matrix) {
        // Chosen on simulated crowds: a newcomer counts as right three times in four, and each cell of a
        // matrix needs about four judgements before they outweigh the annotator's overall accuracy.
        constexpr double JudgementsPerCell = 4;
        double right = 3;
        double all = 4;
        for (std::size_t label = 0; label < matrix.size(); ++label) {
            right += matrix(label, label);
            all += matrix.ofAnswer(label);
        }
        const auto size = double(matrix.size());
        const double weight = JudgementsPerCell * size;
        smoothCounts(matrix, weight * right / all, weight * (1 - right / all) / std::max(1.0, size - 1));
    };
    // A lone judgement says nothing of its annotator, and many would let the prior swallow the rarer labels.
    return ModelFit(judgements, progress, 2).run({Method::Shrunk, estimate, 1.0});
}

Combination fitMace(const Judgements &judgements, quint32 seed, Progress &progress)
{
    constexpr int Restarts = 10;
    constexpr int Iterations = 50;
    QRandomGenerator random(seed);
    std::optional<Combination> best;
    for (int restart = 0; restart < Restarts; ++restart) {
        std::vector<Guesser> guessers(judgements.annotatorCount());
        for (Guesser &guesser : guessers) {
            guesser.knows = 0.1 + 0.8 * random.generateDouble();
            guesser.guesses.assign(judgements.answerCount, (1 - guesser.knows) / judgements.answerCount);
        }
        // The first iteration runs on the random start, not on what the vote shares suggest.
        std::vector<bool> hasStarted(guessers.size());
        const auto estimate = [&](std::uint32_t annotator, const AnswerMatrix &matrix) {
            if (hasStarted[annotator])
                guessers[annotator].update(matrix);
            hasStarted[annotator] = true;
            guessers[annotator].fill(matrix);
        };
        Combination fitted =
            ModelFit(judgements, progress).run({Method::Mace, estimate, {}, 1e-4, Iterations});
        if (!best || fitted.logLikelihood > best->logLikelihood)
            best = std::move(fitted);
    }
    return *best;
}

Combination emptyCombination(const Judgements &judgements, Method method)
{
    Combination result{.method = method, .confidence = std::vector<double>(judgements.itemCount())};
    if (judgements.isNumeric())
        result.numbers.assign(judgements.itemCount(), std::numeric_limits<double>::quiet_NaN());
    else
        result.labels.assign(judgements.itemCount(), NoLabel);
    return result;
}

double normaliseLogs(std::span<double> values)
{
    const double largest = std::ranges::max(values);
    double sum = 0;
    for (double &value : values) {
        value = value == largest ? 1 : std::exp(value - largest);
        sum += value;
    }
    for (double &value : values)
        value /= sum;
    return largest + std::log(sum);
}

} // namespace semascope::crowd
