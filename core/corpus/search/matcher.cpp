#include "matcher.h"

#include "translate.h"

#include <ranges>

namespace semascope {
namespace {

bool hasOpenGap(const Pattern &pattern)
{
    const auto isAnyToken = [](const Pattern &part) {
        return part.type == Pattern::Type::Token && part.test.type == TokenTest::Type::All &&
               part.test.operands.empty();
    };
    return (pattern.type == Pattern::Type::Repeat && pattern.least < pattern.most &&
            isAnyToken(pattern.parts.front())) ||
           std::ranges::any_of(pattern.parts, hasOpenGap);
}

} // namespace

Matcher::Matcher(Corpus &corpus, const Pattern &pattern, const Pattern &asWritten)
    : m_corpus(corpus), m_prefersShortest(hasOpenGap(asWritten))
{
    m_start = compile(pattern, add({}));
    m_entered.resize(m_states.size());
    ++m_step;
    enter(m_start, std::nullopt, m_openers);
}

Matcher::Test Matcher::prepare(const TokenTest &test)
{
    Test prepared{&test};
    std::ranges::transform(test.operands, std::back_inserter(prepared.operands), prepare);
    return prepared;
}

int Matcher::add(const State &state)
{
    constexpr std::size_t MaxStates = 20000;
    if (m_states.size() == MaxStates)
        throw Failure(Tr::tr("The query has too many repetitions inside each other."));
    m_states.push_back(state);
    return int(m_states.size() - 1);
}

/// Builds backwards: gives the state that matches the pattern and then goes to \a next.
int Matcher::compile(const Pattern &pattern, int next)
{
    int first = next;
    switch (pattern.type) {
    case Pattern::Type::Token:
        if (m_testNumbers.try_emplace(&pattern.test, int(m_tests.size())).second)
            m_tests.push_back(prepare(pattern.test));
        return add({State::Type::Token, next, m_testNumbers[&pattern.test]});
    case Pattern::Type::SentenceEdge:
        return add({State::Type::SentenceEdge, next});
    case Pattern::Type::Sequence:
        for (const Pattern &part : std::views::reverse(pattern.parts))
            first = compile(part, first);
        return first;
    case Pattern::Type::Choice:
        first = compile(pattern.parts.front(), next);
        for (const Pattern &part : std::span(pattern.parts).subspan(1))
            first = add({State::Type::Fork, compile(part, next), first});
        return first;
    case Pattern::Type::Repeat:
        break;
    }

    const Pattern &part = pattern.parts.front();
    if (pattern.most == MaxMatchTokens) {
        // No hit is longer anyway, so a loop will do.
        first = add({State::Type::Fork, next, next});
        const int body = compile(part, first);
        m_states[first].other = body;
    } else {
        for (int count = pattern.least; count < pattern.most; ++count)
            first = add({State::Type::Fork, compile(part, first), next});
    }
    for (int count = 0; count < pattern.least; ++count)
        first = compile(part, first);
    return first;
}

bool Matcher::passes(Test &test, Position position)
{
    const auto passesOperand = [this, position](Test &operand) { return passes(operand, position); };
    switch (test.source->type) {
    case TokenTest::Type::All:
        return std::ranges::all_of(test.operands, passesOperand);
    case TokenTest::Type::OneOf:
        return std::ranges::any_of(test.operands, passesOperand);
    case TokenTest::Type::Not:
        return std::ranges::none_of(test.operands, passesOperand);
    case TokenTest::Type::Value:
        break;
    }

    const ValueTest &value = test.source->value;
    const std::uint32_t id = m_corpus.idAt(value.layer, position);
    if (id >= test.answers.size() || test.answers[id] == 0) {
        const bool isAccepted = value.accepts(m_corpus.stringOf(value.layer, id));
        test.answers.resize(std::max<std::size_t>(test.answers.size(), id + 1));
        test.answers[id] = isAccepted ? 1 : -1;
    }
    return test.answers[id] > 0;
}

/// Adds the Token states that can be reached without reading, and tells whether Accept can. Without a
/// position, every place counts as a sentence's edge.
bool Matcher::enter(int state, std::optional<Position> position, std::vector<int> &active)
{
    bool accepts = false;
    for (m_toEnter = {state}; !m_toEnter.empty();) {
        const int number = m_toEnter.back();
        m_toEnter.pop_back();
        if (std::exchange(m_entered[number], m_step) == m_step)
            continue;
        const State &entered = m_states[number];
        if (entered.type == State::Type::Token)
            active.push_back(number);
        else if (entered.type == State::Type::Accept)
            accepts = true;
        else if (entered.type == State::Type::Fork)
            m_toEnter.insert(m_toEnter.end(), {entered.next, entered.other});
        else if (!position || *position == m_corpus.size() ||
                 m_corpus.sentenceSpan(*position).begin == *position)
            m_toEnter.push_back(entered.next);
    }
    return accepts;
}

bool Matcher::canStartAt(Position position)
{
    return std::ranges::any_of(m_openers,
                               [&](int state) { return passes(m_tests[m_states[state].other], position); });
}

Position Matcher::match(Position start, Position limit)
{
    ++m_step;
    m_active.clear();
    enter(m_start, start, m_active);

    Position end = start;
    limit = std::min(limit, start + MaxMatchTokens);
    for (Position position = start; position < limit && !m_active.empty(); ++position) {
        ++m_step;
        m_following.clear();
        for (const int number : m_active) {
            const State &state = m_states[number];
            if (passes(m_tests[state.other], position) && enter(state.next, position + 1, m_following))
                end = position + 1;
        }
        if (end > start && m_prefersShortest)
            break;
        m_active.swap(m_following);
    }
    return end;
}

} // namespace semascope
