#include "bookmarking.h"

#include "formdialog.h"
#include "session.h"
#include "translate.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace semascope::review {

void changeBookmarks(Session &session, const QString &undoText,
                     const std::function<void(Bookmarks &)> &change)
{
    const auto before = std::make_shared<Bookmarks>();
    const auto redo = [change, before](Workspace &workspace) {
        Bookmarks bookmarks = *before = Bookmarks::read(workspace);
        change(bookmarks);
        bookmarks.write(workspace);
    };
    session.editLabels(undoText, redo, [before](Workspace &workspace) { before->write(workspace); });
}

void askForBookmark(Session &session, const Bookmark &suggested, QWidget *parent)
{
    const QList<Bookmark> &kept = session.bookmarks().list;
    const auto same = std::ranges::find(kept, suggested.place, &Bookmark::place);
    const Bookmark shown = same == kept.end() ? suggested : *same;

    auto *dialog = new FormDialog(Tr::tr("Bookmark"), shown.place, parent);
    auto *title = dialog->add(Tr::tr("Title"), new QLineEdit(shown.title));
    auto *note = dialog->add(Tr::tr("Note"), new QPlainTextEdit(shown.note));
    title->selectAll();
    note->setTabChangesFocus(true);
    note->setMaximumHeight(6 * note->fontMetrics().height());
    dialog->ask(Tr::tr("Save"), [&session, title, note, place = shown.place] {
        const QString typed = title->text().simplified();
        const Bookmark bookmark{typed.isEmpty() ? place : typed, place, note->toPlainText().trimmed()};
        changeBookmarks(session, Tr::tr("Bookmark “%1”").arg(bookmark.title),
                        [bookmark](Bookmarks &bookmarks) { bookmarks.add(bookmark); });
    });
}

} // namespace semascope::review
