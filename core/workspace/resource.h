#pragma once

#include <QJsonObject>
#include <QList>
#include <QString>

namespace semascope {

/// Never reused within a workspace, so it can key a cache.
using ResourceId = qint64;

/// A named thing in a workspace: a corpus, a graph, a vector space, a model.
struct Resource
{
    ResourceId id = 0;
    QString name;
    QString kind;
    /// The file it was read from, or how it was made.
    QString origin;
    QString licence;
    /// Whatever its owner needs to read it again or to repeat it, the seed included.
    QJsonObject settings;
    /// Resources that cannot be removed while this one exists.
    QList<ResourceId> uses;
    /// Documents, edges, vectors: whatever it is a collection of.
    qint64 items = 0;

    bool operator==(const Resource &) const = default;
};

} // namespace semascope
