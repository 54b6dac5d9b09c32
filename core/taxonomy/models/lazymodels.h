#pragma once

#include "modelset.h"

#include <mutex>

namespace semascope::taxonomy {

/// A graph, and models that are read only when something is to be scored. They are ten times its size, and
/// showing a taxonomy needs none of them.
class LazyModels
{
public:
    LazyModels() = default;
    /// With nothing left to read.
    LazyModels(ModelSet models);
    /// Of a table, WordNet or a trained taxonomy.
    static LazyModels open(Workspace &workspace, const Resource &resource);
    /// Notes in a resource's settings which models it has, so that open() need not read them to tell.
    static void list(const ModelSet &models, Resource &resource);

    const IsaGraph &graph() const { return *m_graph; }
    const QList<Model> &available() const { return m_available; }
    bool has(Model model) const { return m_available.contains(model); }
    /// The first call may be slow, and may throw a Failure.
    const ModelSet &loaded() const;

private:
    struct Store
    {
        /// Without the workspace's cache, which holds this.
        WorkspaceFile file;
        ResourceId resource = 0;
        std::mutex mutex;
        std::optional<ModelSet> models;
    };

    std::shared_ptr<const IsaGraph> m_graph;
    QList<Model> m_available;
    std::shared_ptr<Store> m_store = std::make_shared<Store>();
};

} // namespace semascope::taxonomy
