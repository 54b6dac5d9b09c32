#include "documentsubject.h"

#include "annotator.h"
#include "referents.h"
#include "sentencesplitter.h"
#include "unicode.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace semascope::quantities {
namespace {

bool isUsedIn(std::span<const Sentence> sentences, std::string_view word, bool inLowerCase = false)
{
    // Short of the last letters, which a plural may change.
    const std::string_view stem = word.substr(0, std::max<std::size_t>(word.size(), 6) - 2);
    return std::ranges::any_of(sentences, [&](const Sentence &sentence) {
        return std::ranges::any_of(sentence.words, [&](const Word &other) {
            return other.form.size() >= stem.size() && other.form.size() <= word.size() + 2 &&
                   (inLowerCase ? other.form : foldedKey(other.form)).starts_with(stem);
        });
    });
}

/// Whether the phrase is like "sea lion", rather than like "grey wolf".
bool isNounCompound(const std::string &phrase)
{
    Sentence sentence = splitIntoSentences("The " + phrase + " is here.").back();
    Annotator::english()->annotate({&sentence, 1});
    constexpr std::size_t FromEnd = 5;
    return sentence.words.size() >= FromEnd && sentence.words[sentence.words.size() - FromEnd].upos == "NOUN";
}

bool namesThing(const Term &term)
{
    return term.wordClass == WordClass::Noun && !term.isFacet;
}

struct EarlierSubject
{
    Description description;
    bool isPlural = false;
    bool isName = false;
    bool isPossessed = false;
};

EarlierSubject mainSubjectOf(Sentence sentence, const QuantityLexicon &lexicon)
{
    Annotator::english()->annotate({&sentence, 1});
    const MeasuredTree tree(sentence, {}, lexicon);
    const auto root = std::ranges::find(sentence.words, Word::Root, &Word::head);
    const int subject = tree.child(int(root - sentence.words.begin()), {"nsubj"});
    EarlierSubject found{{},
                         tree.isPlural(subject),
                         tree.isTagged(subject, "PROPN"),
                         tree.plays(Role::Pronoun, tree.child(subject, {"nmod:poss"}))};
    addReferent(tree, subject, found.description);
    return found;
}

} // namespace

DocumentSubject::DocumentSubject(const QString &title, std::span<const Sentence> sentences,
                                 bool startsDocument)
{
    constexpr std::size_t MaxTitleWords = 4;
    constexpr std::size_t MaxEntrySentences = 40;
    // "Mercury (planet)", "Paris, Texas"; and no file name such as "notes_2".
    static const QRegularExpression phrase(R"(^([\p{L}\p{M}'’. -]+?)\s*(?:[(,].*)?$)");
    const QString written = phrase.match(title).captured(1).simplified();
    const std::string name = foldedKey(written.toStdString());
    const std::vector<std::string_view> words = splitAtBlanks(name);
    const bool isEntry = startsDocument && sentences.size() <= MaxEntrySentences;
    if (words.empty() || words.size() > MaxTitleWords || (!isEntry && !isUsedIn(sentences, words.back())))
        return;
    const bool isProperName =
        written.section(' ', -1).front().isUpper() && !isUsedIn(sentences, words.back(), true);
    for (auto word = words.rbegin(); word != words.rend(); ++word) {
        const bool isHead = word == words.rbegin();
        m_terms.push_back(
            {.text = name.substr(std::size_t(word->data() - name.data())),
             .head = std::string(isHead ? "" : words.back()),
             .isInCompound = word + 1 != words.rend() && (isProperName || (isHead && isNounCompound(name)))});
    }
}

bool DocumentSubject::isNamedIn(const Description &description) const
{
    const auto isOther = [this](const Term &term) {
        // "Hippo" is short for "hippopotamus".
        const bool isClipped = term.text.size() >= 5 && !m_terms.empty() &&
                               m_terms.back().text.starts_with(term.text) && m_terms.size() == 1;
        return namesThing(term) && !isClipped &&
               std::ranges::find(m_terms, term.text, &Term::text) == m_terms.end();
    };
    return std::ranges::any_of(description.terms, namesThing) &&
           std::ranges::none_of(description.terms, isOther);
}

void DocumentSubject::takeFromEarlier(Description &description, std::span<const Sentence> before,
                                      const QuantityLexicon &lexicon) const
{
    for (const Sentence &sentence : before | std::views::reverse | std::views::take(Reach)) {
        EarlierSubject earlier = mainSubjectOf(sentence, lexicon);
        Description &other = earlier.description;
        const bool agrees =
            description.openPronoun == (earlier.isPlural ? OpenPronoun::Plural : OpenPronoun::Singular);
        if (other.openPronoun != OpenPronoun::None || !other.attribute.empty() ||
            (description.openPronoun != OpenPronoun::None && !agrees))
            continue;
        // "Cubs are born blind. They weigh ..."
        if (agrees && !earlier.isPossessed) {
            description.sex = description.sex == Sex::Unstated ? other.sex : description.sex;
            description.stage = description.stage == Stage::Unstated ? other.stage : description.stage;
            description.part = description.part.empty() ? other.part : description.part;
        }
        if (!m_terms.empty() &&
            (other.meansDocumentSubject || isNamedIn(other) || !(earlier.isName || earlier.isPlural)))
            return;
        if (std::ranges::none_of(other.terms, namesThing))
            continue;
        for (Term &term : other.terms) {
            term.word = -1;
            description.terms.push_back(std::move(term));
        }
        if (description.object.empty() || description.part.empty())
            description.object = other.object;
        description.meansDocumentSubject = false;
        return;
    }
}

void DocumentSubject::complete(Description &description, std::span<const Sentence> before,
                               const QuantityLexicon &lexicon) const
{
    const bool namesNothing = std::ranges::none_of(description.terms, namesThing);
    if (description.meansDocumentSubject &&
        (description.openPronoun != OpenPronoun::None || (m_terms.empty() && namesNothing)))
        takeFromEarlier(description, before, lexicon);
    if (m_terms.empty() || !(description.meansDocumentSubject || isNamedIn(description)))
        return;

    // In an article on the sea lion, "the lion" is no lion either.
    std::erase_if(description.terms, [this](const Term &term) {
        return namesThing(term) && std::ranges::find(m_terms, term.text, &Term::text) != m_terms.end();
    });
    description.terms.insert(description.terms.begin(), m_terms.begin(), m_terms.end());
    if (description.part.empty())
        description.object = m_terms.front().text;
    for (Term &term : description.terms) {
        if (term.wordClass == WordClass::Verb)
            term.head = m_terms.front().text;
    }
}

} // namespace semascope::quantities
