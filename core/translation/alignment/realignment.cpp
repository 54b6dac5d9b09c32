#include "realignment.h"

#include "parallelstore.h"
#include "translate.h"

#include <QJsonArray>

namespace semascope::translation {
namespace {

std::vector<Links> alignWith(Workspace &workspace, const ParallelCorpus &corpus, const QList<Resource> &more,
                             Progress &progress)
{
    std::vector<std::shared_ptr<const ParallelCorpus>> loaded;
    std::vector<const ParallelCorpus *> others;
    for (const Resource &resource : more)
        others.push_back(loaded.emplace_back(loadParallel(workspace, resource, progress)).get());
    return alignWords(corpus, others, progress);
}

} // namespace

Resource addRealigned(Workspace &workspace, const Resource &parallel, const QList<Resource> &more,
                      const QString &name, Progress &progress)
{
    QJsonArray names;
    for (const Resource &resource : more)
        names << resource.name;
    PendingResource pending(workspace, {.name = name,
                                        .kind = ParallelKind,
                                        .origin = parallel.origin,
                                        .licence = parallel.licence,
                                        .settings = {{"alignedWith", names}}});
    ParallelCorpus corpus = *loadParallel(workspace, parallel, progress);
    corpus.links = alignWith(workspace, corpus, more, progress);
    corpus.hasGivenLinks = false;
    return storeParallel(workspace, pending, corpus, progress);
}

AlignmentScore evaluateAligner(Workspace &workspace, const Resource &gold, const QList<Resource> &more,
                               Progress &progress)
{
    const std::shared_ptr<const ParallelCorpus> corpus = loadParallel(workspace, gold, progress);
    if (!corpus->hasGivenLinks)
        throw Failure(Tr::tr("“%1” brought no links of its own to compare with.").arg(gold.name));
    return scoreAlignment(corpus->links, alignWith(workspace, *corpus, more, progress));
}

} // namespace semascope::translation
