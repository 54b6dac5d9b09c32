#pragma once

#include "parservocabulary.h"

#include <array>
#include <map>

namespace semascope::syntax {

/// Looks a tagged word up among those of a treebank. For any other it changes the ending as words with that
/// tag and ending do, and prefers a result that is known to be a word.
class Lemmatiser
{
public:
    /// Rows of form, both tags and lemma, between tabs: the commonest lemma of each tagged form.
    static StringList collectEntries(std::span<const Sentence> treebank);

    /// \a vectors tell which words exist, and must outlive the lemmatiser.
    Lemmatiser(const StringList &entries, const ContextVectors &vectors);

    /// Irregular forms, which take precedence. A line is tags of either kind, a colon, and pairs such as
    /// "geese=goose"; a bare word is its own lemma. Lines that begin with # are comments.
    void addExceptions(std::string_view text);

    std::string lemmaOf(std::string_view form, const Tag &tag) const;

private:
    /// How a lemma, found in lower case, is then written.
    enum Spelling : std::size_t { AsInForm, LowerCase, Capitalised, WithoutCommas, SpellingCount };

    struct Rewrite
    {
        std::string removed;
        std::string added;

        static Rewrite between(std::string_view form, std::string_view lemma);
        std::string applyTo(std::string_view form) const;
        auto operator<=>(const Rewrite &) const = default;
    };

    /// Values by string, without an allocation for each key.
    template <typename Value>
    struct Table
    {
        Lexicon keys;
        std::vector<Value> values;

        Value &operator[](std::string_view key)
        {
            const std::uint32_t id = keys.intern(key);
            values.resize(keys.size());
            return values[id];
        }
        const Value *find(std::string_view key) const
        {
            const std::optional<std::uint32_t> id = keys.find(key);
            return id ? &values[*id] : nullptr;
        }
    };

    static std::string spelt(Spelling spelling, std::string_view form, std::string_view lemma);
    std::string spellingKey(std::string_view form, const Tag &tag) const;

    void learn(std::string_view form, const Tag &tag, std::string_view lemma);
    const std::string *exceptionFor(std::string_view lowerForm, const Tag &tag) const;
    bool isInflected(const Tag &tag) const;
    std::map<Rewrite, double> rewriteChances(std::string_view lowerForm, const Tag &tag) const;
    std::string guess(std::string_view lowerForm, const Tag &tag) const;
    double plausibility(std::string_view lowerForm, std::string_view lemma, const Tag &tag) const;

    const ContextVectors &m_vectors;
    /// By form and both tags; and those that differ from the form, by form and universal tag too.
    Table<std::string> m_lemmas;
    Table<std::string> m_exceptions;
    Lexicon m_knownLemmas;
    /// The ending most often added to a lemma: "s" in English.
    std::string m_commonestEnding;
    /// By tag and ending.
    Table<std::map<Rewrite, int>> m_rewrites;
    Table<std::array<int, SpellingCount>> m_spellingVotes;
};

} // namespace semascope::syntax
