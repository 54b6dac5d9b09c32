#pragma once

#include "workspace.h"

namespace semascope {

struct Bookmark
{
    QString title;
    /// As in `quantities/lion/mass`; see also placeOfSample().
    QString place;
    /// Such as instructions for whoever is handed the workspace.
    QString note;

    bool operator==(const Bookmark &) const = default;
};

/// The places that a workspace keeps.
struct Bookmarks
{
    QList<Bookmark> list;
    /// Whether the window opens the workspace on them, as suits one that is handed out.
    bool areShownFirst = false;

    static Bookmarks read(Workspace &workspace);
    void write(Workspace &workspace) const;

    /// Takes the place of any bookmark of the same place.
    void add(const Bookmark &bookmark);

    bool operator==(const Bookmarks &) const = default;
};

} // namespace semascope
