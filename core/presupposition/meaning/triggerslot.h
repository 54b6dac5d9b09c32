#pragma once

#include "triggeruse.h"

namespace semascope::presupposition {

/// The word before which a trigger that is not written would most naturally stand; the number of words if
/// that is at the end.
int slotOf(const Sentence &sentence, int governor, const Trigger &trigger);
/// The same as an offset in the text, at the end of the word before the slot if there is one.
int offsetOfSlot(const Discourse &discourse, WordPlace governor, const Trigger &trigger);

} // namespace semascope::presupposition
