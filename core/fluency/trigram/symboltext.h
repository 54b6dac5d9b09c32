#pragma once

#include "progress.h"

#include <cstdint>
#include <random>
#include <span>
#include <vector>

namespace semascope::fluency {

/// A word, a class of words or a byte, by its number in a model.
using Symbol = std::uint32_t;
constexpr Symbol Start = 0;
constexpr Symbol End = 1;
constexpr Symbol Unknown = 2;
constexpr Symbol FirstWord = 3;

/// A sentence's symbols, with End last.
using Symbols = std::span<const Symbol>;

/// The standard fixes this generator's output, but not what its distributions make of it.
using Random = std::mt19937_64;

/// From 0 up to, and without, 1.
inline double drawFraction(Random &random)
{
    return double(random() >> 11) * 0x1p-53;
}

/// A symbol, and the two that it is predicted from. The farther one is given up first.
struct Trigram
{
    Symbol farther = Start;
    Symbol nearer = Start;
    Symbol next = End;

    bool operator==(const Trigram &) const = default;
};

/// How many places back the two symbols stand.
struct Distances
{
    std::size_t farther = 2;
    std::size_t nearer = 1;
};

/// One for each symbol of one or more sentences.
std::vector<Trigram> trigramsOf(Symbols sentences, Distances distances = {});

/// Sentences in one allocation.
class SymbolText
{
public:
    /// End finishes a sentence.
    void append(Symbol symbol)
    {
        m_symbols.push_back(symbol);
        if (symbol == End)
            m_starts.push_back(std::uint32_t(m_symbols.size()));
    }

    std::size_t size() const { return m_starts.size() - 1; }
    Symbols operator[](std::size_t sentence) const
    {
        return Symbols(m_symbols).subspan(m_starts[sentence], m_starts[sentence + 1] - m_starts[sentence]);
    }
    /// Of all the sentences.
    Symbols symbols() const { return m_symbols; }

private:
    std::vector<Symbol> m_symbols;
    std::vector<std::uint32_t> m_starts{0};
};

/// In linear time. The first of the \a keys matters most; all symbols are below \a symbolCount.
void sortTrigrams(std::vector<Trigram> &trigrams, std::initializer_list<Symbol Trigram::*> keys,
                  Symbol symbolCount, Progress &progress);

} // namespace semascope::fluency
