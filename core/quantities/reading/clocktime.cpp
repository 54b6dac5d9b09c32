#include "amount.h"

#include "unicode.h"

#include <cmath>

namespace semascope::quantities {
namespace {

constexpr double HalfDay = SecondsPerDay / 2;

struct Dial
{
    double seconds = 0;
    int end = 0;
    bool hasColon = false;
    /// "07:30" and "noon" need no "am".
    bool isUnambiguous = false;
};

std::optional<Dial> readNumericDial(const Piece &piece, int index)
{
    const bool hasColon = piece.text.find(':') != std::string_view::npos;
    const auto fields = split(piece.text, hasColon ? ':' : '.');
    double seconds = 0;
    double place = SecondsPerHour;
    for (const std::string_view field : fields) {
        const bool isHour = place == SecondsPerHour;
        const auto value = parseInteger(field);
        if (!value || place < 1 || field.size() > 2 || *value > (isHour ? 24 : 59) ||
            (!isHour && field.size() != 2))
            return std::nullopt;
        seconds += double(*value) * place;
        place /= 60;
    }
    return Dial{seconds, index + 1, hasColon,
                piece.text.front() == '0' || seconds >= HalfDay + SecondsPerHour};
}

/// "7", "7:30", "seven thirty", "noon".
std::optional<Dial> readDial(const Pieces &pieces, int index)
{
    const Piece &piece = pieces[index];
    if (piece.is(Cue::Noon | Cue::Midnight))
        return Dial{piece.is(Cue::Noon) ? HalfDay : 0, piece.cueEnd, false, true};
    if (piece.isDigits())
        return readNumericDial(piece, index);
    const auto hour = numberWordAt(pieces, index, NumberWord::Role::Count);
    if (!hour || *hour < 1 || *hour > 12)
        return std::nullopt;
    const auto minutes = readNumber(pieces, pieces.skipHyphen(index + 1));
    if (minutes && !minutes->isInDigits && minutes->value >= 10 && minutes->value < 60)
        return Dial{*hour * SecondsPerHour + minutes->value * 60, minutes->end};
    return Dial{*hour * SecondsPerHour, index + 1};
}

/// The "half past" or "ten minutes to" before an hour, as seconds to add.
std::optional<Number> readOffset(const Pieces &pieces, int index)
{
    const auto number = readNumber(pieces, index);
    if (!number || number->value > 30)
        return std::nullopt;
    const bool namesMinutes = spellsUnit(pieces, number->end, Dimension::Duration) && number->value >= 1;
    const int link = pieces.skipHyphen(number->end + (namesMinutes ? 1 : 0));
    const bool isFraction = number->value < 1 && !number->isInDigits;
    const double seconds = number->value * (isFraction ? SecondsPerHour : 60);
    if (pieces[link].is(Cue::Past))
        return Number{seconds, pieces.skipHyphen(pieces[link].cueEnd)};
    // "five to ten" is more often a range.
    if (pieces[link].is(Cue::BeforeHour) && isFraction)
        return Number{-seconds, pieces.skipHyphen(pieces[link].cueEnd)};
    return std::nullopt;
}

double inHalfOfDay(double seconds, CueSet cues)
{
    const double onDial = std::fmod(seconds, HalfDay);
    const bool isEvening = (cues & setOf(Cue::Night)) != 0 && onDial >= HalfDay / 2;
    return onDial + (isEvening || (cues & setOf(Cue::Afternoon)) != 0 ? HalfDay : 0);
}

/// From a word such as "evening" anywhere in the sentence; failing that, people are taken to be awake.
double guessHalfOfDay(const Pieces &pieces, double seconds, bool hasColon)
{
    for (int index = 0; index < pieces.size(); ++index) {
        if (pieces[index].is(Cue::Morning | Cue::Afternoon | Cue::Night) && pieces[index].text.size() > 2)
            return inHalfOfDay(seconds, pieces[index].cues);
    }
    constexpr double EarliestHour = 7 * SecondsPerHour;
    return seconds < EarliestHour && !hasColon ? seconds + HalfDay : seconds;
}

} // namespace

std::optional<Amount> readClockTime(const Pieces &pieces, int index)
{
    if (!pieces[index].isDigits() && !(pieces[index].entry && pieces[index].entry->number) &&
        !pieces[index].is(Cue::Noon | Cue::Midnight | Cue::Article))
        return std::nullopt;
    const auto offset = readOffset(pieces, index);
    auto dial = readDial(pieces, offset ? offset->end : index);
    if (!dial || dial->seconds > SecondsPerDay || (pieces[index].isGlued && pieces[index - 1].isLetters()))
        return std::nullopt;

    const bool isNamed = pieces[dial->end - 1].is(Cue::Noon | Cue::Midnight);
    const bool isLed = pieces[pieces.skipBack(index, setOf(Cue::Hedge)) - 1].is(Cue::TimeLead) ||
                       pieces[index - 1].is(Cue::TimeLead);
    int end = pieces.skip(dial->end, Cue::OClock);
    bool isSure = offset || end > dial->end || (isNamed && isLed);
    if (pieces[end].is(Cue::Noon | Cue::Midnight) && dial->seconds == HalfDay) {
        dial = readDial(pieces, end).value_or(*dial);
        end = dial->end;
        isSure = true;
    }

    const Piece &half = pieces[end];
    // "am" is a marker of its own, where "morning" needs a sign that the number is an hour.
    const bool hasHalf = half.is(Cue::Morning | Cue::Afternoon | Cue::Night) && !isNamed &&
                         (half.text.size() <= 2 || half.cueEnd > end + 1 || isSure);
    double seconds = dial->seconds;
    if (hasHalf) {
        isSure = isSure || isLed || dial->hasColon || pieces[index].isDigits() || half.text.size() <= 2;
        seconds = seconds >= HalfDay + SecondsPerHour ? seconds : inHalfOfDay(seconds, half.cues);
        end = half.cueEnd;
    } else if (!isSure && !dial->hasColon) {
        return std::nullopt;
    } else if (!dial->isUnambiguous && !pieces[end].is(Cue::TimeZone)) {
        seconds = guessHalfOfDay(pieces, seconds, dial->hasColon);
    }
    if (dial->hasColon)
        isSure = isSure || pieces[end].is(Cue::TimeZone) ||
                 (isLed && !spellsUnit(pieces, end, Dimension::Duration));

    seconds = std::fmod(seconds + (offset ? offset->value : 0) + SecondsPerDay, SecondsPerDay);
    return Amount{.first = index,
                  .end = end,
                  .reach = end,
                  .unit = Unit{"clock time", Dimension::Time},
                  .low = seconds,
                  .high = seconds,
                  .isDoubtful = !isSure,
                  .knowsHalfOfDay = hasHalf || dial->isUnambiguous};
}

} // namespace semascope::quantities
