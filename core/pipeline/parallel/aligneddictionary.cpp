#include "aligneddictionary.h"

#include "pairsimporter.h"
#include "translate.h"

namespace semascope {

Resource addAlignedDictionary(Workspace &workspace, const Resource &parallel, const QString &name,
                              const translation::DictionaryLimits &limits, Progress &progress)
{
    PendingResource pending(workspace,
                            {.name = name,
                             .kind = mapping::PairsKind,
                             .origin = Tr::tr("Aligned words of %1").arg(parallel.name),
                             .licence = parallel.licence,
                             .settings = {{"leastCount", limits.count}, {"leastShare", limits.share}}});
    std::vector<WordPair> pairs;
    for (const translation::AlignedWords &words :
         translation::countAlignedWords(workspace, parallel, progress)) {
        if (limits.accepts(words))
            pairs.push_back({words.source, words.target});
    }
    if (pairs.empty())
        throw Failure(Tr::tr("No two words of “%1” are linked often enough. Lower the least count.")
                          .arg(parallel.name));
    return mapping::storePairs(workspace, pending, pairs);
}

} // namespace semascope
