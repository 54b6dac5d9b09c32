#include "documentsubject.h"

#include "unicode.h"

#include <QRegularExpression>

#include <algorithm>

namespace semascope::quantities {
namespace {

bool isUsedIn(std::span<const Sentence> sentences, std::string_view word)
{
    // Short of the last letters, which a plural may change.
    const std::string_view stem = word.substr(0, std::max<std::size_t>(word.size(), 6) - 2);
    return std::ranges::any_of(sentences, [&](const Sentence &sentence) {
        return std::ranges::any_of(sentence.words, [&](const Word &other) {
            return other.form.size() >= stem.size() && other.form.size() <= word.size() + 2 &&
                   foldedKey(other.form).starts_with(stem);
        });
    });
}

} // namespace

DocumentSubject::DocumentSubject(const QString &title, std::span<const Sentence> sentences, bool isWholeDocument)
{
    constexpr std::size_t MaxTitleWords = 4;
    constexpr std::size_t MaxEntrySentences = 40;
    // "Mercury (planet)", "Paris, Texas"; and no file name such as "notes_2".
    static const QRegularExpression phrase(R"(^([\p{L}\p{M}'’. -]+?)\s*(?:[(,].*)?$)");
    const std::string name = foldedKey(phrase.match(title).captured(1).toStdString());
    const std::vector<std::string_view> words = splitAtBlanks(name);
    if (words.empty() || words.size() > MaxTitleWords ||
        !((isWholeDocument && sentences.size() <= MaxEntrySentences) || isUsedIn(sentences, words.back())))
        return;
    for (auto word = words.rbegin(); word != words.rend(); ++word) {
        m_terms.push_back({.text = name.substr(std::size_t(word->data() - name.data())),
                           .head = std::string(word == words.rbegin() ? "" : words.back()),
                           .isInCompound = word + 1 != words.rend()});
    }
}

void DocumentSubject::complete(Description &description) const
{
    if (m_terms.empty())
        return;
    const auto isOfSubject = [&](const Term &term) {
        return std::ranges::find(m_terms, term.text, &Term::text) != m_terms.end();
    };
    const auto isThing = [](const Term &term) { return term.wordClass == WordClass::Noun && !term.isFacet; };
    const auto isOther = [&](const Term &term) { return isThing(term) && !isOfSubject(term); };
    const bool isNamed = std::ranges::any_of(description.terms, isThing) && std::ranges::none_of(description.terms, isOther);
    if (!description.meansDocumentSubject && !isNamed)
        return;

    // In an article on the sea lion, "the lion" is no lion either.
    std::erase_if(description.terms, [&](const Term &term) { return isThing(term) && isOfSubject(term); });
    description.terms.insert(description.terms.begin(), m_terms.begin(), m_terms.end());
    if (description.part.empty())
        description.object = m_terms.front().text;
    for (Term &term : description.terms) {
        if (term.wordClass == WordClass::Verb)
            term.head = m_terms.front().text;
    }
}

} // namespace semascope::quantities
