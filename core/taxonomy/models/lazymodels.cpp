#include "lazymodels.h"

#include <QJsonArray>

namespace semascope::taxonomy {
namespace {

constexpr auto ModelListSetting = "models";

} // namespace

LazyModels::LazyModels(ModelSet models) : m_graph(models.graph), m_available(models.available())
{
    m_store->models = std::move(models);
}

LazyModels LazyModels::open(Workspace &workspace, const Resource &resource)
{
    BlobStore blobs(workspace, resource.id);
    const auto graph = std::make_shared<const IsaGraph>(IsaGraph::load(blobs));
    if (!resource.settings.contains(ModelListSetting))
        return ModelSet::load(blobs, graph);

    LazyModels models;
    models.m_graph = graph;
    for (const QString &key : resource.settings[ModelListSetting].toVariant().toStringList()) {
        const std::optional<Model> model = modelNamed(key);
        requireIntact(model.has_value());
        models.m_available << *model;
    }
    models.m_store->file = {workspace.file().path, workspace.file().isReadOnly};
    models.m_store->resource = resource.id;
    return models;
}

void LazyModels::list(const ModelSet &models, Resource &resource)
{
    QJsonArray keys;
    for (const Model model : models.available())
        keys << modelKey(model);
    resource.settings[ModelListSetting] = keys;
}

const ModelSet &LazyModels::loaded() const
{
    const std::scoped_lock lock(m_store->mutex);
    if (!m_store->models) {
        Workspace workspace(m_store->file);
        BlobStore blobs(workspace, workspace.resource(m_store->resource).id);
        ModelSet models = ModelSet::load(blobs, m_graph);
        requireIntact(models.available() == m_available);
        m_store->models = std::move(models);
    }
    return *m_store->models;
}

} // namespace semascope::taxonomy
