#include "wordclasses.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace semascope::fluency {
namespace {

struct Neighbour
{
    Symbol symbol = Start;
    int count = 0;
};

/// What is counted towards one side of a word: what follows it, or what precedes it.
struct Side
{
    /// By word.
    std::vector<std::vector<Neighbour>> neighbours;
    /// Class bigrams, with a row for each class of neighbour.
    std::vector<int> pairs;
    /// The neighbours of the word at hand by class, but for the word itself.
    std::vector<Neighbour> classes;
};

class Exchange
{
public:
    Exchange(const SymbolText &text, Symbol symbolCount, Symbol classCount, Progress &progress)
        : m_classCount(std::min(classCount, symbolCount)), m_classOf(symbolCount), m_counts(symbolCount),
          m_sizes(m_classCount), m_gains(m_classCount), m_tally(m_classCount), m_terms(1 << 14)
    {
        for (std::size_t count = 1; count < m_terms.size(); ++count)
            m_terms[count] = double(count) * std::log(double(count));
        for (Side &side : m_sides) {
            side.neighbours.resize(symbolCount);
            side.pairs.resize(std::size_t(m_classCount) * m_classCount);
        }
        // Words are numbered from the commonest down, so this spreads the common ones over the classes.
        for (Symbol word = 0; word < symbolCount; ++word)
            m_classOf[word] =
                word < FirstWord ? word : FirstWord + (word - FirstWord) % (m_classCount - FirstWord);

        std::vector<Trigram> bigrams = trigramsOf(text.symbols());
        sortTrigrams(bigrams, {&Trigram::nearer, &Trigram::next}, symbolCount, progress);
        for (auto first = bigrams.begin(); first != bigrams.end();) {
            progress.throwIfCancelled();
            const Symbol left = first->nearer;
            const Symbol right = first->next;
            const auto last = std::find_if(first, bigrams.end(), [=](const Trigram &each) {
                return each.nearer != left || each.next != right;
            });
            const auto count = int(last - first);
            m_sides[0].neighbours[right].push_back({left, count});
            m_sides[1].neighbours[left].push_back({right, count});
            addPairs(0, m_classOf[left], m_classOf[right], count);
            m_counts[right] += count;
            m_sizes[m_classOf[right]] += count;
            first = last;
        }
    }

    const std::vector<Symbol> &classes() const { return m_classOf; }

    void moveToBestClass(Symbol word)
    {
        gatherNeighbours(word);
        count(word, -1);
        m_classOf[word] = bestClass(word);
        count(word, 1);
    }

private:
    /// The likelihood is a sum of such terms: those of the class bigrams, less twice those of the classes.
    double term(int count) const
    {
        return std::size_t(count) < m_terms.size() ? m_terms[count] : count * std::log(double(count));
    }

    void addPairs(std::size_t side, Symbol neighbour, Symbol own, int count)
    {
        m_sides[side].pairs[std::size_t(neighbour) * m_classCount + own] += count;
        m_sides[1 - side].pairs[std::size_t(own) * m_classCount + neighbour] += count;
    }

    void gatherNeighbours(Symbol word)
    {
        m_besideItself = 0;
        for (Side &side : m_sides) {
            side.classes.clear();
            for (const Neighbour &neighbour : side.neighbours[word]) {
                const Symbol itsClass = m_classOf[neighbour.symbol];
                if (neighbour.symbol == word) {
                    m_besideItself = neighbour.count;
                    continue;
                }
                if (m_tally[itsClass] == 0)
                    side.classes.push_back({itsClass});
                m_tally[itsClass] += neighbour.count;
            }
            for (Neighbour &each : side.classes)
                each.count = std::exchange(m_tally[each.symbol], 0);
        }
    }

    void count(Symbol word, int sign)
    {
        const Symbol own = m_classOf[word];
        for (std::size_t side = 0; side < m_sides.size(); ++side) {
            for (const Neighbour &each : m_sides[side].classes)
                addPairs(side, each.symbol, own, sign * each.count);
        }
        addPairs(0, own, own, sign * m_besideItself);
        m_sizes[own] += sign * m_counts[word];
    }

    Symbol bestClass(Symbol word)
    {
        std::ranges::fill(m_gains, 0);
        for (const Side &side : m_sides) {
            for (const Neighbour &each : side.classes) {
                const int *row = side.pairs.data() + std::size_t(each.symbol) * m_classCount;
                for (Symbol own = FirstWord; own < m_classCount; ++own) {
                    if (own != each.symbol)
                        m_gains[own] += term(row[own] + each.count) - term(row[own]);
                }
                m_tally[each.symbol] += each.count;
            }
        }
        for (Symbol own = 0; own < m_classCount; ++own) {
            // Both sides add to the bigram of a class with itself.
            const int within = m_sides[0].pairs[std::size_t(own) * m_classCount + own];
            m_gains[own] += term(within + std::exchange(m_tally[own], 0) + m_besideItself) - term(within) -
                            2 * (term(m_sizes[own] + m_counts[word]) - term(m_sizes[own]));
        }
        return Symbol(std::max_element(m_gains.begin() + FirstWord, m_gains.end()) - m_gains.begin());
    }

    Symbol m_classCount;
    std::vector<Symbol> m_classOf;
    std::vector<int> m_counts;
    std::vector<int> m_sizes;
    std::array<Side, 2> m_sides;
    int m_besideItself = 0;
    std::vector<double> m_gains;
    /// By class, and all 0 between uses.
    std::vector<int> m_tally;
    std::vector<double> m_terms;
};

} // namespace

std::vector<Symbol> findWordClasses(const SymbolText &text, Symbol symbolCount, Symbol classCount,
                                    Progress &progress)
{
    constexpr qint64 Sweeps = 4;
    Exchange exchange(text, symbolCount, classCount, progress);
    for (qint64 sweep = 0; sweep < Sweeps; ++sweep) {
        for (Symbol word = FirstWord; word < symbolCount; ++word) {
            progress.report(sweep * symbolCount + word, Sweeps * symbolCount);
            exchange.moveToBestClass(word);
        }
    }
    return exchange.classes();
}

} // namespace semascope::fluency
