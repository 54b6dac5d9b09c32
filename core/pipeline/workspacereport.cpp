#include "workspacereport.h"

#include "excerpts.h"
#include "labelstore.h"
#include "leftout.h"
#include "passstate.h"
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
    workspace.checkIntegrity();
    for (const Resource &resource : workspace.resources(CorpusKind) + workspace.resources(ExcerptsKind)) {
        progress.beginStage(Tr::tr("Checking %1").arg(resource.name));
        try {
            Corpus corpus(workspace, resource.id);
            corpus.keys();
            LeftOut::of(workspace, resource.id);
            requireIntact(readDocuments(workspace, resource.id).size() == corpus.documentCount());
            for (std::uint32_t block = 0; block < corpus.blockCount(); ++block) {
                corpus.sentenceOrigins(block);
                for (std::size_t layer = 0; layer < LayerCount; ++layer) {
                    const std::uint32_t largest = std::ranges::max(*corpus.column(Layer(layer), block));
                    if (Layer(layer) < Layer::Head)
                        corpus.stringOf(Layer(layer), largest);
                }
                progress.report(block, corpus.blockCount());
            }
        } catch (const Failure &failure) {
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
