#include "resourceremoval.h"

#include "corpus.h"
#include "subcorpus.h"

namespace semascope {

void removeResource(Workspace &workspace, const Resource &resource)
{
    workspace.remove(resource);
    if (resource.kind == CorpusKind)
        recountSubcorpora(workspace);
}

} // namespace semascope
