#include "bookmarkstab.h"

#include "bookmarking.h"
#include "storedplace.h"

#include <QBoxLayout>
#include <QCheckBox>

namespace semascope::review {

BookmarksTab::BookmarksTab(Session &session)
    : ListTab(session, tr("Bookmarks")), m_opensHere(new QCheckBox(tr("&Open the workspace on these")))
{
    buttons().addWidget(m_opensHere);
    connect(m_opensHere, &QCheckBox::clicked, this, [&session](bool isOn) {
        changeBookmarks(session, tr("Change Where the Workspace Opens"),
                        [isOn](Bookmarks &bookmarks) { bookmarks.areShownFirst = isOn; });
    });
}

TableSource BookmarksTab::table()
{
    Table table{{tr("Title"), tr("Place"), tr("Note")}};
    for (const auto &[title, where, note] : std::as_const(m_shown))
        table.rows << QVariantList{title, where, note};
    return sourceOf(table);
}

void BookmarksTab::refresh()
{
    m_shown = session().bookmarks().list;
    m_opensHere->setChecked(session().bookmarks().areShownFirst);
    QStringList rows;
    for (const auto &[title, where, note] : std::as_const(m_shown))
        rows << title + '\n' + (note.isEmpty() ? where : note);
    setRows(rows);
    if (rows.isEmpty())
        showMessage(tr("No bookmarks yet"),
                    tr("Review > Bookmark This Place keeps whatever is on screen, with all its settings."));
    else
        showContent();
}

EvidenceList BookmarksTab::evidenceOfRow(int row) const
{
    const Bookmark &bookmark = m_shown[row];
    return EvidenceList::of(
        bookmark.title,
        {{.text = bookmark.place, .source = tr("Place"), .link = storedPlace(bookmark.place)}},
        bookmark.note);
}

void BookmarksTab::openRow(int row)
{
    go(storedPlace(m_shown[row].place));
}

void BookmarksTab::editRow(int row)
{
    askForBookmark(session(), m_shown[row], this);
}

void BookmarksTab::swapRows(int row, int other)
{
    changeBookmarks(session(), tr("Move a Bookmark"), [row, other](Bookmarks &bookmarks) {
        if (std::max(row, other) < bookmarks.list.size())
            bookmarks.list.swapItemsAt(row, other);
    });
}

void BookmarksTab::removeRow(int row)
{
    changeBookmarks(session(), tr("Remove “%1”").arg(m_shown[row].title),
                    [removed = m_shown[row]](Bookmarks &bookmarks) { bookmarks.list.removeOne(removed); });
}

} // namespace semascope::review
