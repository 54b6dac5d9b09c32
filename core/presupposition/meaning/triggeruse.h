#pragma once

#include "discourse.h"
#include "trigger.h"

namespace semascope::presupposition {

/// The label field that holds a use's reading, one of Trigger::readings.
constexpr auto ReadingField = "category:reading";

/// A trigger that stands, or might stand, in a Discourse.
struct TriggerUse
{
    Trigger trigger;
    WordPlace governor;
    /// In the governor's sentence. Empty for a trigger that is not written.
    WordRange words;
    /// As labelled; empty if it has not been.
    QString reading;

    /// By its label, or else by standing first in its clause or after "but" or "although": "Still, he came".
    bool isConcessive(const Sentence &sentence) const;
};

} // namespace semascope::presupposition
