#include "passstate.h"

namespace semascope {

PassState PassState::of(const Resource &corpus)
{
    const auto count = [&corpus](const char *key) { return std::uint32_t(corpus.settings[key].toInteger()); };
    return {count("blocks"), count("extractedBlocks"), count("parsedBlocks"), count("restarts")};
}

PassState PassState::of(const Scope &scope)
{
    PassState sum;
    for (const Scope::Part &part : scope.parts) {
        const PassState state = of(part.corpus);
        sum = {sum.blocks + state.blocks, sum.extracted + state.extracted, sum.parsed + state.parsed,
               sum.restarts + state.restarts};
    }
    return sum;
}

void PassState::storeIn(Resource &corpus) const
{
    corpus.settings["blocks"] = qint64(blocks);
    corpus.settings["extractedBlocks"] = qint64(extracted);
    corpus.settings["parsedBlocks"] = qint64(parsed);
    corpus.settings["restarts"] = qint64(restarts);
}

void forEachIdleCorpus(Workspace &workspace, const QList<Resource> &corpora,
                       const std::function<void(const Resource &)> &work)
{
    for (const Resource &asked : corpora) {
        const std::unique_ptr<QLockFile> claim = workspace.claim(asked.id);
        if (const std::optional<Resource> now = workspace.find(asked.name);
            claim && now && now->id == asked.id)
            work(*now);
    }
}

void restartExtraction(Workspace &workspace, ResourceId corpus)
{
    Transaction transaction(workspace.database());
    Resource resource = workspace.resource(corpus);
    PassState state = PassState::of(resource);
    state.extracted = 0;
    ++state.restarts;
    state.storeIn(resource);
    workspace.updateSettings(resource);
    transaction.commit();
}

} // namespace semascope
