#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace semascope::quantities {

enum class WordClass : std::uint8_t { Noun, Adjective, Verb };
enum class Sex : std::uint8_t { Unstated, Male, Female };
enum class Stage : std::uint8_t { Unstated, Adult, Young };

enum class OpenPronoun : std::uint8_t { None, Singular, Plural };

/// The attribute of "30 kg of meat", which is no size that meat has.
constexpr std::string_view AmountAttribute = "amount";

/// A word or phrase that gets a distribution.
struct Term
{
    /// Lemmas in lower case, with spaces.
    std::string text;
    /// The lemma of a phrase's last word, or of the word that a single word depends on.
    std::string head;
    WordClass wordClass = WordClass::Noun;
    /// As "lion" is in "sea lion".
    bool isInCompound = false;
    /// As "tail" is in "a lion's tail", and "cub" in "lion cub": the part or stage is then the whole thing.
    bool isFacet = false;
    /// Where it stands in the sentence; negative if it is named elsewhere.
    int word = -1;
};

/// What a measurement is a measurement of.
struct Description
{
    /// The thing's nouns, its adjectives and the verb.
    std::vector<Term> terms;
    /// The lemma of the thing's head word; empty if the sentence does not name it.
    std::string object;
    /// The sentence leaves the thing to be understood, as in "Males weigh 190 kg".
    bool meansDocumentSubject = false;
    /// It does so with "it" or "they".
    OpenPronoun openPronoun = OpenPronoun::None;

    std::string attribute;
    std::string part;
    Sex sex = Sex::Unstated;
    Stage stage = Stage::Unstated;
    bool isRecord = false;
};

} // namespace semascope::quantities
