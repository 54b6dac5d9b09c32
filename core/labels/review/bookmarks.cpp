#include "bookmarks.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace semascope {
namespace {

constexpr auto BookmarksKey = "bookmarks";

} // namespace

Bookmarks Bookmarks::read(Workspace &workspace)
{
    const QJsonObject json = QJsonDocument::fromJson(workspace.setting(BookmarksKey).toUtf8()).object();
    Bookmarks bookmarks{.areShownFirst = json["shownFirst"].toBool()};
    for (const QJsonValueConstRef entry : json["list"].toArray()) {
        const QJsonObject bookmark = entry.toObject();
        bookmarks.list << Bookmark{bookmark["title"].toString(), bookmark["place"].toString(),
                                   bookmark["note"].toString()};
    }
    return bookmarks;
}

void Bookmarks::write(Workspace &workspace) const
{
    QJsonArray entries;
    for (const auto &[title, place, note] : list)
        entries << QJsonObject{{"title", title}, {"place", place}, {"note", note}};
    const QJsonDocument json(QJsonObject{{"shownFirst", areShownFirst}, {"list", entries}});
    workspace.setSetting(BookmarksKey, QString::fromUtf8(json.toJson(QJsonDocument::Compact)));
}

void Bookmarks::add(const Bookmark &bookmark)
{
    if (const auto same = std::ranges::find(list, bookmark.place, &Bookmark::place); same != list.end())
        *same = bookmark;
    else
        list << bookmark;
}

} // namespace semascope
