#pragma once

#include "workspace.h"

#include <QDateTime>

namespace semascope {

/// What tells, without reading anything big, which parts of a workspace have changed.
struct WorkspaceStamp
{
    /// Differs once another file has taken the name.
    QDateTime born;
    QList<Resource> resources;
    /// Of labels, schemes, samples, bookmarks and the report.
    std::size_t labels = 0;
    /// Of what else bears on results, such as metadata and patterns. There is none while a resource is being
    /// written, which changes some of that.
    std::optional<std::size_t> settings;

    static WorkspaceStamp of(Workspace &workspace);

    /// Whether the same resources are here, and have at most got on with an unfinished second pass.
    bool hasResourcesOf(const QList<Resource> &earlier) const;
};

} // namespace semascope
