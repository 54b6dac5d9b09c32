#include "wordstems.h"

#include "unicode.h"

#include <algorithm>
#include <array>
#include <bit>

namespace semascope::translation {
namespace {

constexpr qsizetype MaxSpelling = 32;

QString withoutAccents(std::string_view word)
{
    QString letters = toQString(word).normalized(QString::NormalizationForm_KD);
    // The block of accents alone: other marks are the vowels of their scripts.
    letters.removeIf([](QChar letter) { return letter >= u'\u0300' && letter <= u'\u036F'; });
    return letters.left(MaxSpelling);
}

int longestCommonSubsequence(QStringView first, QStringView second)
{
    std::array<int, MaxSpelling + 1> lengths{};
    for (const QChar letter : first) {
        int diagonal = 0;
        for (std::size_t at = 0; at < std::size_t(second.size()); ++at) {
            const int longest =
                letter == second[qsizetype(at)] ? diagonal + 1 : std::max(lengths[at], lengths[at + 1]);
            diagonal = std::exchange(lengths[at + 1], longest);
        }
    }
    return lengths[std::size_t(second.size())];
}

} // namespace

WordStems::WordStems(const std::vector<const ParallelSide *> &sides)
{
    constexpr qsizetype StemLetters = 4;
    constexpr std::size_t CommonCount = 100;

    Lexicon words;
    std::vector<std::size_t> counts;
    for (const ParallelSide *side : sides) {
        std::vector<std::uint32_t> &numbers = m_stems.emplace_back();
        for (std::uint32_t word = 0; word < side->vocabulary().size(); ++word)
            numbers.push_back(words.intern(side->vocabulary()[word]));
        counts.resize(words.size());
        for (std::uint32_t pair = 0; pair < side->size(); ++pair) {
            for (const std::uint32_t word : side->words(pair))
                ++counts[numbers[word]];
        }
    }

    Lexicon stems;
    std::vector<std::uint32_t> stemOfWord;
    for (std::uint32_t word = 0; word < words.size(); ++word) {
        Spelling spelling{withoutAccents(words[word])};
        const bool isWhole = counts[word] >= CommonCount || spelling.letters.size() < StemLetters ||
                             !spelling.letters.front().isLetter();
        stemOfWord.push_back(isWhole ? stems.intern(words[word])
                                     : stems.intern(spelling.letters.left(StemLetters).toStdString()));
        if (m_spellings.size() == stems.size())
            continue;
        for (const QChar letter : std::as_const(spelling.letters))
            spelling.letterSet |= std::uint64_t(1) << (letter.unicode() % 64);
        m_spellings.push_back(std::move(spelling));
    }
    for (std::vector<std::uint32_t> &numbers : m_stems) {
        for (std::uint32_t &number : numbers)
            number = stemOfWord[number];
    }
}

float WordStems::likeness(std::uint32_t stem, const WordStems &others, std::uint32_t other) const
{
    constexpr qsizetype ShortestCognate = 3;
    constexpr float LeastShared = 0.6F;
    const Spelling &first = m_spellings[stem];
    const Spelling &second = others.m_spellings[other];
    if (2 * std::popcount(first.letterSet & second.letterSet) <
        std::max(std::popcount(first.letterSet), std::popcount(second.letterSet)))
        return 0;
    if (std::min(first.letters.size(), second.letters.size()) < ShortestCognate || first.letters[0].isDigit())
        return first.letters == second.letters ? 1 : 0;
    const float shared = 2 * float(longestCommonSubsequence(first.letters, second.letters)) /
                         float(first.letters.size() + second.letters.size());
    return std::max(0.0F, (shared - LeastShared) / (1 - LeastShared));
}

} // namespace semascope::translation
