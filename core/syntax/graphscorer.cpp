#include "graphscorer.h"

#include "neuralkernels.h"

namespace semascope::syntax {

using neural::ConstView;
using neural::Tensor;
using neural::View;

struct GraphScorer::ArcPass
{
    /// Each word as a head, then as a dependant.
    Tensor roles;
    Tensor queries;
    Tensor scores;
};

GraphScorer::GraphScorer(std::size_t arcUnits, std::size_t labelUnits, std::size_t labels)
    : m_query(arcUnits, arcUnits + OffsetClasses), m_labelOffsets(OffsetClasses, labelUnits),
      m_labeller(labelUnits, labels)
{
}

void GraphScorer::randomise(neural::Random &random)
{
    m_query.weights.randomise(random, 0.05F);
    m_labelOffsets.randomise(random, 0.05F);
    m_labeller.randomise(random);
}

void GraphScorer::collect(neural::Parameters &parameters)
{
    m_query.collect(parameters);
    parameters.push_back(&m_labelOffsets);
    m_labeller.collect(parameters);
}

Tensor GraphScorer::scoreArcs(ConstView words) const
{
    return arcPass(words).scores;
}

Tensor GraphScorer::scoreLabels(ConstView words, std::span<const int> heads) const
{
    Tensor scores;
    m_labeller.forward(labelHidden(words, heads).view(), scores);
    return scores;
}

float GraphScorer::learn(ConstView words, const Tree &gold, View gradient)
{
    return learnArcs(words, gold, gradient) + learnLabels(words, gold, gradient);
}

GraphScorer::ArcPass GraphScorer::arcPass(ConstView words) const
{
    const std::size_t units = arcUnits();
    ArcPass pass{.roles = Tensor(words.rows, 2 * units), .scores = Tensor(words.rows, words.rows)};
    for (std::size_t word = 0; word < words.rows; ++word)
        neural::rectifiedSum(std::array{&words(word, 0)}, pass.roles.row(word));
    m_query.forward(pass.roles.view().middleColumns(units, units), pass.queries);
    multiply(pass.queries.view().middleColumns(0, units), pass.roles.view().middleColumns(0, units),
             pass.scores.view(), {.transposeRight = true});
    for (std::size_t word = 0; word < words.rows; ++word) {
        const std::span<float> scores = pass.scores.row(word);
        const std::span<const float> offsets = pass.queries.row(word).subspan(units);
        for (std::size_t head = 0; head < words.rows; ++head)
            scores[head] += offsets[offsetClass(word, head)];
    }
    return pass;
}

Tensor GraphScorer::labelHidden(ConstView words, std::span<const int> heads) const
{
    Tensor hidden(words.rows, labelUnits());
    for (std::size_t word = 0; word < words.rows; ++word) {
        const std::size_t head = headColumn(word, heads[word]);
        const std::array terms{&words(head, 2 * arcUnits()), &words(word, 2 * arcUnits() + labelUnits()),
                               &m_labelOffsets.value(offsetClass(word, head), 0)};
        neural::rectifiedSum(terms, hidden.row(word));
    }
    return hidden;
}

float GraphScorer::learnArcs(ConstView words, const Tree &gold, View gradient)
{
    const std::size_t units = arcUnits();
    ArcPass pass = arcPass(words);
    Tensor &byScore = pass.scores;
    Tensor byQuery(words.rows, m_query.outputs());
    float loss = 0;
    for (std::size_t word = 0; word < words.rows; ++word) {
        loss += neural::crossEntropy(byScore.row(word), headColumn(word, gold.heads[word]));
        for (std::size_t head = 0; head < words.rows; ++head)
            byQuery(word, units + offsetClass(word, head)) += byScore(word, head);
    }
    multiply(byScore.view(), pass.roles.view().middleColumns(0, units),
             byQuery.view().middleColumns(0, units));

    Tensor byRole(words.rows, 2 * units);
    multiply(byScore.view(), pass.queries.view().middleColumns(0, units),
             byRole.view().middleColumns(0, units), {.transposeLeft = true});
    m_query.addGradients(pass.roles.view().middleColumns(units, units), byQuery.view());
    multiply(byQuery.view(), m_query.weights.value.view(), byRole.view().middleColumns(units, units));
    neural::rectifierGradient(pass.roles.values(), byRole.values());
    for (std::size_t word = 0; word < words.rows; ++word)
        neural::addScaled(gradient.row(word).first(2 * units), byRole.row(word));
    return loss;
}

float GraphScorer::learnLabels(ConstView words, const Tree &gold, View gradient)
{
    const Tensor hidden = labelHidden(words, gold.heads);
    Tensor byScore;
    m_labeller.forward(hidden.view(), byScore);
    float loss = 0;
    for (std::size_t word = 0; word < words.rows; ++word)
        loss += neural::crossEntropy(byScore.row(word), gold.labels[word]);

    Tensor byHidden;
    m_labeller.backward(hidden.view(), byScore.view(), byHidden);
    neural::rectifierGradient(hidden.values(), byHidden.values());
    for (std::size_t word = 0; word < words.rows; ++word) {
        const std::size_t head = headColumn(word, gold.heads[word]);
        neural::addScaled(gradient.row(head).subspan(2 * arcUnits(), labelUnits()), byHidden.row(word));
        neural::addScaled(gradient.row(word).last(labelUnits()), byHidden.row(word));
        neural::addScaled(m_labelOffsets.gradient.row(offsetClass(word, head)), byHidden.row(word));
    }
    return loss;
}

} // namespace semascope::syntax
