#pragma once

#include <cstddef>
#include <functional>

namespace semascope {

/// How many threads share a piece of work: one for each core, unless the user has asked for fewer.
std::size_t workerCount();

/// Calls \a work with each index below \a count, on this thread and on those that are free to help. It never
/// waits for a busy one, so calls may nest. After an exception no more is begun, and the first is thrown on.
void inParallel(std::size_t count, const std::function<void(std::size_t)> &work);

/// The same for items too small to be handed out singly: \a work takes a first index and an end.
void inParallelRuns(std::size_t count, std::size_t runLength,
                    const std::function<void(std::size_t, std::size_t)> &work);

} // namespace semascope
