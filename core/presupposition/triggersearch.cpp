#include "triggersearch.h"

#include "hitexport.h"
#include "indexorder.h"
#include "keyedvalues.h"
#include "search.h"
#include "sentencejoin.h"
#include "textcard.h"
#include "translate.h"
#include "triggerstore.h"
#include "triggeruse.h"
#include "unicode.h"

#include <QRegularExpression>

namespace semascope::presupposition {
namespace {

std::map<TextSpan, QString> labelledReadings(Workspace &workspace, const Scope &scope)
{
    const QList<Label> labels = LabelStore(workspace).labels(TriggerLabelKind, ReadingField);
    std::map<TextSpan, QString> readings;
    for (const Label &label : labels) {
        for (const TextSpan &span : locateTargets(workspace, scope, {label.target}))
            readings[span] = label.value;
    }
    return readings;
}

Table governorTable(const KeyedValues<qint64> &byLemma)
{
    Table table{{Tr::tr("Governor"), Tr::tr("Uses")}, {}};
    for (const std::uint32_t id : greatestFirst(byLemma.values)) {
        if (!byLemma.keys[id].empty())
            table.rows << QVariantList{toQString(byLemma.keys[id]), byLemma.values[id]};
    }
    return table;
}

} // namespace

TriggerFilter::Uses TriggerFilter::usesNamed(const QString &name)
{
    if (name == "all")
        return Uses::All;
    return name == "excluded" ? Uses::Excluded : Uses::Presupposing;
}

void keepInSentencesWith(Workspace &workspace, const Scope &scope, Hits &hits, const QString &query,
                         Progress &progress)
{
    const Hits others = searchText(workspace, scope, query, false, progress);
    SentenceJoin join(workspace, others);
    std::erase_if(hits, [&](const TextSpan &hit) {
        progress.throwIfCancelled();
        return join.firstBeside(hit) == nullptr;
    });
}

std::optional<TextSpan> findUse(Workspace &workspace, const QString &id)
{
    static const QRegularExpression format(R"(^(\w+):(\d+)-(\d+)$)");
    const QRegularExpressionMatch parts = format.match(id);
    const LabelTarget target = LabelTarget::inText(
        TriggerLabelKind, {parts.captured(1), parts.captured(2).toUInt(), parts.captured(3).toUInt()});
    for (const TextSpan &hit : locateTargets(workspace, Scope::named(workspace, {}), {target})) {
        if (TriggerTable::of(workspace, workspace.resource(hit.corpus))->at(hit))
            return hit;
    }
    return std::nullopt;
}

TriggerSelection selectTriggers(Workspace &workspace, const Scope &scope, const TriggerFilter &filter,
                                Progress &progress)
{
    const TriggerTable::ByCorpus tables = TriggerTable::of(workspace, scope);
    const auto reason = Exclusion(exclusionNames().indexOf(filter.reason));
    Hits candidates;
    for (const Scope::Part &part : scope.parts) {
        for (const TriggerTable::Row &row : tables.at(part.corpus.id)->rows) {
            const auto uses = row.exclusion == Exclusion::None ? TriggerFilter::Uses::Presupposing
                                                               : TriggerFilter::Uses::Excluded;
            if (part.contains(row.document) && (filter.reason.isEmpty() || row.exclusion == reason) &&
                (filter.uses == uses || filter.uses == TriggerFilter::Uses::All))
                candidates.push_back({part.corpus.id, row.begin, row.end});
        }
    }
    filterByLabels(workspace, scope, candidates, TriggerLabelKind, filter.marked);
    if (!filter.sentenceHas.isEmpty())
        keepInSentencesWith(workspace, scope, candidates, filter.sentenceHas, progress);
    if (!filter.reading.isEmpty()) {
        std::map<TextSpan, QString> readings = labelledReadings(workspace, scope);
        std::erase_if(readings, [&filter](const auto &entry) { return entry.second != filter.reading; });
        std::erase_if(candidates, [&readings](const TextSpan &hit) { return !readings.contains(hit); });
    }

    const std::string trigger = filter.trigger.toLower().toStdString();
    const std::string governor = filter.governor.toLower().toStdString();
    TriggerSelection selection;
    std::map<std::string_view, qint64> byTrigger;
    KeyedValues<qint64> byLemma;
    for (const TextSpan &hit : candidates) {
        const TriggerTable &table = *tables.at(hit.corpus);
        const TriggerTable::Row &row = *table.at(hit);
        const bool hasTrigger = trigger.empty() || table.words[row.trigger] == trigger;
        const bool hasGovernor = governor.empty() || table.words[row.lemma] == governor;
        if (hasGovernor)
            ++byTrigger[table.words[row.trigger]];
        if (hasTrigger)
            ++byLemma[table.words[row.lemma]];
        if (hasTrigger && hasGovernor)
            selection.hits.push_back(hit);
    }
    for (const auto &[word, count] : byTrigger)
        selection.byTrigger[toQString(word)] = count;
    selection.byGovernor = governorTable(byLemma);
    selection.documents = countDocuments(workspace, selection.hits);
    return selection;
}

void writeTriggers(Workspace &workspace, const Scope &scope, const Hits &hits, TableSink &sink,
                   Progress &progress)
{
    const TriggerTable::ByCorpus tables = TriggerTable::of(workspace, scope);
    const std::map<TextSpan, QString> readings = labelledReadings(workspace, scope);
    const auto describeHit = [&](const TextSpan &hit) -> QVariantList {
        const auto reading = readings.find(hit);
        const TriggerTable &table = *tables.at(hit.corpus);
        const TriggerTable::Row *row = table.at(hit);
        requireIntact(row != nullptr);
        return {toQString(table.words[row->trigger]), toQString(table.words[row->lemma]),
                describe(row->exclusion), reading == readings.end() ? QString() : reading->second};
    };
    writeHits(workspace, scope, hits, TriggerLabelKind, sink, progress,
              {{"trigger", "governor", "excluded", "reading"}, describeHit});
}

} // namespace semascope::presupposition
