#pragma once

#include "triggeruse.h"

namespace semascope::presupposition {

/// What a use takes for granted, in a sentence: "Mary has tried before." Where the clause cannot be
/// rephrased, the gloss quotes it.
QString glossOf(const Sentence &sentence, const TriggerUse &use);

/// Of an English verb's lemma.
std::string pastParticiple(std::string_view lemma);

} // namespace semascope::presupposition
