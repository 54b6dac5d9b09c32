#include "merging.h"

#include "corpusmerging.h"
#include "interruption.h"
#include "resourcerows.h"
#include "subcorpus.h"
#include "translate.h"
#include "userworkmerging.h"
#include "workspacedraft.h"

#include <QFileInfo>

namespace semascope {
namespace {

void mergeResource(const MergePlan &plan, const PlannedResource &planned, Workspace &to, Progress &progress)
{
    const MergeParts parts = [&](const std::function<void(const MergePart &)> &visit) {
        for (const MergeShard &shard : planned.shards)
            plan.visit(shard.source(), visit);
    };
    PendingResource pending(to, planned.resource);
    const ResourceMerger merger = mergerOfKind(planned.resource.kind);
    if (merger.join && planned.shards.size() > 1)
        merger.join(parts, to, pending.resource(), progress);
    else if (merger.move)
        parts([&](const MergePart &part) { merger.move(part, to, progress); });
    else
        parts([&](const MergePart &part) { copyRows(part.workspace, part.resource.id, to, pending.id()); });
    pending.commit(pending.resource().items);
}

MergedWorkspace carryOut(const MergePlan &plan, Workspace &to, Progress &progress)
{
    QStringList notes = plan.notes;
    for (const PlannedResource &planned : plan.resources) {
        progress.beginStage(Tr::tr("Copying %1").arg(planned.resource.name));
        if (holdsTokens(planned.resource))
            mergeCorpus(plan, planned, to, notes, progress);
        else
            mergeResource(plan, planned, to, progress);
    }
    progress.beginStage(Tr::tr("Merging the labels"));
    for (qsizetype index = 0; index < plan.inputs.size(); ++index) {
        progress.report(index, plan.inputs.size());
        mergeUsersWork(plan.inputs[index], to, notes);
    }
    finishMergedCorpora(plan, to, notes, progress);
    recountSubcorpora(to);
    return {to.resources(), notes};
}

} // namespace

MergedWorkspace mergeWorkspaces(const QStringList &inputs, const QString &path, Progress &progress)
{
    if (QFileInfo::exists(path))
        throw Failure::inFile(path, Tr::tr("The file exists already. Merging makes a new workspace."));
    const Interruption interruption(progress);
    WorkspaceDraft draft(path, "merging");
    const MergePlan plan = MergePlan::of(inputs, progress);
    MergedWorkspace merged;
    {
        Workspace to(WorkspaceFile::create(draft.path()));
        merged = carryOut(plan, to, progress);
    }
    draft.publish(WorkspaceDraft::IfExists::Refuse);
    return merged;
}

} // namespace semascope
