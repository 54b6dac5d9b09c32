#pragma once

#include "contextmodel.h"
#include "countmodels.h"
#include "embedding.h"

namespace semascope::taxonomy {

enum class Model { Blend, Cones, Poincare, Count, Ppmi, CountSvd, PpmiSvd, WeedsPrec, InvCl, Slqs };

/// The names that the command line uses, in the order of Model.
QStringList modelKeys();
QString modelKey(Model model);
QString modelTitle(Model model);
/// Also takes the names of the papers: "p", "sp", "spmi".
std::optional<Model> modelNamed(const QString &name);

/// A graph and whatever has been learnt from it. Count and PPMI need no training.
struct ModelSet
{
    std::shared_ptr<const IsaGraph> graph;
    Embedding cones;
    Embedding poincare;
    LowRankModel countSvd;
    LowRankModel ppmiSvd;
    ContextModel contexts;
    /// For the blend. It follows from the graph: see prepareBlend().
    IsaGraph headWords;

    /// The \a graph is the one stored beside the models.
    static ModelSet load(BlobStore &blobs, const std::shared_ptr<const IsaGraph> &graph);
    void store(BlobStore &blobs) const;
    /// Due once training has ended; load() has done it.
    void prepareBlend();

    bool has(Model model) const;
    QList<Model> available() const;
    /// The blend if there is one, and otherwise the best of the others.
    Model preferred() const;

    /// The higher, the likelier that the hyponym is a kind of the hypernym. Both are normalised terms. There
    /// is no score if the model knows nothing of one of them.
    std::optional<double> score(Model model, std::string_view hyponym, std::string_view hypernym) const;
    /// For terms of the graph, and a model that is learnt from it.
    double score(Model model, TermId child, TermId parent) const;
};

} // namespace semascope::taxonomy
