#include "modelset.h"

#include "blend.h"
#include "translate.h"

namespace semascope::taxonomy {
namespace {

/// What a geometric model gives a term paired with itself, where it would otherwise give its best.
constexpr double SelfPairScore = -50;

} // namespace

QStringList modelKeys()
{
    return {"blend",     "cones",    "poincare",  "count", "ppmi",
            "svd-count", "svd-ppmi", "weedsprec", "invcl", "slqs"};
}

QString modelKey(Model model)
{
    return modelKeys()[int(model)];
}

QString modelTitle(Model model)
{
    const QStringList titles{
        Tr::tr("Blend"),        Tr::tr("Cones"),       Tr::tr("Poincaré"),  Tr::tr("Count"), Tr::tr("PPMI"),
        Tr::tr("SVD of count"), Tr::tr("SVD of PPMI"), Tr::tr("WeedsPrec"), Tr::tr("invCL"), Tr::tr("SLQS")};
    return titles[int(model)];
}

std::optional<Model> modelNamed(const QString &name)
{
    static const QHash<QString, QString> synonyms{{"default", "blend"},
                                                  {"p", "count"},
                                                  {"sp", "svd-count"},
                                                  {"spmi", "svd-ppmi"},
                                                  {"weeds", "weedsprec"}};
    const qsizetype index = modelKeys().indexOf(synonyms.value(name.toLower(), name.toLower()));
    return index < 0 ? std::nullopt : std::optional(Model(index));
}

ModelSet ModelSet::load(BlobStore &blobs, const std::shared_ptr<const IsaGraph> &graph)
{
    ModelSet models{graph,
                    Embedding::load(blobs, "cones", graph->termCount()),
                    Embedding::load(blobs, "poincare", graph->termCount()),
                    LowRankModel::load(blobs, *graph, Weighting::Count),
                    LowRankModel::load(blobs, *graph, Weighting::Ppmi),
                    ContextModel::load(blobs)};
    models.prepareBlend();
    return models;
}

void ModelSet::prepareBlend()
{
    if (has(Model::Blend))
        headWords = graphOfHeadWords(*graph);
}

void ModelSet::store(BlobStore &blobs) const
{
    graph->store(blobs);
    cones.store(blobs, "cones");
    poincare.store(blobs, "poincare");
    countSvd.store(blobs);
    ppmiSvd.store(blobs);
    contexts.store(blobs);
}

bool ModelSet::has(Model model) const
{
    switch (model) {
    case Model::Blend:
        return !cones.isEmpty() && !ppmiSvd.isEmpty();
    case Model::Cones:
        return !cones.isEmpty();
    case Model::Poincare:
        return !poincare.isEmpty();
    case Model::Count:
    case Model::Ppmi:
        return true;
    case Model::CountSvd:
        return !countSvd.isEmpty();
    case Model::PpmiSvd:
        return !ppmiSvd.isEmpty();
    default:
        return !contexts.isEmpty();
    }
}

QList<Model> ModelSet::available() const
{
    QList<Model> models;
    for (int index = 0; index < modelKeys().size(); ++index) {
        if (has(Model(index)))
            models << Model(index);
    }
    return models;
}

Model ModelSet::preferred() const
{
    for (const Model model :
         {Model::Blend, Model::Cones, Model::Poincare, Model::PpmiSvd, Model::CountSvd, Model::InvCl}) {
        if (has(model))
            return model;
    }
    return Model::Count;
}

std::optional<double> ModelSet::score(Model model, std::string_view hyponym, std::string_view hypernym) const
{
    if (model == Model::Blend)
        return blendedScore(*this, hyponym, hypernym);
    const bool usesContexts = model >= Model::WeedsPrec;
    const TermId child = usesContexts ? contexts.find(hyponym) : graph->find(hyponym);
    const TermId parent = usesContexts ? contexts.find(hypernym) : graph->find(hypernym);
    if (child == NoTerm || parent == NoTerm)
        return std::nullopt;
    if (model == Model::WeedsPrec)
        return contexts.weedsPrecision(child, parent);
    if (model == Model::InvCl)
        return contexts.inverseClarke(child, parent);
    return model == Model::Slqs ? contexts.slqs(child, parent) : score(model, child, parent);
}

double ModelSet::score(Model model, TermId child, TermId parent) const
{
    switch (model) {
    case Model::Blend:
        return BlendedParents(*this, child).score(parent);
    case Model::Cones:
        return child == parent ? SelfPairScore : -cones.turnIntoCone(child, parent);
    case Model::Poincare:
        return child == parent ? SelfPairScore : poincare.poincareScore(child, parent);
    case Model::CountSvd:
        return countSvd.score(countSvd.childFactors(child), parent);
    case Model::PpmiSvd:
        return ppmiSvd.score(ppmiSvd.childFactors(child), parent);
    default:
        return cellValue(*graph, model == Model::Ppmi ? Weighting::Ppmi : Weighting::Count,
                         {child, parent, graph->count(child, parent)});
    }
}

} // namespace semascope::taxonomy
