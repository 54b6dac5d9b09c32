#pragma once

#include "layer.h"
#include "sentence.h"

#include <span>

namespace semascope::presupposition {

/// How many tokens an example has before its governor, if the document has that many.
constexpr std::size_t ContextTokens = 50;
/// What stands before the governor in an export and in the input of the paper's models.
constexpr std::string_view GovernorMarker = "@@@@";

struct ExampleToken
{
    std::string form;
    std::string lemma;
    std::string upos;
    std::string xpos;
    std::string relation;
    /// An index into the example's tokens, Word::Root, or Word::Unattached if the head is cut off.
    int head = Word::Unattached;
    bool startsSentence = false;
    bool hasSpaceAfter = true;
    /// In the corpus. In an example from makeExample(), the word's number among all the words given.
    Position position = 0;
};

/// What a model sees: the tokens before a governor, the governor, and the rest of its sentence. The marker is
/// not among the tokens.
struct Example
{
    std::vector<ExampleToken> tokens;
    std::size_t governor = 0;

    /// Where the governor's sentence starts; 0 if its start is cut off.
    std::size_t sentenceStart() const;
    /// The tokens from \a first up to, and without, \a last, spaced as they were written.
    std::string text(std::size_t first, std::size_t last) const;
    /// For occlusion. The governor stays, and what depended on a removed token is left unattached.
    Example without(std::size_t first, std::size_t last) const;
};

/// From parsed sentences in the order of their text, the last of which holds the word \a governor. They are
/// taken as they are: see deleteTriggers() for a last sentence that has a trigger.
Example makeExample(std::span<const Sentence> sentences, std::size_t governor);

} // namespace semascope::presupposition
