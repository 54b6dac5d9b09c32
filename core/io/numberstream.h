#pragma once

#include "packing.h"

#include <functional>
#include <utility>

namespace semascope {

/// Reads stored numbers one after the other, and takes running out of them for damage.
class NumberStream
{
public:
    explicit NumberStream(std::string_view packed) : m_numbers(unpackIntegers(packed, MaxNumbers)) {}

    std::uint32_t next() { return take(1).front(); }

    std::uint32_t nextBelow(std::size_t limit)
    {
        const std::uint32_t number = next();
        requireIntact(number < limit);
        return number;
    }

    std::uint32_t nextUpTo(std::size_t largest) { return nextBelow(largest + 1); }

    std::span<const std::uint32_t> take(std::size_t count)
    {
        requireIntact(count <= m_numbers.size() - m_at);
        m_at += count;
        return std::span(m_numbers).subspan(m_at - count, count);
    }

    /// Rising numbers below \a limit, which were stored as their differences.
    std::vector<std::uint32_t> takeRising(std::size_t count, std::size_t limit)
    {
        const std::span<const std::uint32_t> steps = take(count);
        std::vector<std::uint32_t> numbers;
        numbers.reserve(count);
        std::size_t sum = 0;
        for (const std::uint32_t step : steps) {
            sum += step;
            requireIntact(sum < limit && (step > 0 || numbers.empty()));
            numbers.push_back(std::uint32_t(sum));
        }
        return numbers;
    }

private:
    static constexpr std::size_t MaxNumbers = std::size_t(1) << 28;

    std::vector<std::uint32_t> m_numbers;
    std::size_t m_at = 0;
};

/// For NumberStream::takeRising().
template <typename Range, typename Number>
void appendRising(std::vector<std::uint32_t> &numbers, const Range &items, Number numberOf)
{
    std::uint32_t before = 0;
    for (const auto &item : items) {
        const std::uint32_t number = std::invoke(numberOf, item);
        numbers.push_back(number - std::exchange(before, number));
    }
}

} // namespace semascope
