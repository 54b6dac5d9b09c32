#include "reportsources.h"

#include "passstate.h"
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
    // How far the second pass had come is no setting, and would make a new source of each step.
    for (Resource &source : sources) {
        if (!PassState::of(source).isComplete())
            source.settings["parsed"] = "in part";
        for (const char *key : {"blocks", "extractedBlocks", "parsedBlocks", "restarts"})
            source.settings.remove(QString(key));
    }
    return sources;
}

} // namespace semascope
