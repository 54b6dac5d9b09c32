#include "contextcounter.h"

#include "indexorder.h"
#include "neuralkernels.h"
#include "wordshape.h"

#include <array>
#include <cmath>
#include <numeric>

namespace semascope::syntax {
namespace {

using neural::Tensor;

constexpr std::uint32_t Boundary = ~0U;
constexpr std::array<int, 4> NeighbourOffsets{-2, -1, 1, 2};
constexpr std::uint32_t MaxVectors = 80'000;
constexpr std::uint32_t LeastOccurrences = 5;
/// Rarer neighbours count as one, and so does the sentence boundary.
constexpr std::uint32_t NeighbourWords = 8'000;
constexpr std::size_t ContextsPerOffset = NeighbourWords + 2;
constexpr std::size_t Contexts = ContextsPerOffset * NeighbourOffsets.size();
/// One more dimension says how often the word is capitalised.
constexpr std::size_t CorrelatedDimensions = 79;
constexpr int PowerIterations = 12;

struct ContextWeight
{
    std::uint32_t context;
    float weight;
};
using ContextRows = std::vector<std::vector<ContextWeight>>;

/// \a text holds ranks, and \a counts the frequency of each rank that gets a vector.
ContextRows countContexts(const std::vector<std::uint32_t> &text, const std::vector<std::uint32_t> &counts,
                          Progress &progress)
{
    std::vector<std::vector<std::uint32_t>> places(counts.size());
    for (std::size_t word = 0; word < counts.size(); ++word)
        places[word].reserve(counts[word]);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] < counts.size())
            places[text[at]].push_back(std::uint32_t(at));
    }

    ContextRows rows(counts.size());
    std::vector<std::uint32_t> together(Contexts);
    for (std::size_t word = 0; word < counts.size(); ++word) {
        progress.throwIfCancelled();
        for (const std::uint32_t at : std::exchange(places[word], {})) {
            for (std::size_t slot = 0; slot < NeighbourOffsets.size(); ++slot) {
                const std::uint32_t neighbour = text[std::size_t(std::int64_t(at) + NeighbourOffsets[slot])];
                const auto context = std::uint32_t(
                    slot * ContextsPerOffset +
                    (neighbour == Boundary ? NeighbourWords + 1 : std::min(neighbour, NeighbourWords)));
                if (together[context]++ == 0)
                    rows[word].push_back({context, 0});
            }
        }
        std::ranges::sort(rows[word], {}, &ContextWeight::context);
        for (ContextWeight &cell : rows[word])
            cell.weight = float(std::exchange(together[cell.context], 0));
    }
    return rows;
}

void scaleForCorrelation(ContextRows &rows, const std::vector<std::uint32_t> &counts)
{
    constexpr double Smoothing = 0.75;
    std::vector<double> totals(Contexts);
    for (const auto &row : rows) {
        for (const ContextWeight &cell : row)
            totals[cell.context] += cell.weight;
    }
    for (double &total : totals)
        total = std::pow(total, Smoothing / 4);
    for (std::size_t word = 0; word < rows.size(); ++word) {
        const double wordScale = std::pow(counts[word], 0.25);
        for (ContextWeight &cell : rows[word])
            cell.weight = float(std::sqrt(cell.weight) / (wordScale * totals[cell.context]));
    }
}

void scaleToLength(std::span<float> vector, float length)
{
    const float factor = length / std::sqrt(std::max(neural::dot(vector, vector), 1e-20F));
    for (float &value : vector)
        value *= factor;
}

Tensor transposed(const Tensor &matrix)
{
    Tensor result(matrix.columns(), matrix.rows());
    for (std::size_t row = 0; row < matrix.rows(); ++row) {
        for (std::size_t column = 0; column < matrix.columns(); ++column)
            result(column, row) = matrix(row, column);
    }
    return result;
}

void orthonormaliseColumns(Tensor &matrix)
{
    Tensor columns = transposed(matrix);
    for (std::size_t i = 0; i < columns.rows(); ++i) {
        for (std::size_t j = 0; j < i; ++j)
            neural::addScaled(columns.row(i), columns.row(j), -neural::dot(columns.row(i), columns.row(j)));
        scaleToLength(columns.row(i), 1);
    }
    matrix = transposed(columns);
}

