#pragma once

#include <string_view>

/// What the tokeniser and the sentence splitter know about English words.
namespace semascope::tokenrules {

/// Whether a full stop after \a word belongs to it. \a following is the text after that stop.
bool takesFullStop(std::string_view word, std::string_view following);

/// A word that has a capital only where it begins a sentence.
bool isSentenceOpener(std::string_view word);

/// A prefix that its hyphen does not cut off.
bool isBoundPrefix(std::string_view word);

/// The last part of a host's or a file's name.
bool isAddressEnding(std::string_view part);

/// Where two words that are written as one, such as "cannot", come apart; otherwise 0.
std::size_t fusedWordBoundary(std::string_view word);

bool isSpeechVerb(std::string_view word);

} // namespace semascope::tokenrules
