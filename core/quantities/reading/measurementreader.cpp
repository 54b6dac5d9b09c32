#include "measurementreader.h"

#include "amount.h"
#include "unicode.h"

#include <cmath>

namespace semascope::quantities {
namespace {

constexpr CueSet Modifiers = Cue::Hedge | Cue::AtMost | Cue::AtLeast;

std::vector<Amount> findAmounts(const Pieces &pieces)
{
    std::vector<Amount> amounts;
    for (int index = 0; index < pieces.size();) {
        auto amount = readClockTime(pieces, index);
        if (!amount)
            amount = readAmount(pieces, index);
        index = amount ? amount->end : index + 1;
        if (amount && !pieces.anyIs(amount->first, amount->end, setOf(Cue::Idiom)))
            amounts.push_back(std::move(*amount));
    }
    return amounts;
}

bool areLinkedAsRange(const Pieces &pieces, const Amount &from, const Amount &to)
{
    // "3- to 5-inch", "three-to-five"
    const int link = pieces[from.reach + 1].is(Cue::RangeLink) ? pieces.skipHyphen(from.reach) : from.reach;
    const Piece &lead = pieces[pieces.skipBack(from.first, setOf(Cue::Hedge)) - 1];
    const bool isLink = pieces[link].is(Cue::RangeLink) ||
                        (pieces[link].is(Cue::And) && lead.is(Cue::Between)) ||
                        (pieces[link].is(Cue::Or) && !from.unit);
    const int next = pieces[link].cueEnd;
    if (!isLink || (next != to.first && pieces.skip(pieces.skipHyphen(next), Modifiers) != to.first))
        return false;
    // "fell from 9 kg to 7 kg" tells of two states.
    return !(from.unit && lead.is(Cue::From) &&
             pieces.anyIs(lead.cueFirst - 2, lead.cueFirst, setOf(Cue::Change)));
}

std::optional<Amount> rangeOfTimes(const Amount &from, Amount to)
{
    const double hour = from.number.value;
    if (from.unit ? !from.is(Dimension::Time) : (hour < 1 || hour > 12 || hour != std::floor(hour)))
        return std::nullopt;
    constexpr double HalfDay = SecondsPerDay / 2;
    to.low = from.unit ? from.low : hour * SecondsPerHour;
    if (!from.knowsHalfOfDay) {
        const double before = std::fmod(to.high - to.low + SecondsPerDay, HalfDay);
        to.low = std::fmod(to.high - before + SecondsPerDay, SecondsPerDay);
    }
    to.isDoubtful = to.isDoubtful && !from.isMeasurement();
    return to;
}

std::optional<Amount> rangeOf(const Amount &from, Amount to)
{
    if (to.is(Dimension::Time))
        return rangeOfTimes(from, std::move(to));
    if (!to.unit && from.unitStandsBefore && !to.number.couldBeYear) {
        to.unit = from.unit;
        to.high = from.unit ? from.unit->toBase(to.number.value) : 0;
    }
    if (!to.unit || (!from.unit && to.unitStandsBefore) ||
        (from.unit && (!from.is(to.unit->dimension) || from.unit->currency != to.unit->currency)))
        return std::nullopt;

    double lent = from.number.magnitude == 1 ? to.number.magnitude : 1;
    if (from.number.value * lent > to.number.value || (from.unit && !from.unitStandsBefore))
        lent = 1;
    to.low = from.unit ? from.low * lent : to.unit->toBase(from.number.value * lent);
    // "in 1990 to 500 kg", "on 12 May 1985 to 40,000 tons"
    const bool isDate =
        !from.unit && from.number.couldBeYear &&
        (to.low > to.high || (to.high > 2 * to.low && std::fmod(from.number.value, 100) != 0));
    if (isDate || (to.low > to.high && !to.is(Dimension::Temperature) && to.low > 10 * to.high))
        return std::nullopt;
    if (to.low > to.high)
        std::swap(to.low, to.high);
    return to;
}

void joinRanges(const Pieces &pieces, std::vector<Amount> &amounts)
{
    for (std::size_t index = 0; index < amounts.size(); ++index) {
        const Amount &from = amounts[index];
        const auto to = std::find_if(amounts.begin() + std::ptrdiff_t(index), amounts.end(),
                                     [&](const Amount &other) { return other.first >= from.reach; });
        if (to == amounts.end() || from.low != from.high || to->low != to->high ||
            from.exclusion != to->exclusion || !areLinkedAsRange(pieces, from, *to))
            continue;
        if (auto range = rangeOf(from, *to)) {
            range->first = from.first;
            amounts[index] = std::move(*range);
            amounts.erase(to);
        }
    }
}

/// "3 by 4 m" is two lengths.
void shareUnits(const Pieces &pieces, std::vector<Amount> &amounts)
{
    for (std::size_t index = amounts.size(); index-- > 1;) {
        Amount &bare = amounts[index - 1];
        const Amount &next = amounts[index];
        if (!bare.unit && !bare.number.couldBeYear && next.is(Dimension::Length) &&
            pieces[bare.end].is(Cue::Times) && bare.end + 1 == next.first) {
            bare.unit = next.unit;
            bare.low = bare.high = next.unit.value_or(Unit()).toBase(bare.number.value);
        }
    }
}

bool agree(const Amount &first, const Amount &second, double tolerance)
{
    if (!first.unit || !second.unit || !second.is(first.unit->dimension))
        return false;
    if (first.is(Dimension::Currency) || first.is(Dimension::Time))
        return true;
    const auto isNear = [&](double value) {
        return std::abs(value - second.high) <= tolerance * std::abs(value);
    };
    return first.unit->name != second.unit->name && (isNear(first.high) || isNear(first.low));
}

void markConversions(const Pieces &pieces, std::vector<Amount> &amounts)
{
    constexpr int LongestBracket = 24;
    for (auto amount = amounts.begin(); amount != amounts.end(); ++amount) {
        if (!amount->isMeasurement() || amount->exclusion != Exclusion::None)
            continue;
        // "4.9-metre-long (16 ft)", "3 kg on average (7 lb)"
        int open = amount->end;
        while (open < amount->end + 3 && (pieces[open].isLetters() || pieces[open].isHyphen() ||
                                          pieces[open].text == "." || pieces[open].text == ","))
            ++open;
        int close = open;
        while (pieces[open].opensBracket() && close < open + LongestBracket && !pieces[close].closesBracket())
            ++close;

        for (auto other = amount + 1;
             other != amounts.end() && other->first <= std::max(close, amount->reach + 1); ++other) {
            const bool isBracketed =
                other->first > open && other->first < close && agree(*amount, *other, 0.35);
            const Piece &link = pieces[amount->reach];
            const bool isAlternative = (link.is(Cue::Or) || link.text == "/" || link.text == "=") &&
                                       !other->is(Dimension::Time) && !other->is(Dimension::Currency) &&
                                       agree(*amount, *other, other->is(Dimension::Temperature) ? 0.02 : 0.1);
            if (isBracketed || isAlternative) {
                other->exclusion = Exclusion::Conversion;
                if (isAlternative)
                    amount->reach = other->end;
                else if (open <= amount->end + 1 && !pieces[amount->end].isLetters())
                    amount->reach = std::min(close + 1, pieces.size());
            }
        }
    }
}

bool isRate(const Pieces &pieces, const Amount &amount)
{
    const auto startsDivisor = [&](int index) {
        index = pieces.skipHyphen(index);
        const int noun = pieces.skipHyphen(pieces[index].cueEnd);
        if (pieces[index].is(Cue::Per))
            return pieces[index].isLetters() || pieces[noun].isLetters();
        // "a year earlier" is a date.
        return pieces[index].is(Cue::Periodic) ||
               (pieces[index].is(Cue::Each) && !pieces[noun + 1].is(Cue::Comparative) &&
                (pieces[noun].is(Cue::RateNoun) || spellsUnit(pieces, noun, Dimension::Duration) ||
                 (amount.is(Dimension::Currency) && (spellsUnit(pieces, noun, Dimension::Mass) ||
                                                     spellsUnit(pieces, noun, Dimension::Volume)))));
    };
    if (amount.is(Dimension::Time) || amount.is(Dimension::Temperature))
        return false;
    // The "2" of "m/s2"
    const Piece &next = pieces[amount.end];
    if (startsDivisor(amount.reach) || next.text == "·" || (next.isGlued && next.is(Cue::Squared)))
        return true;
    // "5 kg of meat per day"
    constexpr int LongestPortion = 4;
    const bool isPortion = pieces[amount.reach].is(Cue::Of);
    for (int index = amount.reach + 1;
         isPortion && index <= amount.reach + LongestPortion && pieces[index].isLetters(); ++index) {
        if (startsDivisor(index + 1))
            return true;
    }
    return false;
}

bool isChange(const Pieces &pieces, const Amount &amount)
{
    if (amount.is(Dimension::Time))
        return false;
    const Piece &next = pieces[amount.reach];
    const int start = pieces.skipBack(amount.first, Modifiers);
    const Piece &lead = pieces[start - 1];
    // "the difference between north and south is 5 °C"
    constexpr int LongestSubject = 12;
    if (next.is(Cue::Comparative) || lead.is(Cue::PlusOrMinus) ||
        pieces.anyIs(start - LongestSubject, start, setOf(Cue::Difference)))
        return true;
    if (lead.is(Cue::By)) {
        const bool isSide =
            amount.is(Dimension::Length) &&
            (pieces[start - 2].isDigits() || pieces[start - 2].closesBracket() ||
             pieces[start - 2].is(Cue::Extent) || spellsUnit(pieces, start - 2, Dimension::Length));
        return !isSide && (!next.isLetters() || pieces.anyIs(0, start, Cue::Change | Cue::Comparative));
    }
    // A peak that "rises 300 m above the plain" is that high.
    if (next.is(Cue::Position) && amount.is(Dimension::Length))
        return false;
    const bool isAttributive = pieces[start - 1].is(Cue::Article) && next.is(Cue::Change);
    return isAttributive || pieces[pieces.skipBack(start, Cue::Of | Cue::Article) - 1].is(Cue::Change);
}

bool isNegated(const Pieces &pieces, const Amount &amount)
{
    constexpr int NearEnough = 2;
    for (int index = amount.first - 1; index >= 0; --index) {
        const Piece &piece = pieces[index];
        // "No. 5" denies nothing.
        if (piece.is(Cue::Negation) && pieces[index + 1].text != "." && !pieces[index + 1].isHyphen())
            return true;
        if (piece.is(Cue::NearNegation) && amount.first - index <= NearEnough)
            return true;
        // A negation reaches over an aside that follows it at once: "is not, however, 5 m long".
        if (piece.is(Cue::ClauseBreak))
            return pieces[index - 2].text == "," && pieces[index - 3].is(Cue::Negation) && piece.text == ",";
    }
    return false;
}

Exclusion exclusionOf(const Pieces &pieces, const Amount &amount)
{
    if (isRate(pieces, amount))
        return Exclusion::Rate;
    if (amount.exclusion != Exclusion::None)
        return amount.exclusion;
    if (isChange(pieces, amount))
        return Exclusion::Change;
    return isNegated(pieces, amount) ? Exclusion::Negated : Exclusion::None;
}

Qualifier boundOf(const Pieces &pieces, const Amount &amount)
{
    const Piece &lead = pieces[pieces.skipBack(amount.first, Cue::Hedge | Cue::Article) - 1];
    if (lead.is(Cue::AtMost) || pieces[amount.reach].is(Cue::OrLess))
        return Qualifier::AtMost;
    return lead.is(Cue::AtLeast) || pieces[amount.reach].is(Cue::OrMore) ? Qualifier::AtLeast
                                                                         : Qualifier::Typical;
}

} // namespace

std::vector<Measurement> readAllMeasurements(const Sentence &sentence, const QuantityLexicon &lexicon)
{
    const Pieces pieces(sentence, lexicon);
    std::vector<Amount> amounts = findAmounts(pieces);
    if (std::ranges::none_of(amounts, &Amount::isMeasurement))
        return {};
    joinRanges(pieces, amounts);
    shareUnits(pieces, amounts);
    markConversions(pieces, amounts);
    // The ends of "5 m (16 ft) to 7 m (23 ft)" meet only now.
    joinRanges(pieces, amounts);

    std::vector<Measurement> measurements;
    for (const Amount &amount : amounts) {
        if (!amount.unit || amount.isDoubtful || !std::isfinite(amount.low + amount.high))
            continue;
        Exclusion exclusion = exclusionOf(pieces, amount);
        // Nothing weighs less than nothing: the sign marks a loss, or is a dash.
        if (exclusion == Exclusion::None && amount.low < 0 && !amount.is(Dimension::Voltage))
            exclusion = Exclusion::Change;
        measurements.push_back({pieces[amount.first].word, pieces[amount.end - 1].word + 1,
                                pieces[amount.reach - 1].word + 1, *amount.unit, amount.low, amount.high,
                                boundOf(pieces, amount), exclusion});
    }
    return measurements;
}

std::vector<Measurement> readMeasurements(const Sentence &sentence, const QuantityLexicon &lexicon)
{
    std::vector<Measurement> measurements = readAllMeasurements(sentence, lexicon);
    std::erase_if(measurements, [](const Measurement &found) { return found.exclusion != Exclusion::None; });
    return measurements;
}

std::optional<Unit> findUnit(std::string_view spelling, const QuantityLexicon &lexicon)
{
    Sentence sentence;
    for (const std::string_view word : splitAtBlanks(spelling)) {
        const auto begin = std::uint32_t(word.data() - spelling.data());
        sentence.words.push_back({std::string(word), begin, begin + std::uint32_t(word.size())});
    }
    return readUnitName(Pieces(sentence, lexicon));
}

} // namespace semascope::quantities
