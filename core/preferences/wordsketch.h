#pragma once

#include "labelstore.h"
#include "scope.h"
#include "table.h"
#include "wordcounts.h"

namespace semascope::preferences {

/// What a sketch's lines are ordered by. Typical is logDice with a little taken off each count, so that a
/// rare word that happens to occur once does not come first.
enum class SketchOrder : std::uint8_t { Typical, LogDice, Count, Pmi, ChiSquared };

/// As in places and on the command line.
QStringList sketchOrderKeys();

struct SketchRequest
{
    QString word;
    /// A second word to set beside the first; it may be empty.
    QString versus;
    /// For Scope::named().
    QString scope;
    /// The preference model whose counts are read in place of the texts'; it may be empty.
    QString countsOf;
    /// With none, the word's commonest.
    std::optional<PartOfSpeech> part;
    SketchOrder order = SketchOrder::Typical;
    int leastCount = 1;
    /// For LabelFilter. A pair passes by its own labels, or by those of one of its occurrences.
    QString marked;
};

/// For SketchRequest::countsOf: the model that is \a named; or else the newest, if there is no corpus at all.
QString countsSource(Workspace &workspace, const QString &named);

/// The words that a lemma, or each of two, typically occurs with, relation by relation.
struct WordSketch
{
    struct Tally
    {
        qint64 count = 0;
        /// 0 where the counts do not tell.
        qint64 documents = 0;
        Association association;
        /// Whether the user finds the pair plausible.
        Verdict verdict = Verdict::None;
    };

    struct Line
    {
        std::string partner;
        /// With the word, and with the second word.
        std::array<Tally, 2> tallies;
    };

    struct Column
    {
        Role role;
        /// Best first, by whichever word the partner suits better.
        std::vector<Line> lines;
        std::array<qint64, 2> totals{};
    };

    /// Occurrences that are labelled wrong do not count.
    static WordSketch make(Workspace &workspace, const SketchRequest &request, Progress &progress);

    bool isComparison() const { return !words[1].empty(); }
    bool isEmpty() const;
    Dependency pairOf(const Column &column, const Line &line, std::size_t side = 0) const
    {
        return Dependency::of(column.role, words[side], line.partner);
    }

    /// What the lines are ordered by; the lowest number for a pair that does not occur.
    double meritOf(const Tally &tally) const;
    /// The first \a count lines. In a comparison, the best for each word and the best for both, in order from
    /// the first word's to the second's.
    std::vector<const Line *> mainLines(const Column &column, std::size_t count) const;

    /// A row for each pair; at most \a linesPerColumn lines of each column. The columns' names are keys.
    Table table(std::size_t linesPerColumn = std::numeric_limits<std::size_t>::max()) const;

    std::array<std::string, 2> words;
    std::array<WordUses, 2> uses;
    PartOfSpeech part = PartOfSpeech::Noun;
    SketchOrder order = SketchOrder::Typical;
    std::vector<Column> columns;
    /// See ScopeCounts.
    bool lacksStoredCounts = false;
};

} // namespace semascope::preferences
