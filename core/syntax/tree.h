#pragma once

#include "sentence.h"
#include "tensor.h"

#include <algorithm>
#include <array>
#include <span>

namespace semascope::syntax {

/// The label of the arc from the root, and of no other.
constexpr std::size_t RootLabel = 0;

/// Each word's head, as in Word, and the number of that arc's label.
struct Tree
{
    std::vector<int> heads;
    std::vector<std::size_t> labels;

    std::size_t size() const { return heads.size(); }
};

/// In a square matrix of arc scores, row m holds the heads of word m, and the diagonal stands for the root.
inline std::size_t headColumn(std::size_t word, int head)
{
    return head == Word::Root ? word : std::size_t(head);
}

inline int headAt(std::size_t word, std::size_t column)
{
    return column == word ? Word::Root : int(column);
}

constexpr std::size_t OffsetClasses = 21;

/// The direction and rough distance from one word to another; 0 if they are the same.
inline std::size_t offsetClass(std::size_t from, std::size_t to)
{
    static constexpr std::array<std::uint8_t, 25> Classes{0, 1, 2, 3, 4, 5, 6, 6, 7, 7, 7, 8, 8,
                                                          8, 8, 8, 9, 9, 9, 9, 9, 9, 9, 9, 10};
    const std::size_t distance = std::min(std::max(from, to) - std::min(from, to), Classes.size() - 1);
    return Classes[distance] + (to < from ? OffsetClasses / 2 : 0);
}

/// The best-scoring label that an arc from \a head may have.
inline std::size_t bestLabel(std::span<const float> scores, int head)
{
    if (head == Word::Root)
        return RootLabel;
    return RootLabel + 1 + neural::argMax(scores.subspan(RootLabel + 1));
}

} // namespace semascope::syntax
