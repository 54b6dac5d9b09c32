#pragma once

#include "discourse.h"
#include "workspace.h"

namespace semascope::presupposition {

/// A word of typed text that a trigger might modify.
struct FittingPlace
{
    WordPlace governor;
    /// The one that is written there, or else the likeliest.
    QString trigger;
    bool isWritten = false;
    /// Of any trigger there, corrected for how rare they are.
    float probability = 0;
    /// Where in the text the trigger would go.
    int offset = 0;
    /// The words round it, with the trigger put in.
    QString phrase;
};

struct FittingPlaces
{
    Discourse discourse;
    /// Likeliest first.
    std::vector<FittingPlace> places;

    static FittingPlaces of(Workspace &workspace, const QString &text, const QString &model,
                            Progress &progress);
};

} // namespace semascope::presupposition
