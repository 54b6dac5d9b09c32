#pragma once

#include "merger.h"

namespace semascope {

/// One of the workspaces that are being merged.
struct MergeInput
{
    QString path;
    MergeDestinations destinations;
    /// For those of its resources whose names are taken.
    QHash<QString, QString> newNames;
    /// See rulesOf().
    QByteArrayList rules;

    /// Opens it for as long as \a work takes, without changing the file. All that is read is of one moment,
    /// even if a job is writing.
    void read(const std::function<void(Workspace &)> &work) const;
};

/// A resource of one of the inputs.
struct MergeSource
{
    qsizetype input = 0;
    Resource resource;
};

/// One piece of a merged resource. Several inputs may have a copy of it.
struct MergeShard
{
    /// The one to take is first.
    QList<MergeSource> copies;
    /// Of a corpus or excerpts.
    Position tokens = 0;

    const MergeSource &source() const { return copies.first(); }
};

struct PlannedResource
{
    /// With the id that it gets if the resources are made in order in a new workspace.
    Resource resource;
    QList<MergeShard> shards;
};

/// Which resources are shards of one, which are copies of one another, and what each will be called.
struct MergePlan
{
    QList<MergeInput> inputs;
    QList<PlannedResource> resources;
    QStringList notes;

    /// Refuses at once an input that is no workspace, and a corpus that would be too long.
    static MergePlan of(const QStringList &paths, Progress &progress);

    void visit(const MergeSource &source, const std::function<void(const MergePart &)> &work) const;
};

/// Whether it is a corpus or excerpts, which are stored alike.
bool holdsTokens(const Resource &resource);
/// The rules that the analyses follow in a workspace.
QByteArrayList rulesOf(Workspace &workspace);
/// With nothing set if the kind has none.
ResourceMerger mergerOfKind(const QString &kind);

} // namespace semascope
