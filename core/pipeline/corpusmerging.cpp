#include "corpusmerging.h"

#include "analyses.h"
#include "corpuswriter.h"
#include "leftout.h"
#include "resourcerows.h"
#include "secondpass.h"
#include "translate.h"

#include <algorithm>

namespace semascope {
namespace {

void appendFindings(const MergePart &part, Workspace &to, Progress &progress)
{
    Transaction transaction(to.database());
    for (const Analysis &analysis : analyses()) {
        if (analysis.findingsMerger)
            analysis.findingsMerger->append(part, to.database(), progress);
    }
    transaction.commit();
}

/// A corpus in one piece stays as it is stored, which is quicker.
void copyCorpus(const MergePart &part, PendingResource &pending, Workspace &to, Progress &progress)
{
    QStringList findingTables;
    for (const Analysis &analysis : analyses()) {
        if (analysis.findingsMerger)
            findingTables << analysis.findingsMerger->tables;
    }
    copyRows(part.workspace, part.resource.id, to, pending.id(), findingTables);
    appendFindings(part, to, progress);
    if (part.resource.kind == CorpusKind)
        PassState::of(part.resource).storeIn(pending.resource());
    pending.commit(part.resource.items);
}

class ShardJoiner
{
public:
    ShardJoiner(PendingResource &pending, Workspace &to, Progress &progress)
        : m_pending(pending), m_to(to), m_progress(progress), m_writer(to, pending.id())
    {
    }

    void add(const MergePart &part)
    {
        const MergeDestination destination = part.destination();
        requireIntact(destination.position == m_writer.tokenCount() &&
                      destination.document == m_writer.documentCount());
        Corpus shard(part.workspace, part.resource.id);
        m_writer.append(shard, m_progress);
        appendFindings(part, m_to, m_progress);

        const std::shared_ptr<const LeftOut> leftOut = LeftOut::of(part.workspace, shard.id());
        for (const auto &[begin, end, reason] : leftOut->entries())
            m_leftOut.push_back({begin + destination.position, end + destination.position, reason});
        const PassState state = PassState::of(part.resource);
        m_isExtracted = m_isExtracted && state.isExtracted();
        if (state.parsed < state.blocks && !m_firstUnparsed)
            m_firstUnparsed = destination.position + shard.blockSpan(state.parsed).begin;
    }

