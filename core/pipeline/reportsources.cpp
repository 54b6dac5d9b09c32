#include "reportsources.h"

#include "scope.h"

namespace semascope {

QList<Resource> sourcesOfPlace(Workspace &workspace, const QString &scope)
{
    QList<Resource> sources = workspace.resources();
    const bool isOneCorpus = std::ranges::any_of(sources, [&scope](const Resource &source) {
        return source.kind == CorpusKind && source.name == scope;
    });
    sources.removeIf([&](const Resource &source) {
        return source.name != scope &&
               (source.kind == SubcorpusKind || (source.kind == CorpusKind && isOneCorpus));
    });
    return sources;
}

} // namespace semascope