/// A basis of the leading left singular vectors, by subspace iteration.
Tensor leadingSubspace(const ContextRows &rows, Progress &progress)
{
    neural::Random random(1);
    neural::Parameter start(Contexts, CorrelatedDimensions);
    start.randomise(random, 1);
    Tensor contexts = std::move(start.value);
    Tensor words;
    for (int iteration = 0; iteration < PowerIterations; ++iteration) {
        progress.report(iteration, PowerIterations);
        words.reset(rows.size(), CorrelatedDimensions);
        Tensor next(Contexts, CorrelatedDimensions);
        for (std::size_t word = 0; word < rows.size(); ++word) {
            for (const ContextWeight &cell : rows[word])
                neural::addScaled(words.row(word), contexts.row(cell.context), cell.weight);
            for (const ContextWeight &cell : rows[word])
                neural::addScaled(next.row(cell.context), words.row(word), cell.weight);
        }
        contexts = std::move(next);
        orthonormaliseColumns(contexts);
    }
    orthonormaliseColumns(words);
    return words;
}

/// Gives the words equal lengths, and then each dimension mean 0 and variance 1.
void standardise(Tensor &words)
{
    for (std::size_t word = 0; word < words.rows(); ++word)
        scaleToLength(words.row(word), 1);
    Tensor dimensions = transposed(words);
    for (std::size_t i = 0; i < dimensions.rows(); ++i) {
        const std::span<float> values = dimensions.row(i);
        const auto mean = float(std::accumulate(values.begin(), values.end(), 0.0) / double(values.size()));
        for (float &value : values)
            value -= mean;
        scaleToLength(values, std::sqrt(float(values.size())));
    }
    words = transposed(dimensions);
}

char levelOf(float share)
{
    return char(std::clamp(share * ContextVectors::Levels, 0.0F, ContextVectors::Levels - 1.0F));
}

} // namespace

void ContextCounter::add(const Sentence &sentence)
{
    if (isFull())
        return;
    if (m_text.empty())
        m_text.assign(2, Boundary);
    for (const Word &word : sentence.words) {
        const std::uint32_t id = m_forms.intern(word.form);
        if (id == m_formInfo.size()) {
            m_formInfo.push_back(
                {m_spellings.intern(modelSpelling(word.form)), wordShape(word.form).starts_with('X')});
            m_spellingInfo.resize(m_spellings.size());
        }
        const Form form = m_formInfo[id];
        Spelling &spelling = m_spellingInfo[form.spelling];
        ++spelling.count;
        if (&word != &sentence.words.front()) {
            ++spelling.inside;
            spelling.capitalised += form.isCapitalised;
        }
        m_text.push_back(form.spelling);
    }
    m_text.insert(m_text.end(), 2, Boundary);
}

/// Renumbers the text by frequency, and returns the spellings that get a vector.
std::vector<std::uint32_t> ContextCounter::rankSpellings()
{
    std::vector<std::uint32_t> order = indicesBy(
        m_spellings.size(), [this](std::uint32_t id) { return m_spellingInfo[id].count; }, std::greater());
    std::vector<std::uint32_t> ranks(order.size());
    for (std::uint32_t rank = 0; rank < order.size(); ++rank)
        ranks[order[rank]] = rank;
    for (std::uint32_t &word : m_text) {
        if (word != Boundary)
            word = ranks[word];
    }
    std::erase_if(order, [&](std::uint32_t id) {
        return ranks[id] >= MaxVectors || m_spellingInfo[id].count < LeastOccurrences;
    });
    return order;
}

ContextVectors ContextCounter::takeVectors(Progress &progress)
{
    const std::vector<std::uint32_t> kept = rankSpellings();
    if (kept.size() < 2 * CorrelatedDimensions)
        return {};
    std::vector<std::uint32_t> counts;
    counts.reserve(kept.size());
    for (const std::uint32_t id : kept)
        counts.push_back(m_spellingInfo[id].count);
    ContextRows rows = countContexts(std::exchange(m_text, {}), counts, progress);
    scaleForCorrelation(rows, counts);
    Tensor vectors = leadingSubspace(rows, progress);
    standardise(vectors);

    // The span of standard deviations at which 16 even levels lose least of a normal variable.
    constexpr float Span = 5.4F;
    Lexicon words;
    std::string levels;
    for (std::size_t rank = 0; rank < kept.size(); ++rank) {
        words.intern(m_spellings[kept[rank]]);
        for (const float value : vectors.row(rank))
            levels.push_back(levelOf(value / Span + 0.5F));
        const Spelling &spelling = m_spellingInfo[kept[rank]];
        levels.push_back(levelOf(float(spelling.capitalised) / float(spelling.inside + 1)));
    }
    return {std::move(words), CorrelatedDimensions + 1, std::move(levels)};
}

} // namespace semascope::syntax
