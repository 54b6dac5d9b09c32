#pragma once

#include "mapsettings.h"

class QComboBox;

namespace semascope::mapping {

/// Each item has its key as its data.
void addChoices(QComboBox &box, const Choices &choices);
/// Keeps a long name from widening the window.
void makeShrinkable(QComboBox &box);

} // namespace semascope::mapping
