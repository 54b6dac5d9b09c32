#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace semascope::quantities {

/// What a word or phrase does in the grammar of measurements. resources/quantities/cues.tsv has examples.
enum class Cue : std::uint8_t {
    Article,
    And,
    Or,
    Of,
    By,
    Minus,
    Point,
    Between,
    From,
    RangeLink,
    Times,
    PlusOrMinus,
    Per,
    Each,
    RateNoun,
    Periodic,
    Square,
    Cubic,
    Squared,
    Cubed,
    Hedge,
    AtMost,
    AtLeast,
    OrLess,
    OrMore,
    BelowZero,
    Extent,
    Lead,
    Counted,
    Idiom,
    Negation,
    NearNegation,
    ClauseBreak,
    Change,
    Difference,
    Comparative,
    Position,
    Morning,
    Afternoon,
    Night,
    OClock,
    Past,
    BeforeHour,
    TimeLead,
    TimeZone,
    Noon,
    Midnight,
};

using CueSet = std::uint64_t;
/// A bit for each list of words that settles an ambiguous unit.
using ContextSet = std::uint64_t;

constexpr CueSet setOf(Cue cue)
{
    return CueSet(1) << int(cue);
}

constexpr CueSet operator|(CueSet cues, Cue cue)
{
    return cues | setOf(cue);
}

constexpr CueSet operator|(Cue first, Cue second)
{
    return setOf(first) | second;
}

/// What a lemma does when a measurement is attached to the thing that it describes.
enum class Role : std::uint8_t {
    AttributeNoun,
    AttributeAdjective,
    AttributeVerb,
    LinkingVerb,
    LinkingNoun,
    OwningVerb,
    OwningPreposition,
    ReportingVerb,
    Pronoun,
    Definite,
    Member,
    Sex,
    Stage,
    Part,
    Kin,
    Record,
    Direction,
    Season,
    Circumstance,
    Plain,
    UsualKind,
    HighPole,
    LowPole,
};

std::optional<Cue> findCue(std::string_view name);
std::optional<Role> findRole(std::string_view name);

} // namespace semascope::quantities
