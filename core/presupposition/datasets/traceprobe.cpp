#include "traceprobe.h"

#include "tokenshape.h"

namespace semascope::presupposition {
namespace {

/// A pattern that training has fewer examples of gives way to the next narrower one.
constexpr int LeastPatternExamples = 20;

/// The shapes beside the slot, from the nearest pair outward.
std::string patternAround(const Dataset &dataset, std::size_t index, int reach)
{
    const Example example = dataset.example(index);
    const int slot = dataset.info(index).slot;
    const auto shapeAt = [&, start = int(example.sentenceStart())](int at) {
        return at < start || at >= int(example.tokens.size())
                   ? EdgeShape
                   : tokenShape(example.tokens[std::size_t(at)].form);
    };
    std::string pattern;
    for (int distance = 0; distance < reach; ++distance)
        pattern += {shapeAt(slot - 1 - distance), shapeAt(slot + distance)};
    return pattern;
}

} // namespace

double traceAccuracy(const Dataset &dataset, const QString &task, Split split, int reach, Progress &progress)
{
    std::map<std::string, std::array<double, 2>> counts;
    for (const std::size_t index : dataset.select(Split::Training, task)) {
        progress.throwIfCancelled();
        const std::string pattern = patternAround(dataset, index, reach);
        for (std::size_t length = 0; length <= pattern.size(); length += 2)
            ++counts[pattern.substr(0, length)][dataset.info(index).isPositive ? 1 : 0];
    }

    const std::array<double, 2> totals = counts[""];
    const std::vector<std::size_t> examples = dataset.select(split, task);
    double right = 0;
    for (const std::size_t index : examples) {
        progress.throwIfCancelled();
        std::string pattern = patternAround(dataset, index, reach);
        while (pattern.size() > 2 && counts[pattern][0] + counts[pattern][1] < LeastPatternExamples)
            pattern.resize(pattern.size() - 2);
        const bool saysTrigger = counts[pattern][1] * totals[0] > counts[pattern][0] * totals[1];
        right += saysTrigger == dataset.info(index).isPositive ? 1 : 0;
    }
    return examples.empty() ? 0 : right / double(examples.size());
}

} // namespace semascope::presupposition
