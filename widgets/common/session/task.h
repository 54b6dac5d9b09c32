#pragma once

#include "workspace.h"

#include <functional>

namespace semascope {

/// Runs on a worker thread, and returns what is then to run on the interface thread.
using Task = std::function<std::function<void()>(Workspace &, Progress &)>;

/// Joins the two halves of a task. \a work takes (Workspace &, Progress &) and may outlive whoever started
/// it, so it captures values only. \a done takes its result, if it has one.
template <typename Work, typename Done>
Task makeTask(Work work, Done done)
{
    return [work = std::move(work), done = std::move(done)](Workspace &workspace,
                                                            Progress &progress) -> std::function<void()> {
        using Result = std::invoke_result_t<Work, Workspace &, Progress &>;
        if constexpr (std::is_void_v<Result>) {
            work(workspace, progress);
            return done;
        } else {
            return [done, result = std::make_shared<Result>(work(workspace, progress))] {
                done(std::move(*result));
            };
        }
    };
}

} // namespace semascope
