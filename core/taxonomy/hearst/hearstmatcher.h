#pragma once

#include "input.h"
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

/// Parses a text whose lines are paragraphs, and calls \a found with each match and its line, from 1.
void findHypernymsInLines(Input &input, const PatternSet &patterns,
                          const std::function<void(qint64, const HearstMatch &)> &found, Progress &progress);

} // namespace semascope::taxonomy
