#include "transitionparser.h"

#include "neuralkernels.h"

#include <cmath>

namespace semascope::syntax {
namespace {

/// Left and Right pop the stack, and make the next word or the new top the popped word's head.
enum Move : std::size_t { Shift, Left, Right, MoveCount };
using MoveScores = std::array<float, MoveCount>;

constexpr float Forbidden = -1e30F;
constexpr std::size_t Places = 3;
constexpr std::size_t LabelSlots = 4;

/// What a decision looked at.
struct Focus
{
    /// The second and top words of the stack, and the next word; -1 where there is none.
    std::array<int, Places> words;
    std::array<std::size_t, LabelSlots + 2> contextRows;
};

std::size_t contextRowCount(std::size_t labels)
{
    return Places + 2 * OffsetClasses + LabelSlots * labels;
}

} // namespace

/// The parse of one sentence. The root waits behind the last word, and takes only the last word on the stack.
class TransitionParser::Run
{
public:
    Run(const TransitionParser &parser, neural::ConstView words)
        : m_parser(parser), m_words(words), m_size(int(words.rows)), m_leftmost(words.rows, RootLabel),
          m_rightmost(words.rows, RootLabel)
    {
        m_tree.heads.resize(words.rows);
        m_tree.labels.resize(words.rows);
        m_tree.margins.resize(words.rows, -Forbidden);
        m_tree.labelScores.reshape(words.rows, parser.m_labels);
        m_stack.reserve(words.rows);
    }

    FirstLevelTree takeTree() { return std::move(m_tree); }
    int top() const { return m_stack.empty() ? -1 : m_stack.back(); }
    int headFor(Move move) const { return move == Left ? next() : second(); }
    std::size_t firstLabelOutput(Move move) const { return MoveCount + (move - Left) * m_parser.m_labels; }

    Focus focus() const
    {
        const auto labelRow = [&](std::size_t slot, const std::vector<std::size_t> &labels, int word) {
            return Places + 2 * OffsetClasses + slot * m_parser.m_labels +
                   (word < 0 ? RootLabel : labels[word]);
        };
        const auto offsetRow = [](std::size_t slot, int from, int to) {
            return Places + slot * OffsetClasses + (from < 0 || to < 0 ? 0 : offsetClass(from, to));
        };
        return {{second(), top(), next()},
                {labelRow(0, m_rightmost, second()), labelRow(1, m_leftmost, top()),
                 labelRow(2, m_rightmost, top()), labelRow(3, m_leftmost, next()),
                 offsetRow(0, second(), top()), offsetRow(1, top(), next())}};
    }

    MoveScores scoreMoves(const Focus &focus, std::span<float> hidden) const
    {
        const neural::Tensor &context = m_parser.m_context.value;
        std::array<const float *, Places + LabelSlots + 2> terms{};
        for (std::size_t place = 0; place < Places; ++place) {
            const int word = focus.words[place];
            terms[place] = word < 0 ? &context(place, 0) : &m_words(word, place * hidden.size());
        }
        std::ranges::transform(focus.contextRows, terms.begin() + Places,
                               [&](std::size_t row) { return &context(row, 0); });
        neural::rectifiedSum(terms, hidden);

        MoveScores scores{};
        m_parser.m_output.forwardRow(hidden, scores);
        if (m_next == m_size)
            scores[Shift] = Forbidden;
        if (m_stack.empty() || (m_next == m_size && m_stack.size() > 1))
            scores[Left] = Forbidden;
        if (m_stack.size() < 2)
            scores[Right] = Forbidden;
        return scores;
    }

    /// How many arcs of \a gold each move would put out of reach.
    std::array<int, MoveCount> costs(const Tree &gold) const
    {
        const auto goldHead = [&](int word) {
            return gold.heads[word] == Word::Root ? m_size : gold.heads[word];
        };
        std::array<int, MoveCount> costs{};
        if (m_next < m_size) {
            for (const int word : m_stack)
                costs[Shift] += (goldHead(word) == m_next) + (word != top() && goldHead(m_next) == word);
        }
        if (!m_stack.empty()) {
            const auto orphans = int(std::count(gold.heads.begin() + m_next, gold.heads.end(), top()));
            const int head = goldHead(top());
            costs[Left] = orphans + (head == second() || head > m_next);
            costs[Right] = orphans + (head >= m_next);
        }
        return costs;
    }

    void noteMargin(MoveScores scores)
    {
        std::ranges::sort(scores, std::greater());
        if (!m_stack.empty())
            m_tree.margins[top()] = std::min(m_tree.margins[top()], scores[0] - scores[1]);
    }

