#pragma once

#include "bookmarks.h"

#include <functional>

class QWidget;

namespace semascope {
class Session;
} // namespace semascope

namespace semascope::review {

/// Makes a change to the bookmarks as a step that can be undone.
void changeBookmarks(Session &session, const QString &undoText,
                     const std::function<void(Bookmarks &)> &change);

/// Asks for the title and note of the bookmark of this place, and saves it.
void askForBookmark(Session &session, const Bookmark &suggested, QWidget *parent);

} // namespace semascope::review
