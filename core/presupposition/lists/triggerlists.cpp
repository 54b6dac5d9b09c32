#include "triggerlists.h"

#include "tablereader.h"
#include "translate.h"
#include "triggerstore.h"
#include "unicode.h"

#include <QJsonArray>

#include <algorithm>

namespace semascope::presupposition {
namespace {

constexpr auto ListRowsSetting = "rows";

void includeList(TriggerInventory &inventory, const Resource &list)
{
    for (const QJsonValue row : list.settings[ListRowsSetting].toArray()) {
        Trigger trigger = Trigger::fromRow(row.toObject());
        const auto index = std::size_t(std::ranges::find(inventory.triggers, trigger.text, &Trigger::text) -
                                       inventory.triggers.begin());
        inventory.triggers.resize(std::max(inventory.triggers.size(), index + 1));
        inventory.lists.resize(inventory.triggers.size());
        inventory.triggers[index] = std::move(trigger);
        inventory.lists[index] = list.id;
    }
}

Resource storeList(Workspace &workspace, PendingResource &pending, const QList<QJsonObject> &rows,
                   Progress &progress)
{
    QJsonArray stored;
    for (const QJsonObject &row : rows)
        stored << row;
    pending.resource().settings[ListRowsSetting] = stored;
    TriggerInventory added;
    includeList(added, pending.resource());
    for (const Resource &corpus : workspace.resources(CorpusKind))
        extractListedTriggers(workspace, corpus, added, progress);
    return pending.commit(std::ssize(added.triggers));
}

QList<QJsonObject> readListFile(const ImportRequest &request, SkippedRows &skipped)
{
    Input input(request.path);
    input.decodeText(request.options.value(encodingOption().key));
    return readTriggerRows(input, skipped);
}

} // namespace

TriggerInventory TriggerInventory::of(const QList<Resource> &lists)
{
    TriggerInventory inventory{standardTriggers(), std::vector<ResourceId>(standardTriggers().size())};
    for (const Resource &list : lists) {
        try {
            includeList(inventory, list);
        } catch (const Failure &) {
            // Rows were checked when they were stored; a list damaged since must not hide the other triggers.
        }
    }
    return inventory;
}

const Trigger *TriggerInventory::find(std::string_view text) const
{
    const auto found = std::ranges::find(triggers, text, &Trigger::text);
    return found == triggers.end() ? nullptr : &*found;
}

QStringList TriggerInventory::texts() const
{
    QStringList all;
    for (const Trigger &trigger : triggers)
        all << toQString(trigger.text);
    return all;
}

Resource studyTrigger(Workspace &workspace, const QJsonObject &row, Progress &progress)
{
    PendingResource pending(workspace,
                            {.name = "trigger " + toQString(Trigger::fromRow(row).text),
                             .kind = TriggerListKind,
                             .origin = Tr::tr("Typed in")},
                            PendingResource::IfTaken::Replace);
    return storeList(workspace, pending, {row}, progress);
}

QString TriggerListImporter::title() const
{
    return Tr::tr("Presupposition triggers");
}

Confidence TriggerListImporter::recognise(const FileSample &sample) const
{
    Input input = Input::fromBytes(sample.path, QByteArray::fromStdString(sample.head));
    SkippedRows skipped;
    const std::optional<TableReader::Row> header = TableReader(input, skipped).next();
    if (!header || !findColumn(*header, {"trigger"}))
        return Confidence::No;
    // A table of sentences or of results may have a column of triggers too.
    const auto known = std::ranges::count_if(triggerColumns(), [&header](const QString &name) {
        return findColumn(*header, {name.toStdString()}).has_value();
    });
    const auto named = std::ranges::count_if(*header, [](const std::string &cell) { return !cell.empty(); });
    return known > 1 || named == 1 ? Confidence::Certain : Confidence::No;
}

ImportPreview TriggerListImporter::preview(const ImportRequest &request) const
{
    ImportPreview preview{.rows = {triggerColumns(), {}}};
    for (const QJsonObject &row : readListFile(request, preview.skipped)) {
        QVariantList &cells = preview.rows.rows.emplace_back();
        for (const QString &column : triggerColumns())
            cells << row[column].toString();
    }
    preview.summary = Tr::tr("%n trigger(s), which will be looked for in every corpus.", nullptr,
                             int(preview.rows.rows.size()));
    return preview;
}

ImportResult TriggerListImporter::add(Workspace &workspace, const ImportRequest &request,
                                      Progress &progress) const
{
    SkippedRows skipped;
    const QList<QJsonObject> rows = readListFile(request, skipped);
    PendingResource pending(workspace, request.resource(TriggerListKind));
    return {storeList(workspace, pending, rows, progress), skipped};
}

} // namespace semascope::presupposition
