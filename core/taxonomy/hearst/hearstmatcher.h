#pragma once

#include "termphrases.h"

namespace semascope::taxonomy {

struct HearstMatch
{
    std::string hyponym;
    std::string hypernym;
    std::string pattern;
    TermPhrase hyponymWords;
    TermPhrase hypernymWords;
};

/// The is-a pairs that a parsed sentence states. A phrase counts both whole and as its head noun, so "polar
/// bears and other large mammals" gives polar bear > large mammal, polar bear > mammal and bear > mammal.
std::vector<HearstMatch> findHypernyms(const Sentence &sentence, const PatternSet &patterns);

} // namespace semascope::taxonomy
