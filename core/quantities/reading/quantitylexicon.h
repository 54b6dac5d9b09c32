#pragma once

#include "cues.h"
#include "lexicon.h"
#include "measurement.h"

#include <memory>

namespace semascope {
class Input;
class TableReader;
struct SkippedRows;
} // namespace semascope

namespace semascope::quantities {

/// One meaning of the spellings of a unit, and when they have it.
struct UnitSense
{
    enum class Need : std::uint8_t {
        Nothing,
        /// A word of its context in the sentence.
        Context,
        /// That, or a number in digits.
        Digits,
        /// No ordinary word after it: "3 in long", but not "3 in Rome".
        Boundary,
    };

    Unit unit;
    /// What a bare number after it counts, as a share of the unit: 1/12 in "five foot ten".
    double part = 0;
    Need need = Need::Nothing;
    /// The least number that has this sense.
    std::optional<double> least;
    ContextSet context = 0;
};

struct NumberWord
{
    enum class Role : std::uint8_t { Count, Multiplier, Abbreviation, Fraction, Ordinal };

    Role role = Role::Count;
    double value = 0;
};

/// All that the reading of measurements knows of a language: units, number words and cues.
class QuantityLexicon
{
public:
    enum class FileKind { Units, Numbers, Cues };

    struct Spelling
    {
        std::vector<std::string> pieces;
        bool isCaseSensitive = false;
        bool standsBefore = false;
        std::size_t sense = 0;
    };

    struct CuePhrase
    {
        std::vector<std::string> pieces;
        CueSet cues = 0;
    };

    /// What starts with one piece of text, in lower case.
    struct Entry
    {
        std::vector<Spelling> spellings;
        std::vector<CuePhrase> phrases;
        std::optional<NumberWord> number;
        ContextSet contexts = 0;
        std::vector<std::pair<Role, std::string>> roles;
    };

    static const std::shared_ptr<const QuantityLexicon> &english();
    /// Told by its header row.
    static std::optional<FileKind> kindOf(const std::vector<std::string> &header);

    /// Adds a table of units, number words or cues, which go before those already known. Returns how many
    /// rows it used.
    qint64 add(Input &input, SkippedRows &skipped);

    const Entry *find(std::string_view lowerCase) const;
    const UnitSense &sense(std::size_t index) const { return m_senses[index]; }
    bool usesDecimalComma() const { return m_usesDecimalComma; }

    /// The value that a lemma has in a role, such as "height" for "tall"; the lemma itself if the role has no
    /// values.
    std::optional<std::string_view> valueOf(Role role, std::string_view lemma) const;
    bool plays(Role role, std::string_view lemma) const { return valueOf(role, lemma).has_value(); }

private:
    class Row;

    void addUnit(const Row &row, std::size_t firstOfFile);
    void addNumber(const Row &row);
    void addCue(const Row &row);
    Entry &entryFor(std::string_view piece);
    ContextSet contextNamed(const Row &row, std::string_view name);

    Lexicon m_keys;
    std::vector<Entry> m_entries;
    std::vector<UnitSense> m_senses;
    Lexicon m_contexts;
    bool m_usesDecimalComma = false;
};

} // namespace semascope::quantities
