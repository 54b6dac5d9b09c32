#include "lemmatiser.h"

#include "packing.h"
#include "unicode.h"
#include "wordshape.h"

namespace semascope::syntax {
namespace {

constexpr std::size_t LongestEnding = 6;

std::string tabbed(std::string_view first, std::string_view second)
{
    return std::string(first).append("\t").append(second);
}

std::string withTag(std::string_view text, const Tag &tag)
{
    return tabbed(text, tag.upos).append("\t").append(tag.xpos);
}

/// Calls visit(ending) from the empty ending to longer ones, as long as it returns true.
template <typename Visitor>
void forEachEnding(std::string_view word, const Visitor &visit)
{
    for (std::size_t length = 0; length <= LongestEnding; ++length) {
        const std::string_view ending = length == 0 ? std::string_view() : properSuffix(word, length);
        if ((length > 0 && ending.empty()) || !visit(ending))
            return;
    }
}

std::string_view commonestKey(const std::map<std::string_view, int> &counts)
{
    return std::ranges::max_element(counts, {}, [](const auto &pair) { return pair.second; })->first;
}

/// A misspelt content word has the lemma of the word its writer meant, which other uses of it do not share.
bool isMisleading(const Word &word)
{
    const bool isContent = word.upos == "NOUN" || word.upos == "VERB" || word.upos == "ADJ";
    return word.lemma.empty() || (isContent && word.features.find("Typo=Yes") != std::string::npos);
}

/// In bytes, of whole characters.
std::size_t sharedStart(std::string_view form, std::string_view lemma)
{
    auto shared = std::size_t(std::ranges::mismatch(form, lemma).in1 - form.begin());
    while (shared > 0 && shared < form.size() && continuesCodePoint(form[shared]))
        --shared;
    return shared;
}

/// \a lemma, with the case that \a form has in the part they share.
std::string withCapitalsOf(std::string_view form, std::string_view lowerForm, std::string_view lemma)
{
    if (form.size() != lowerForm.size())
        return std::string(lemma == lowerForm ? form : lemma);
    const std::size_t shared = sharedStart(lowerForm, lemma);
    return std::string(form.substr(0, shared)).append(lemma.substr(shared));
}

} // namespace

Lemmatiser::Rewrite Lemmatiser::Rewrite::between(std::string_view form, std::string_view lemma)
{
    const std::size_t shared = sharedStart(form, lemma);
    return {std::string(form.substr(shared)), std::string(lemma.substr(shared))};
}

std::string Lemmatiser::Rewrite::applyTo(std::string_view form) const
{
    return std::string(form.substr(0, form.size() - removed.size())).append(added);
}

StringList Lemmatiser::collectEntries(std::span<const Sentence> treebank)
{
    std::map<std::string, std::map<std::string_view, int>> counts;
    for (const Sentence &sentence : treebank) {
        for (const Word &word : sentence.words) {
            if (!isMisleading(word))
                ++counts[withTag(word.form, {word.upos, word.xpos})][word.lemma];
        }
    }
    StringList entries;
    for (const auto &[key, lemmas] : counts)
        entries.append(tabbed(key, commonestKey(lemmas)));
    return entries;
}

Lemmatiser::Lemmatiser(const StringList &entries, const ContextVectors &vectors) : m_vectors(vectors)
{
    std::map<std::string_view, int> endings;
    for (std::uint32_t entry = 0; entry < entries.size(); ++entry) {
        const std::vector<std::string_view> fields = split(entries[entry], '\t');
        requireIntact(fields.size() == 4);
        learn(fields[0], {std::string(fields[1]), std::string(fields[2])}, fields[3]);
        if (fields[0].size() > fields[3].size() && fields[0].starts_with(fields[3]))
            ++endings[fields[0].substr(fields[3].size())];
    }
    if (!endings.empty())
        m_commonestEnding = commonestKey(endings);
}

void Lemmatiser::addExceptions(std::string_view text)
{
    for (const std::string_view line : split(text, '\n')) {
        const std::size_t colon = line.find(':');
        if (line.starts_with('#') || colon == std::string_view::npos)
            continue;
        for (const std::string_view tag : splitAtBlanks(line.substr(0, colon))) {
            for (const std::string_view pair : splitAtBlanks(trimmed(line.substr(colon + 1)))) {
                const std::vector<std::string_view> words = split(pair, '=');
                m_exceptions[tabbed(words.front(), tag)] = words.back();
            }
        }
    }
}

std::string Lemmatiser::lemmaOf(std::string_view form, const Tag &tag) const
{
    std::string plain(form);
    if (const std::size_t curly = plain.find("’"); curly != std::string::npos)
        plain.replace(curly, std::string_view("’").size(), "'");
    const std::string lowerForm = toLower(plain);
    const std::string *lemma = exceptionFor(lowerForm, tag);
    if (!lemma) {
        if (const std::string *known = m_lemmas.find(withTag(plain, tag)))
            return *known;
        lemma = m_lemmas.find(withTag(lowerForm, tag));
    }
    const auto *votes = m_spellingVotes.find(spellingKey(plain, tag));
    return spelt(votes ? Spelling(std::ranges::max_element(*votes) - votes->begin()) : AsInForm, plain,
                 lemma ? *lemma : guess(lowerForm, tag));
}

std::string Lemmatiser::spelt(Spelling spelling, std::string_view form, std::string_view lemma)
{
    std::string text(lemma);
    if (spelling == AsInForm)
        return withCapitalsOf(form, toLower(form), lemma);
    if (spelling == Capitalised) {
        const QString word = toQString(lemma);
        const qsizetype initial = !word.isEmpty() && word.front().isHighSurrogate() ? 2 : 1;
        return (word.left(initial).toUpper() + word.mid(initial)).toStdString();
    }
    if (spelling == WithoutCommas)
        std::erase(text, ',');
    return text;
}

std::string Lemmatiser::spellingKey(std::string_view form, const Tag &tag) const
{
    const std::optional<std::uint32_t> word = m_vectors.words().find(modelSpelling(form));
    const char habit = !word ? '?' : m_vectors.isMostlyCapitalised(*word) ? 'X' : 'x';
    return withTag(wordShape(form).substr(0, 2) + habit, tag);
}

void Lemmatiser::learn(std::string_view form, const Tag &tag, std::string_view lemma)
{
    m_lemmas[withTag(form, tag)] = lemma;
    const std::string lowerForm = toLower(form);
    const std::string lowerLemma = toLower(lemma);
    m_knownLemmas.intern(tabbed(lowerLemma, tag.upos));
    if (lowerForm != lowerLemma)
        m_lemmas[tabbed(lowerForm, tag.upos)] = lowerLemma;

    auto &votes = m_spellingVotes[spellingKey(form, tag)];
    for (const Spelling spelling : {AsInForm, LowerCase, Capitalised, WithoutCommas})
        votes[spelling] +=
            spelt(spelling, form, lowerLemma) == lemma || spelt(spelling, form, lowerForm) == lemma;

    const Rewrite rewrite = Rewrite::between(lowerForm, lowerLemma);
    // Irregular words and abbreviations teach nothing about other words: they keep too little of the form.
    constexpr std::size_t LeastStem = 3;
    if (lowerForm != lowerLemma && (lowerForm.size() < rewrite.removed.size() + LeastStem ||
                                    rewrite.added.size() > rewrite.removed.size() + 2))
        return;
    forEachEnding(lowerForm, [&](std::string_view ending) {
        ++m_rewrites[withTag(ending, tag)][rewrite];
        return true;
    });
}

const std::string *Lemmatiser::exceptionFor(std::string_view lowerForm, const Tag &tag) const
{
    const std::string *lemma = m_exceptions.find(tabbed(lowerForm, tag.xpos));
    return lemma ? lemma : m_exceptions.find(tabbed(lowerForm, tag.upos));
}

/// Under any other tag, the few words that differ from their lemmas are accidents.
bool Lemmatiser::isInflected(const Tag &tag) const
{
    const auto *counts = m_rewrites.find(withTag({}, tag));
    if (!counts)
        return false;
    int balance = 0;
    for (const auto &[rewrite, count] : *counts)
        balance += rewrite == Rewrite() ? -count : 10 * count;
    return balance > 0;
}

std::map<Lemmatiser::Rewrite, double> Lemmatiser::rewriteChances(std::string_view lowerForm,
                                                                 const Tag &tag) const
{
    // Each longer ending refines the estimate of the shorter one, as far as its number of words warrants.
    constexpr double PriorWords = 4;
    std::map<Rewrite, double> chances{{Rewrite(), 1}};
    forEachEnding(lowerForm, [&](std::string_view ending) {
        const auto *counts = m_rewrites.find(withTag(ending, tag));
        if (!counts)
            return false;
        double total = PriorWords;
        for (const auto &[rewrite, count] : *counts)
            total += count;
        for (auto &[rewrite, chance] : chances)
            chance *= PriorWords / total;
        for (const auto &[rewrite, count] : *counts) {
            if (lowerForm.size() > rewrite.removed.size() + 1 && lowerForm.ends_with(rewrite.removed))
                chances[rewrite] += count / total;
        }
        return true;
    });
    return chances;
}

std::string Lemmatiser::guess(std::string_view lowerForm, const Tag &tag) const
{
    if (!isInflected(tag))
        return std::string(lowerForm);
    // The form may have been seen under a sister tag, as "won" is both past tense and participle.
    if (const std::string *lemma = m_lemmas.find(tabbed(lowerForm, tag.upos)))
        return *lemma;

    std::string best;
    double bestScore = -1;
    for (const auto &[rewrite, chance] : rewriteChances(lowerForm, tag)) {
        std::string lemma = rewrite.applyTo(lowerForm);
        const double score = chance * plausibility(lowerForm, lemma, tag);
        if (score > bestScore) {
            bestScore = score;
            best = std::move(lemma);
        }
    }
    return best;
}

double Lemmatiser::plausibility(std::string_view lowerForm, std::string_view lemma, const Tag &tag) const
{
    constexpr double KnownLemma = 1000;
    constexpr double CommonWord = 150;
    constexpr double CommonRanks = 5000;
    // That the form itself is a word says little about its being a lemma, and nor does a name.
    constexpr double Doubtful = 5;
    if (m_knownLemmas.find(tabbed(lemma, tag.upos)))
        return KnownLemma;
    const std::optional<std::uint32_t> rank = m_vectors.words().find(lemma);
    if (!rank)
        return 1;
    if (lemma == lowerForm || (tag.upos != "PROPN" && m_vectors.isMostlyCapitalised(*rank)))
        return Doubtful;
    // That "cedes" is a word and "ceds" is not tells which is the lemma of "ceded".
    constexpr double Inflects = 10;
    const std::string sister = std::string(lemma) + m_commonestEnding;
    const bool hasSister = sister != lowerForm && m_vectors.words().find(sister);
    return std::min((hasSister ? Inflects : 1) * CommonWord * CommonRanks / (CommonRanks + *rank),
                    KnownLemma / 2);
}

} // namespace semascope::syntax
