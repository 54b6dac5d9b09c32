#pragma once

#include "corpus.h"
#include "query.h"

namespace semascope {

/// Runs a pattern over a corpus as an automaton, so no query takes more than its length in steps per token.
class Matcher
{
public:
    /// The corpus and the \a pattern must outlive it. That is the one \a asWritten, less what the corpus
    /// cannot match.
    Matcher(Corpus &corpus, const Pattern &pattern, const Pattern &asWritten);

    /// Where the hit that starts at \a start ends, which is not past \a limit; \a start if there is none.
    /// That is the longest match, or the shortest if the pattern as written has a gap of no fixed length.
    Position match(Position start, Position limit);

    /// Whether a hit can start with this token; a quick test before match().
    bool canStartAt(Position position);

private:
    /// A TokenTest that remembers its answer for each string of the lexicon.
    struct Test
    {
        const TokenTest *source = nullptr;
        std::vector<Test> operands;
        std::vector<std::int8_t> answers;
    };

    struct State
    {
        enum class Type { Token, Fork, SentenceEdge, Accept };

        Type type = Type::Accept;
        int next = 0;
        /// Of a Token its test, of a Fork its other way.
        int other = 0;
    };

    static Test prepare(const TokenTest &test);
    int add(const State &state);
    int compile(const Pattern &pattern, int next);
    bool passes(Test &test, Position position);
    bool enter(int state, std::optional<Position> position, std::vector<int> &active);

    Corpus &m_corpus;
    std::vector<Test> m_tests;
    std::map<const TokenTest *, int> m_testNumbers;
    std::vector<State> m_states;
    int m_start = 0;
    bool m_prefersShortest = false;
    std::vector<int> m_openers;

    std::vector<int> m_active;
    std::vector<int> m_following;
    std::vector<int> m_toEnter;
    /// The step in which each state was last entered.
    std::vector<std::uint64_t> m_entered;
    std::uint64_t m_step = 0;
};

} // namespace semascope
