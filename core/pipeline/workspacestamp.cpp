#include "workspacestamp.h"

#include "passstate.h"

#include <QFileInfo>

namespace semascope {
namespace {

std::size_t hashOfRows(Statement rows, std::size_t hash = 0)
{
    while (rows.next())
        hash = qHashMulti(hash, rows.text(0), rows.text(1));
    return hash;
}

} // namespace

WorkspaceStamp WorkspaceStamp::of(Workspace &workspace)
{
    Database &database = workspace.database();
    WorkspaceStamp stamp{QFileInfo(workspace.file().path).birthTime(), workspace.resources()};
    constexpr auto Settings = "SELECT key, value FROM settings "
                              "WHERE (key LIKE 'labels/%' OR key = 'bookmarks') = ? ORDER BY key";
    stamp.labels = hashOfRows(database.query(Settings, true));
    if (database.hasTable("samples"))
        stamp.labels = hashOfRows(database.query("SELECT id, name FROM samples"), stamp.labels);
    if (database.hasTable("report_entries"))
        stamp.labels =
            hashOfRows(database.query("SELECT max(id), count(*) FROM report_entries"), stamp.labels);
    if (database.integer("SELECT 1 FROM resources WHERE state = 'pending'") == 0)
        stamp.settings = hashOfRows(database.query(Settings, false));
    return stamp;
}

bool WorkspaceStamp::hasResourcesOf(const QList<Resource> &earlier) const
{
    return std::ranges::equal(resources, earlier, [](const Resource &now, const Resource &before) {
        return now == before || (now.id == before.id && !PassState::of(now).isComplete());
    });
}

} // namespace semascope
