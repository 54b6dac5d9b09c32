#pragma once

#include <QByteArray>

#include <algorithm>
#include <array>
#include <random>

namespace semascope::test {

/// Files for a small mapping task. The word sN belongs with tN, whose vector is that of sN turned and
/// blurred. The target file is in reverse order. The first 80 pairs are for training, and the next 40 for
/// testing.
struct TwoSpaces
{
    static constexpr int Words = 160;
    static constexpr int Dimensions = 10;

    explicit TwoSpaces(float blur)
    {
        std::mt19937 random(3);
        const auto draw = [&] { return float(random() % 2001) / 1000 - 1; };
        for (int word = 0; word < Words; ++word) {
            const QByteArray number = QByteArray::number(word);
            std::array<float, Dimensions> values{};
            std::ranges::generate(values, draw);
            QByteArray line = 't' + number;
            source += 's' + number;
            for (int axis = 0; axis < Dimensions; ++axis) {
                source += ' ' + QByteArray::number(values[axis] + 0.3);
                line += ' ' + QByteArray::number(values[(axis + 1) % Dimensions] + 0.3 + blur * draw());
            }
            source += '\n';
            target.prepend(line + '\n');
            if (word < 120)
                (word < 80 ? training : test) += 's' + number + "\tt" + number + '\n';
        }
    }

    QByteArray source;
    QByteArray target;
    QByteArray training;
    QByteArray test;
};

} // namespace semascope::test
