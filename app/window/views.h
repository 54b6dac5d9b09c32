#pragma once

#include "view.h"

namespace semascope {

constexpr auto WelcomeViewName = "welcome";

struct ViewEntry
{
    /// Its heading in the navigation list.
    enum class Group { Main, Texts, Own, Unlisted };

    /// As in a place, and the name of its icon.
    QString name;
    QString title;
    Group group;
    View *(*create)(Session &);
    /// The kinds of resource after whose adding the window goes here.
    QStringList showsKinds;
    /// The name of its page under docs/.
    QString manualPage = name;
};

/// In the order of the navigation list.
QList<ViewEntry> allViews();

/// What to tell the user if the place names no view; otherwise empty.
QString problemWith(const Place &place);

} // namespace semascope
