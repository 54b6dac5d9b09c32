#pragma once

#include "database.h"
#include "progress.h"
#include "resource.h"
#include "resourcecache.h"

#include <QLockFile>

namespace semascope {

/// Names a workspace. Copy it to another thread and open a Workspace there; the copies share one cache.
struct WorkspaceFile
{
    QString path;
    /// For the starter, and for any file that may not be written.
    bool isReadOnly = false;
    std::shared_ptr<ResourceCache> cache = std::make_shared<ResourceCache>();

    static WorkspaceFile at(const QString &path);
    /// Makes an empty workspace, where there must be no file yet.
    static WorkspaceFile create(const QString &path);
};

/// One thread's connection to a workspace. Opening reads nothing big.
///
/// Every table that holds a resource's data has a column called `resource`, first in its primary key or in an
/// index. That is all that removing a resource needs to know.
class Workspace
{
public:
    /// Refuses, untouched, a file that is not a workspace or is of a newer format.
    explicit Workspace(WorkspaceFile file, Database::Patience patience = Database::UsualPatience);

    const WorkspaceFile &file() const { return m_file; }
    Database &database() { return m_database; }

    /// The ready resources, of one kind or of all, oldest first.
    QList<Resource> resources(const QString &kind = {});
    std::optional<Resource> find(const QString &name);
    /// These throw a Failure if there is no such resource; the second lists the names that there are.
    Resource resource(ResourceId id);
    Resource require(const QString &name, const QString &kind = {});
    /// \a wanted, numbered if it is taken.
    QString freeName(const QString &wanted);

    void updateSettings(const Resource &resource);
    /// Labels stay: they point at text and terms, not at resources.
    void remove(const Resource &resource);
    /// Clears away what removed resources and killed jobs left.
    void sweep();

    /// What belongs to the whole workspace, such as the user's own unit list. Empty if never set.
    QString setting(const QString &key);
    void setSetting(const QString &key, const QString &value);

    /// Keeps other threads and programs from working on the same resource; null if one is. The claim ends
    /// with the lock or with its process.
    std::unique_ptr<QLockFile> claim(ResourceId id) const;

    /// Deletes a resource's rows from one table, in short transactions.
    void deleteRows(const QString &table, ResourceId id);

    /// Throws a Failure if SQLite finds the file damaged.
    void checkIntegrity();
    /// A consistent, compact copy in one file. It replaces any file at \a path.
    WorkspaceFile saveCopy(const QString &path);

    /// See ResourceCache::get(). \a name tells apart the things cached for one resource.
    template <typename Load>
    auto cached(ResourceId id, const QString &name, qint64 version, Load load)
    {
        return m_file.cache->get(QString::number(id) + '/' + name, version, std::move(load));
    }

private:
    WorkspaceFile m_file;
    Database m_database;
};

/// A resource being written. Nobody sees it until commit(); without that it is swept away, even after a kill.
class PendingResource
{
public:
    enum class IfTaken { Refuse, Replace };

    PendingResource(Workspace &workspace, Resource resource, IfTaken ifTaken = IfTaken::Refuse);
    Q_DISABLE_COPY_MOVE(PendingResource)
    ~PendingResource();

    ResourceId id() const { return m_resource.id; }
    /// Changes made here are stored by commit().
    Resource &resource() { return m_resource; }

    Resource commit(qint64 items);

private:
    std::optional<Resource> checkName();

    Workspace &m_workspace;
    Resource m_resource;
    IfTaken m_ifTaken;
    std::unique_ptr<QLockFile> m_claim;
};

} // namespace semascope