    void apply(Move move, std::span<const float> hidden)
    {
        if (move == Shift) {
            m_stack.push_back(m_next++);
            return;
        }
        const int head = headFor(move);
        m_parser.m_output.forwardRow(hidden, m_tree.labelScores.row(top()), firstLabelOutput(move));
        const std::size_t label = bestLabel(labelScores(top()), head);
        m_tree.heads[top()] = head;
        m_tree.labels[top()] = label;
        if (head != Word::Root)
            (move == Left ? m_leftmost : m_rightmost)[head] = label;
        m_stack.pop_back();
    }

    std::span<const float> labelScores(int word) const { return m_tree.labelScores.row(word); }

private:
    int second() const { return m_stack.size() < 2 ? -1 : m_stack[m_stack.size() - 2]; }
    int next() const { return m_next < m_size ? m_next : Word::Root; }

    const TransitionParser &m_parser;
    neural::ConstView m_words;
    int m_size;
    int m_next = 0;
    std::vector<int> m_stack;
    /// Labels of the outermost dependants; RootLabel, which no dependant has, stands for none.
    std::vector<std::size_t> m_leftmost;
    std::vector<std::size_t> m_rightmost;
    FirstLevelTree m_tree;
};

namespace {

/// \a scores without the moves that cost more than the cheapest allowed one.
MoveScores cheapestMoves(MoveScores scores, const std::array<int, MoveCount> &costs)
{
    int least = std::numeric_limits<int>::max();
    for (std::size_t move = 0; move < MoveCount; ++move) {
        if (scores[move] > Forbidden)
            least = std::min(least, costs[move]);
    }
    for (std::size_t move = 0; move < MoveCount; ++move) {
        if (costs[move] > least)
            scores[move] = Forbidden;
    }
    return scores;
}

/// The negative logarithm of the probability that the move taken is a \a good one.
float moveLoss(MoveScores all, MoveScores good, std::span<float> gradient)
{
    neural::softmax(all);
    neural::softmax(good);
    for (std::size_t move = 0; move < MoveCount; ++move)
        gradient[move] = all[move] - good[move];
    const std::size_t best = neural::argMax(good);
    return std::log(good[best] / std::max(all[best], 1e-12F));
}

} // namespace

TransitionParser::TransitionParser(std::size_t units, std::size_t labels)
    : m_labels(labels), m_context(contextRowCount(labels), units), m_output(units, MoveCount + 2 * labels)
{
}

void TransitionParser::randomise(neural::Random &random)
{
    m_context.randomise(random, 0.05F);
    m_output.randomise(random);
}

void TransitionParser::collect(neural::Parameters &parameters)
{
    parameters.push_back(&m_context);
    m_output.collect(parameters);
}

FirstLevelTree TransitionParser::parse(neural::ConstView words) const
{
    Run run(*this, words);
    std::vector<float> hidden(m_output.inputs());
    for (std::size_t step = 0; step < 2 * words.rows; ++step) {
        const MoveScores scores = run.scoreMoves(run.focus(), hidden);
        run.noteMargin(scores);
        run.apply(Move(neural::argMax(scores)), hidden);
    }
    return run.takeTree();
}

float TransitionParser::learn(neural::ConstView words, const Tree &gold, neural::View gradient,
                              float exploration, neural::Random &random)
{
    const std::size_t steps = 2 * words.rows;
    const std::size_t units = m_output.inputs();
    Run run(*this, words);
    std::vector<Focus> foci;
    neural::Tensor hidden(steps, units);
    neural::Tensor byOutput(steps, m_output.outputs());
    float loss = 0;
    for (std::size_t step = 0; step < steps; ++step) {
        foci.push_back(run.focus());
        const MoveScores scores = run.scoreMoves(foci.back(), hidden.row(step));
        const MoveScores good = cheapestMoves(scores, run.costs(gold));
        loss += moveLoss(scores, good, byOutput.row(step));

        const auto move = Move(neural::argMax(neural::uniform(random) < exploration ? scores : good));
        const int dependant = run.top();
        const bool makesGoldArc = move != Shift && gold.heads[dependant] == run.headFor(move);
        run.apply(move, hidden.row(step));
        if (makesGoldArc) {
            const std::span<float> labels = byOutput.row(step).subspan(run.firstLabelOutput(move), m_labels);
            std::ranges::copy(run.labelScores(dependant), labels.begin());
            loss += neural::crossEntropy(labels, gold.labels[dependant]);
        }
    }

    neural::Tensor byHidden;
    m_output.backward(hidden.view(), byOutput.view(), byHidden);
    neural::rectifierGradient(hidden.values(), byHidden.values());
    for (std::size_t step = 0; step < steps; ++step) {
        for (std::size_t place = 0; place < Places; ++place) {
            const int word = foci[step].words[place];
            neural::addScaled(word < 0 ? m_context.gradient.row(place)
                                       : gradient.row(word).subspan(place * units, units),
                              byHidden.row(step));
        }
        for (const std::size_t row : foci[step].contextRows)
            neural::addScaled(m_context.gradient.row(row), byHidden.row(step));
    }
    return loss;
}

} // namespace semascope::syntax
