#include "workspacereport.h"

#include "excerpts.h"
#include "interruption.h"
#include "labelstore.h"
#include "leftout.h"
#include "passstate.h"
#include "resourcecheck.h"
#include "translate.h"

namespace semascope {

QString describeState(const Resource &resource)
{
    if (const auto extent = excerptExtentOf(resource))
        return extent == ExcerptExtent::Finding ? Tr::tr("results without text")
                                                : Tr::tr("results with their sentences");
    const PassState state = PassState::of(resource);
    if (state.isComplete()) {
        const auto leftOut = int(LeftOut::sentenceCount(resource));
        return leftOut == 0 ? Tr::tr("ready") : Tr::tr("ready, %Ln sentence(s) left out", nullptr, leftOut);
    }
    const auto percent = [&state](std::uint32_t blocks) { return 100 * qint64(blocks) / state.blocks; };
    return state.isExtracted() ? Tr::tr("searchable, %1% parsed").arg(percent(state.parsed))
                               : Tr::tr("searchable, %1% analysed").arg(percent(state.extracted));
}

void checkWorkspace(Workspace &workspace, Progress &progress)
{
    progress.beginStage(Tr::tr("Checking the file"));
    const Interruption interruption(progress);
    workspace.checkIntegrity();
    for (const Resource &resource : workspace.resources()) {
        progress.beginStage(Tr::tr("Checking %1").arg(resource.name));
        try {
            // With a cache of its own, so that the file is read, and only one resource is in memory.
            Workspace uncached({workspace.file().path, workspace.file().isReadOnly});
            readWhole(uncached, resource, progress);
        } catch (const Failure &failure) {
            // Another program may have removed it meanwhile.
            if (const std::optional<Resource> now = workspace.find(resource.name);
                now && now->id == resource.id)
                throw Failure::inFile(resource.name, failure.message());
        }
    }
}

void writeLabels(Workspace &workspace, TableSink &sink)
{
    sink.begin({"kind", "item", "field", "value", "context"});
    for (const Label &label : LabelStore(workspace).labels())
        sink.addRow({label.target.kind, label.target.terms(), label.field, label.value, label.context});
}

} // namespace semascope