    void commit()
    {
        m_writer.finish();
        Resource merged = m_pending.commit(m_writer.documentCount());
        if (merged.kind != CorpusKind)
            return;
        LeftOut::store(m_to, merged.id, std::move(m_leftOut));

        // The second pass knows only how far it has got from the start. It passes over the trees that later
        // shards have, and replaces their findings.
        merged = m_to.resource(merged.id);
        PassState state = PassState::of(merged);
        state.blocks = m_writer.blockCount();
        state.extracted = m_isExtracted ? state.blocks : 0;
        state.parsed = m_firstUnparsed ? Corpus(m_to, merged.id).blockAt(*m_firstUnparsed) : state.blocks;
        state.storeIn(merged);
        merged.settings["tokens"] = qint64(m_writer.tokenCount());
        m_to.updateSettings(merged);
    }

private:
    PendingResource &m_pending;
    Workspace &m_to;
    Progress &m_progress;
    CorpusWriter m_writer;
    std::vector<LeftOut::Entry> m_leftOut;
    bool m_isExtracted = true;
    std::optional<Position> m_firstUnparsed;
};

/// Adds the fields that only this \a copy of a shard has. Returns how many documents it contradicts.
qint64 takeOverMetadata(const MergePart &copy, Workspace &to, Progress &progress)
{
    const MergeDestination destination = copy.destination();
    qint64 contradicted = 0;
    Transaction transaction(to.database());
    for (std::uint32_t number = 0; number < copy.resource.items; ++number) {
        progress.report(number, copy.resource.items);
        const DocumentInfo other = readDocument(copy.workspace, copy.resource.id, number);
        DocumentInfo document = readDocument(to, destination.resource, destination.document + number);
        const QMap<QString, QString> own = std::exchange(document.metadata, other.metadata);
        document.metadata.insert(own);
        const auto agrees = [&](const QString &key) { return document.field(key) == other.field(key); };
        contradicted += agrees("title") && std::ranges::all_of(other.metadata.keys(), agrees) ? 0 : 1;
        if (document.metadata != own)
            writeDocuments(to, destination.resource, {&document, 1});
    }
    transaction.commit();
    return contradicted;
}

qint64 countDistinctTexts(Workspace &workspace, ResourceId corpus)
{
    return workspace.database().integer(
        "SELECT count(DISTINCT hash) FROM corpus_documents WHERE resource = ?", corpus);
}

} // namespace

void mergeCorpus(const MergePlan &plan, const PlannedResource &planned, Workspace &to, QStringList &notes,
                 Progress &progress)
{
    const QString &name = planned.resource.name;
    PendingResource pending(to, planned.resource);
    if (planned.shards.size() == 1) {
        plan.visit(planned.shards.first().source(),
                   [&](const MergePart &part) { copyCorpus(part, pending, to, progress); });
    } else {
        ShardJoiner joiner(pending, to, progress);
        qint64 distinctWithinShards = 0;
        for (int number = 0; const MergeShard &shard : planned.shards) {
            progress.beginStage(
                Tr::tr("Merging %1, shard %L2 of %L3").arg(name).arg(++number).arg(planned.shards.size()));
            plan.visit(shard.source(), [&](const MergePart &part) {
                joiner.add(part);
                distinctWithinShards += countDistinctTexts(part.workspace, part.resource.id);
            });
        }
        joiner.commit();
        if (const qint64 repeats = distinctWithinShards - countDistinctTexts(to, planned.resource.id);
            repeats > 0)
            notes
                << Tr::tr(
                       "In “%1”, %Ln document(s) repeat a text of an earlier shard. As in one run, all were kept.",
                       nullptr, int(repeats))
                       .arg(name);
    }

    qint64 contradicted = 0;
    for (const MergeShard &shard : planned.shards) {
        for (const MergeSource &copy : shard.copies.sliced(1))
            plan.visit(copy,
                       [&](const MergePart &part) { contradicted += takeOverMetadata(part, to, progress); });
    }
    if (contradicted > 0)
        notes
            << Tr::tr(
                   "Copies of “%1” disagree on the metadata of %Ln document(s). One copy's values were kept.",
                   nullptr, int(contradicted))
                   .arg(name);
}

void finishMergedCorpora(const MergePlan &plan, Workspace &to, QStringList &notes, Progress &progress)
{
    const QByteArrayList rules = rulesOf(to);
    const auto followsRules = [&](const MergeShard &shard) {
        return plan.inputs[shard.source().input].rules == rules;
    };
    QList<Resource> parsed;
    for (const PlannedResource &planned : plan.resources) {
        const Resource corpus = to.resource(planned.resource.id);
        if (holdsTokens(corpus) && !std::ranges::all_of(planned.shards, followsRules)) {
            const bool hasText = corpus.kind == CorpusKind;
            if (hasText)
                restartExtraction(to, corpus.id);
            notes
                << (hasText
                        ? Tr::tr(
                              "The workspaces differ in their units, patterns or triggers, so “%1” is analysed again.")
                        : Tr::tr(
                              "The workspaces differ in their units, patterns or triggers, and “%1” has no text to analyse again."))
                       .arg(corpus.name);
        }
        if (corpus.kind != CorpusKind)
            continue;
        if (const PassState state = PassState::of(corpus); state.parsed >= state.blocks)
            parsed << corpus;
        else
            notes << Tr::tr(
                         "Not all of “%1” had been parsed. Its analysis can go on in the merged workspace.")
                         .arg(corpus.name);
    }
    if (!parsed.isEmpty())
        runSecondPass(to, parsed, progress);
}

} // namespace semascope
