#pragma once

#include "symboltext.h"

#include <array>

namespace semascope::fluency {

/// Chen and Goodman's interpolated, modified Kneser-Ney model of order three. It is a distribution over all
/// symbols but Start. Nothing stands before Start, so after it the farther symbol is ignored.
class KneserNey
{
public:
    KneserNey(std::vector<Trigram> trigrams, Symbol symbolCount, Progress &progress);

    /// Many at once, so that the waits for memory overlap.
    std::vector<float> probabilities(std::span<const Trigram> trigrams) const;
    bool hasSeen(const Trigram &trigram) const;
    /// As if a trigram that it has seen had occurred once less.
    double probabilityWithout(const Trigram &trigram) const;

    Symbol draw(Symbol farther, Symbol nearer, Random &random) const;

private:
    struct Entry
    {
        Symbol symbol = Start;
        /// The sum of the level's earlier counts, which serves for drawing as well.
        std::uint32_t before = 0;
    };

    /// A run of a level's entries, in the order of their symbols.
    struct Context
    {
        std::uint32_t first = 0;
        std::uint32_t last = 0;
        std::uint32_t total = 0;
        /// What discounting takes from the total, for the level below to share out.
        float reserved = 0;
    };

    struct Search
    {
        Context context;
        Symbol symbol = Start;
        std::uint32_t count = 0;
    };

    struct Level
    {
        void add(Context &context, Symbol symbol, std::uint32_t count);
        void estimateDiscounts();
        void reserve(Context &context) const;

        std::uint32_t countAt(std::size_t index) const
        {
            return entries[index + 1].before - entries[index].before;
        }
        std::uint32_t count(const Context &context, Symbol symbol) const;
        /// Carries out the searches side by side.
        void count(std::span<Search> searches) const;
        double discount(std::uint32_t count) const { return discounts[std::min(count, 3U)]; }
        double interpolate(const Context &context, std::uint32_t count, double lower) const;
        double interpolateWithout(Context context, std::uint32_t count, double lower) const;
        /// Start, if it falls to the level below.
        Symbol draw(const Context &context, Random &random) const;

        /// The last one only closes the sums.
        std::vector<Entry> entries{Entry()};
        std::array<double, 4> discounts{0, 0.5, 1, 1.5};
    };

    struct PairContext
    {
        Symbol farther = Start;
        Symbol nearer = Start;
        Context context;
    };

    std::vector<PairContext> countTrigrams(std::vector<Trigram> &trigrams, Progress &progress);
    void countLowerLevels(std::vector<Trigram> &distinct, Progress &progress);
    std::size_t firstSlotOf(Symbol farther, Symbol nearer) const;
    std::size_t slotOf(Symbol farther, Symbol nearer) const;
    const Context &pairContext(Symbol farther, Symbol nearer) const
    {
        return m_pairContexts[slotOf(farther, nearer)].context;
    }
    double unigramProbability(Symbol symbol) const;
    double uniform() const { return 1.0 / double(m_contexts.size() - 1); }

    Level m_unigrams;
    Level m_bigrams;
    Level m_trigrams;
    Context m_emptyContext;
    /// By symbol.
    std::vector<Context> m_contexts;
    /// Open addressing; a free slot is a context that was never seen.
    std::vector<PairContext> m_pairContexts;
};

} // namespace semascope::fluency
