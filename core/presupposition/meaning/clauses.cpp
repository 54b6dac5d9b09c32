#include "clauses.h"

#include "baserelation.h"
#include "oneof.h"

namespace semascope::presupposition {
namespace {

/// Whether \a word is reached from \a head without entering a clause of its own.
bool belongsToPhrase(const Sentence &sentence, int word, int head)
{
    for (std::size_t steps = 0; word >= 0 && steps < sentence.words.size(); ++steps) {
        if (word == head)
            return true;
        const Word &current = sentence.words[word];
        const std::string_view relation = baseRelation(current);
        if (isOneOf(relation, {"parataxis", "advcl", "appos", "vocative", "discourse", "list"}) ||
            (isOneOf(relation, {"conj", "acl"}) && word > head && isPredicate(sentence, word)) ||
            (relation == "ccomp" && word < head))
            return false;
        word = current.head;
    }
    return false;
}

} // namespace

std::optional<int> dependentOf(const Sentence &sentence, int head, std::string_view relation)
{
    for (int word = 0; word < std::ssize(sentence.words); ++word) {
        if (sentence.words[word].head == head && baseRelation(sentence.words[word]) == relation)
            return word;
    }
    return std::nullopt;
}

bool isWithin(const Sentence &sentence, int word, int ancestor)
{
    for (std::size_t steps = 0; word >= 0 && word != ancestor && steps < sentence.words.size(); ++steps)
        word = sentence.words[word].head;
    return word == ancestor;
}

bool isPredicate(const Sentence &sentence, int word)
{
    const Word &candidate = sentence.words[word];
    if (isOneOf(candidate.upos, {"VERB", "AUX"}))
        return !isOneOf(baseRelation(candidate), {"aux", "cop", "amod", "case", "compound", "fixed", "mark"});
    return dependentOf(sentence, word, "cop") || dependentOf(sentence, word, "nsubj");
}

int predicateAbove(const Sentence &sentence, int word)
{
    for (std::size_t steps = 0; steps < sentence.words.size(); ++steps) {
        if (sentence.words[word].head < 0 || isPredicate(sentence, word))
            break;
        word = sentence.words[word].head;
    }
    return word;
}

std::optional<int> subjectOf(const Sentence &sentence, int predicate)
{
    for (std::size_t steps = 0; steps < sentence.words.size(); ++steps) {
        const Word &word = sentence.words[predicate];
        const std::string_view relation = baseRelation(word);
        const std::optional<int> own = dependentOf(sentence, predicate, "nsubj");
        const bool isRelative = !own || isOneOf(sentence.words[*own].lemma, {"who", "which", "that"});
        if (relation == "acl" && word.head >= 0 && isRelative)
            return word.head;
        if (own || word.head < 0 || !isOneOf(relation, {"conj", "xcomp", "advcl"}))
            return own;
        if (const std::optional<int> object = dependentOf(sentence, word.head, "obj");
            object && relation == "xcomp")
            return object;
        predicate = word.head;
    }
    return std::nullopt;
}

bool isNegation(const Word &word)
{
    return isOneOf(word.lemma, {"not", "never", "n't", "n’t", "hardly", "scarcely", "nor"});
}

WordRange phraseOf(const Sentence &sentence, int head)
{
    const auto isEdge = [&sentence](int word) {
        return isOneOf(sentence.words[word].upos, {"PUNCT", "CCONJ", "SCONJ"});
    };
    WordRange range{head, head + 1};
    while (range.first > 0 && belongsToPhrase(sentence, range.first - 1, head))
        --range.first;
    while (range.last < std::ssize(sentence.words) && belongsToPhrase(sentence, range.last, head))
        ++range.last;
    while (range.first < head && isEdge(range.first))
        ++range.first;
    while (range.last > head + 1 && isEdge(range.last - 1))
        --range.last;
    return range;
}

} // namespace semascope::presupposition
