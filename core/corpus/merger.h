#pragma once

#include "layer.h"
#include "workspace.h"

#include <QHash>

#include <functional>

namespace semascope {

/// Where a resource is in the merged workspace. A shard's tokens and documents follow those of earlier ones.
struct MergeDestination
{
    ResourceId resource = 0;
    Position position = 0;
    std::uint32_t document = 0;
};

/// By a workspace's own ids. One that it no longer has goes to resource 0.
using MergeDestinations = QHash<ResourceId, MergeDestination>;

/// A resource of one of the workspaces that are being merged.
struct MergePart
{
    Workspace &workspace;
    Resource resource;
    const MergeDestinations &destinations;

    MergeDestination destination() const { return destinations.value(resource.id); }
};

/// Visits the parts that make one merged resource, in order. Each one's workspace is open only meanwhile.
using MergeParts = std::function<void(const std::function<void(const MergePart &)> &)>;

/// How an analysis merges what it found in the shards of a corpus.
struct FindingsMerger
{
    /// Those that append() writes to.
    QStringList tables;
    void (*append)(const MergePart &corpus, Database &to, Progress &) = nullptr;
    /// The user's rules. Findings that were made under others are made again.
    QByteArray (*rules)(Workspace &) = nullptr;
};

/// For a kind of resource that cannot simply be copied.
struct ResourceMerger
{
    QString kind;
    /// Whether two of one name are shards of one. Without this, none are.
    bool (*areShards)(const Resource &, const Resource &) = nullptr;
    /// Stores the shards' data as that of \a merged, and may correct its settings and items. Without this,
    /// their rows are copied one after the other.
    void (*join)(const MergeParts &shards, Workspace &to, Resource &merged, Progress &) = nullptr;
    /// Instead of copying its rows, for a resource that points into others.
    void (*move)(const MergePart &, Workspace &to, Progress &) = nullptr;
};

} // namespace semascope
