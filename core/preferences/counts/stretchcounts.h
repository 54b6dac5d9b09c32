#pragma once

#include "grammar.h"
#include "scope.h"

namespace semascope::preferences {

/// Whole documents of a corpus, about 16 million tokens of them, which are counted together. That bounds the
/// memory that counting takes, and what must be counted again when the second pass has advanced.
struct Stretch
{
    qint64 number = 0;
    TextSpan span;
    std::uint32_t firstDocument = 0;
    std::uint32_t endDocument = 0;

    static std::vector<Stretch> of(const Corpus &corpus);
};

/// What a stretch holds of one lemma.
struct LemmaRecord
{
    struct Partner
    {
        std::uint32_t word = 0;
        std::uint32_t count = 0;
        std::uint32_t documents = 0;
    };

    WordUses uses;
    /// Numbers in the corpus's Layer::Form.
    Column forms;
    /// By Role::index().
    std::array<std::vector<Partner>, Role::Count> partners;
};

/// A stretch's counts as they are stored: its lemmas in the order of their bytes, their totals by role, and
/// then pages of their records, so that one word is read without the others.
namespace stretchparts {

enum Part : std::size_t { Words, Totals, FirstPage };
constexpr std::uint32_t WordsPerPage = 64;

/// Counts what has been parsed of the documents that \a part contains, but for the sentences left out.
std::vector<std::string> count(Workspace &workspace, const Scope::Part &part, const Stretch &stretch,
                               Progress &progress);

StringList readWords(std::string_view bytes);
/// Calls \a visit with each word, role index and total that is not 0.
void readTotals(std::string_view bytes, std::uint32_t words,
                const std::function<void(std::uint32_t, std::size_t, std::uint32_t)> &visit);
/// The records of a page's words, of the stretch's \a words in all.
std::vector<LemmaRecord> readPage(std::string_view bytes, std::uint32_t page, std::uint32_t words);

} // namespace stretchparts

} // namespace semascope::preferences
