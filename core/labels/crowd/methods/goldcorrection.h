#pragma once

#include "combination.h"

namespace semascope::crowd {

/// Snow et al. (2008): weighs each annotator by how they did on the gold items. Those are themselves labelled
/// by 20-fold cross-validation, and the others from all the gold.
Combination correctFromGold(const Judgements &judgements, Progress &progress);

} // namespace semascope::crowd
