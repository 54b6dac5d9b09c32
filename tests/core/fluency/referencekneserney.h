#pragma once

#include "symboltext.h"

#include <array>
#include <map>

namespace semascope::test {

/// Modified Kneser-Ney straight from Chen and Goodman's equations, with maps and recursion. It shares nothing
/// with the product's but the text.
class ReferenceKneserNey
{
public:
    using Gram = std::vector<fluency::Symbol>;

    ReferenceKneserNey(const fluency::SymbolText &text, std::size_t symbolCount) : m_symbolCount(symbolCount)
    {
        for (std::size_t index = 0; index < text.size(); ++index) {
            for (const Gram &gram : gramsOf(text[index]))
                ++m_counts[gram.size()][gram];
        }
        for (std::size_t order = 3; order > 1; --order) {
            for (const auto &[gram, count] : m_counts[order])
                ++m_counts[order - 1][Gram(gram.begin() + 1, gram.end())];
        }
        for (std::size_t order = 1; order <= 3; ++order) {
            std::map<int, double> n;
            for (const auto &[gram, count] : m_counts[order])
                ++n[count];
            const double y = n[1] / (n[1] + 2 * n[2]);
            m_discounts[order] = {0, 1 - 2 * y * n[2] / n[1], 2 - 3 * y * n[3] / n[2],
                                  3 - 4 * y * n[4] / n[3]};
            for (const auto &[gram, count] : m_counts[order]) {
                auto &[total, discounted] = m_contexts[Gram(gram.begin(), gram.end() - 1)];
                total += count;
                discounted += m_discounts[order][std::min(count, 3)];
            }
        }
    }

    /// Each symbol with up to two before it.
    static std::vector<Gram> gramsOf(fluency::Symbols sentence)
    {
        std::vector<Gram> grams;
        Gram window{fluency::Start};
        for (const fluency::Symbol symbol : sentence) {
            if (window.size() == 3)
                window.erase(window.begin());
            window.push_back(symbol);
            grams.push_back(window);
        }
        return grams;
    }

    double probability(const Gram &gram) const
    {
        if (gram.empty())
            return 1.0 / double(m_symbolCount - 1);
        const double lower = probability(Gram(gram.begin() + 1, gram.end()));
        const auto context = m_contexts.find(Gram(gram.begin(), gram.end() - 1));
        if (context == m_contexts.end())
            return lower;
        const auto found = m_counts[gram.size()].find(gram);
        const int count = found == m_counts[gram.size()].end() ? 0 : found->second;
        const auto [total, discounted] = context->second;
        return (count - m_discounts[gram.size()][std::min(count, 3)]) / total + discounted / total * lower;
    }

private:
    std::size_t m_symbolCount;
    std::array<std::map<Gram, int>, 4> m_counts;
    std::array<std::array<double, 4>, 4> m_discounts{};
    std::map<Gram, std::pair<double, double>> m_contexts;
};

} // namespace semascope::test
