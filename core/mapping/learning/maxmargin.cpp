#include "maxmargin.h"

#include <Eigen/Core>

#include <map>

namespace semascope::mapping {
namespace {

constexpr std::size_t BatchExamples = 64;
/// Of more labels than this, each batch looks for its intruders in a fresh sample.
constexpr std::size_t MaxIntruderCandidates = 2048;

} // namespace

DenseMatrix intruderScores(DenseMatrix guesses, ConstRows golds, ConstRows labels)
{
    for (std::size_t row = 0; row < guesses.rows(); ++row)
        addScaled(guesses.row(row), golds.row(row), -1);
    return matrixProduct(guesses, labels, {.transposeRight = true});
}

float rankingLoss(std::span<const float> mapped, std::span<const float> gold,
                  std::span<const std::span<const float>> negatives, float margin, std::span<float> gradient)
{
    std::ranges::fill(gradient, 0.0F);
    const float length = vectorLength(mapped);
    if (length == 0)
        return 0;
    const float goldCosine = dotProduct(mapped, gold) / length;
    float loss = 0;
    for (const std::span<const float> negative : negatives) {
        if (const float violation = margin - goldCosine + dotProduct(mapped, negative) / length;
            violation > 0) {
            loss += violation;
            addScaled(gradient, negative, 1 / length);
            addScaled(gradient, gold, -1 / length);
        }
    }
    // A cosine does not change along the vector itself.
    addScaled(gradient, mapped, -dotProduct(gradient, mapped) / (length * length));
    return loss;
}

RankingLearner::RankingLearner(Examples examples, const RowPairs &pairs, const MapSettings &settings)
    : m_examples(std::move(examples)), m_settings(settings), m_rightLabels(m_examples.inputs.rows()),
      m_matrix(m_examples.inputs.columns(), m_examples.outputs.columns()), m_gradient(m_matrix),
      m_squaredGradients(m_matrix.values().size(), 1e-8F), m_random(quint32(settings.seed))
{
    normaliseRows(m_examples.outputs);
    std::map<VectorRow, VectorRow> labelOfTarget;
    std::map<VectorRow, Rows> labelsOfSource;
    for (std::size_t place = 0; place < pairs.size(); ++place) {
        const auto [label, isNew] =
            labelOfTarget.try_emplace(pairs[place].target, VectorRow(m_labels.rows()));
        if (isNew)
            m_labels.appendRow(m_examples.outputs.row(place));
        labelsOfSource[pairs[place].source].push_back(label->second);
    }
    for (std::size_t place = 0; place < pairs.size(); ++place)
        m_rightLabels[place] = labelsOfSource[pairs[place].source];
    for (std::size_t chimera = pairs.size(); chimera < m_rightLabels.size(); ++chimera) {
        m_rightLabels[chimera] = {VectorRow(m_labels.rows())};
        m_labels.appendRow(m_examples.outputs.row(chimera));
    }

    // The cosine has no gradient at zero.
    for (float &weight : m_matrix.values())
        weight = 0.02F * (float(m_random()) / float(std::mt19937::max()) - 0.5F);
}

double RankingLearner::runEpoch(const Progress &progress)
{
    const Rows order = shuffledRows(m_examples.inputs.rows(), quint32(m_random()));
    double loss = 0;
    for (std::size_t first = 0; first < order.size(); first += BatchExamples) {
        progress.throwIfCancelled();
        loss += learnBatch(std::span(order).subspan(first, std::min(BatchExamples, order.size() - first)));
    }
    return loss / double(order.size()) / (m_settings.method == Method::Intruders ? 1 : m_settings.negatives);
}

double RankingLearner::learnBatch(std::span<const VectorRow> batch)
{
    const DenseMatrix inputs = selectRows(m_examples.inputs, batch);
    const DenseMatrix mapped = matrixProduct(inputs, m_matrix);
    const std::vector<Rows> chosen =
        m_settings.method == Method::Intruders ? chooseIntruders(batch, mapped) : drawNegatives(batch);

    DenseMatrix slopes(mapped.rows(), mapped.columns());
    double loss = 0;
    for (std::size_t item = 0; item < batch.size(); ++item) {
        std::vector<std::span<const float>> negatives;
        for (const VectorRow label : chosen[item])
            negatives.emplace_back(m_labels.row(label));
        loss += rankingLoss(mapped.row(item), m_examples.outputs.row(batch[item]), negatives,
                            float(m_settings.margin), slopes.row(item));
    }

    multiply(inputs, slopes, m_gradient.view(), {.transposeLeft = true});
    const auto array = [](std::span<float> values) {
        return Eigen::Map<Eigen::ArrayXf>(values.data(), Eigen::Index(values.size()));
    };
    array(m_squaredGradients) += array(m_gradient.values()).square();
    array(m_matrix.values()) -=
        float(m_settings.rate) * array(m_gradient.values()) * array(m_squaredGradients).rsqrt();
    return loss;
}

/// The labels are dealt from a pack that is shuffled when it runs short, not for each batch.
Rows RankingLearner::drawCandidates()
{
    const std::size_t count = std::min(m_labels.rows(), MaxIntruderCandidates);
    if (m_undealtLabels.size() < count)
        m_undealtLabels = shuffledRows(m_labels.rows(), quint32(m_random()));
    Rows candidates(m_undealtLabels.end() - std::ptrdiff_t(count), m_undealtLabels.end());
    m_undealtLabels.resize(m_undealtLabels.size() - count);
    return candidates;
}

std::vector<Rows> RankingLearner::chooseIntruders(std::span<const VectorRow> batch, const DenseMatrix &mapped)
{
    const Rows candidates = drawCandidates();
    const DenseMatrix scores = intruderScores(unitRows(mapped), selectRows(m_examples.outputs, batch),
                                              selectRows(m_labels, candidates));
    std::vector<Rows> intruders(batch.size());
    for (std::size_t item = 0; item < batch.size(); ++item) {
        const Rows &right = m_rightLabels[batch[item]];
        float best = ExcludedScore;
        for (std::size_t place = 0; place < candidates.size(); ++place) {
            if (scores(item, place) > best && std::ranges::find(right, candidates[place]) == right.end()) {
                best = scores(item, place);
                intruders[item] = {candidates[place]};
            }
        }
    }
    return intruders;
}

std::vector<Rows> RankingLearner::drawNegatives(std::span<const VectorRow> batch)
{
    std::vector<Rows> negatives(batch.size());
    for (std::size_t item = 0; item < batch.size(); ++item) {
        const Rows &right = m_rightLabels[batch[item]];
        for (int draw = 0; draw < m_settings.negatives; ++draw) {
            if (const auto label = VectorRow(m_random() % m_labels.rows());
                std::ranges::find(right, label) == right.end())
                negatives[item].push_back(label);
        }
    }
    return negatives;
}

} // namespace semascope::mapping
