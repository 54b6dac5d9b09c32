#include "amount.h"

#include <QVarLengthArray>

#include <cmath>

namespace semascope::quantities {
namespace {

using Need = UnitSense::Need;

/// The senses of the longest spelling at one place.
struct UnitCandidates
{
    QVarLengthArray<const UnitSense *, 4> senses;
    int first = 0;
    int end = 0;
    bool matchesCase = false;

    const UnitSense *of(Dimension dimension) const
    {
        const auto *const found =
            std::ranges::find(senses, dimension, [](auto *sense) { return sense->unit.dimension; });
        return found == senses.end() ? nullptr : *found;
    }
};

struct UnitMatch
{
    Unit unit;
    int end = 0;
    double part = 0;
};

UnitCandidates candidatesAt(const Pieces &pieces, int index, bool standsBefore = false)
{
    UnitCandidates candidates{{}, index, index};
    if (!pieces[index].entry)
        return candidates;
    for (const QuantityLexicon::Spelling &spelling : pieces[index].entry->spellings) {
        const auto end = pieces.match(index, spelling.pieces, spelling.isCaseSensitive);
        if (spelling.standsBefore != standsBefore || !end || *end < candidates.end)
            continue;
        if (*end > std::exchange(candidates.end, *end))
            candidates.senses.clear();
        candidates.matchesCase = spelling.isCaseSensitive;
        candidates.senses << &pieces.lexicon().sense(spelling.sense);
    }
    return candidates;
}

bool standsAtBoundary(const Pieces &pieces, const UnitCandidates &candidates, const Number &number)
{
    const Piece &next = pieces[candidates.end];
    // "6in", "a 6 in nail"
    const bool isAttached =
        pieces[candidates.first].isGlued || (pieces[candidates.first - 2].is(Cue::Article) &&
                                             next.isLetters() && !next.isCapitalised() && !next.entry);
    if (!number.isInDigits || number.couldBeYear)
        return false;
    return isAttached || next.is(Cue::Extent | Cue::Times | Cue::Of | Cue::Comparative | Cue::Per) ||
           next.text == pieces[candidates.first].text || next.kind == Piece::Kind::None ||
           (next.kind == Piece::Kind::Symbol && (next.isGlued || next.opensBracket())) ||
           (next.is(Cue::RangeLink | Cue::And) && pieces[next.cueEnd].isDigits());
}

/// The sense whose context has the nearest word; failing that, the first that needs none.
const UnitSense *chooseSense(const Pieces &pieces, const UnitCandidates &candidates, const Number &number)
{
    // What the tokeniser leaves whole is no measurement: "1990s", "21st".
    const bool isSuffix = pieces[candidates.first].word == pieces[candidates.first - 1].word &&
                          pieces[candidates.first].isLetters() && !pieces[candidates.first].isCapitalised();
    const UnitSense *chosen = nullptr;
    int nearest = std::numeric_limits<int>::max();
    for (const UnitSense *sense : candidates.senses) {
        if ((sense->least && number.value < *sense->least) ||
            (sense->need == Need::Context && (isSuffix || number.couldBeYear)) ||
            (sense->need == Need::Boundary && !standsAtBoundary(pieces, candidates, number)))
            continue;
        // Only a quantity of something is followed by "of": "two pounds of butter".
        const bool isPortion = sense->need == Need::Digits && pieces[candidates.end].is(Cue::Of);
        const auto distance = isPortion ? 2 : pieces.distanceTo(sense->context, candidates.first);
        const bool needsContext =
            sense->need == Need::Context || (sense->need == Need::Digits && !number.isInDigits);
        if (distance && *distance < nearest) {
            chosen = sense;
            nearest = *distance;
        } else if (!chosen && !needsContext) {
            chosen = sense;
        }
    }
    return chosen;
}

Unit powerOf(const Unit &length, bool isCubic)
{
    return {(isCubic ? "cubic " : "square ") + length.name, isCubic ? Dimension::Volume : Dimension::Area,
            std::pow(length.size, isCubic ? 3 : 2)};
}

/// Makes "m" into "m²" or "m per second" where those follow.
void extendLength(const Pieces &pieces, UnitMatch &match)
{
    const Piece &next = pieces[match.end];
    const bool isPower = next.is(Cue::Squared | Cue::Cubed) && (next.isGlued || next.isLetters()) &&
                         pieces[match.end - 1].isLetters();
    // In "5ft2in" the 2 is no power.
    const bool isCompound =
        match.part > 0 && pieces[match.end + 1].isGlued && pieces[match.end + 1].isLetters();
    if (isPower && !isCompound) {
        match = {powerOf(match.unit, next.is(Cue::Cubed)), next.cueEnd};
        return;
    }
    const int link = pieces.skipHyphen(match.end);
    const bool isPer = pieces[link].is(Cue::Per);
    const bool isLinked = isPer || pieces[link].is(Cue::Each);
    const UnitCandidates below =
        candidatesAt(pieces, isLinked ? pieces.skipHyphen(pieces[link].cueEnd) : link);
    const UnitSense *time = below.of(Dimension::Duration);
    // "20 miles a day" is a day's journey, not a speed.
    if (!time || time->unit.size > SecondsPerHour)
        return;
    const bool isInverse = (pieces[below.end].is(Cue::Minus) || pieces[below.end].text == "⁻") &&
                           (pieces[below.end + 1].text == "1" || pieces[below.end + 1].text == "¹");
    if (isLinked || isInverse) {
        match = {{match.unit.name + " per " + time->unit.name, Dimension::Speed,
                  match.unit.size / time->unit.size},
                 below.end + (isInverse ? 2 : 0)};
    }
}

/// Without a number, the first sense is taken.
std::optional<UnitMatch> readUnit(const Pieces &pieces, int index, const Number *number)
{
    if (const Piece &piece = pieces[index]; piece.is(Cue::Square | Cue::Cubic)) {
        const UnitCandidates candidates = candidatesAt(pieces, pieces.skipHyphen(piece.cueEnd));
        if (const UnitSense *length = candidates.of(Dimension::Length))
            return UnitMatch{powerOf(length->unit, piece.is(Cue::Cubic)), candidates.end};
    }
    const UnitCandidates candidates = candidatesAt(pieces, index);
    if (candidates.senses.empty())
        return std::nullopt;
    const UnitSense *sense = number ? chooseSense(pieces, candidates, *number) : candidates.senses.front();
    if (!sense)
        return std::nullopt;
    UnitMatch match{sense->unit, candidates.end, sense->part};
    if (match.unit.dimension == Dimension::Length)
        extendLength(pieces, match);
    return match;
}

/// Names and codes that only look like units: "Six Mile Creek", "4 F-16s", "24703L202".
bool isPartOfName(const Pieces &pieces, int index, const UnitMatch &match, const Number &number)
{
    const Piece &unit = pieces[index];
    const Piece &next = pieces[match.end];
    if (next.isGlued && next.isDigits())
        return match.unit.dimension == Dimension::Currency ||
               (match.part == 0 && match.unit.dimension != Dimension::Duration);
    if (!unit.isCapitalised())
        return unit.text.size() == 1 && unit.isLetters() && next.text == "." &&
               pieces[match.end + 1].isGlued && pieces[match.end + 1].isLetters();
    if (unit.text.size() == 1)
        return !number.isInDigits || (next.isHyphen() && !pieces[match.end + 1].isLetters()) ||
               next.isCapitalised();
    const bool mayBeNamedAfterSomeone =
        match.unit.dimension >= Dimension::Voltage || match.unit.dimension == Dimension::Temperature;
    return !mayBeNamedAfterSomeone && unit.text.size() > 2 && !candidatesAt(pieces, index).matchesCase &&
           (!number.isInDigits || match.unit.dimension == Dimension::Duration || next.isCapitalised());
}

std::optional<UnitMatch> readUnitAfter(const Pieces &pieces, const Number &number)
{
    int index = pieces.skipHyphen(number.end);
    if (pieces[index].is(Cue::PlusOrMinus)) {
        if (const auto margin = readNumber(pieces, pieces[index].cueEnd))
            index = margin->end;
    }
    const bool isBracketed = pieces[index].opensBracket() && pieces[index + 1].text.size() > 1;
    index += isBracketed ? 1 : 0;
    auto match = readUnit(pieces, index, &number);
    if (!match || isPartOfName(pieces, index, *match, number) ||
        (isBracketed && !pieces[match->end++].closesBracket()))
        return std::nullopt;
    return match;
}

/// Adds the "10 in" of "5 ft 10 in", the "50" of "15 dollars 50" and the "and a half" of "an hour and a
/// half".
void addSmallerUnits(const Pieces &pieces, Amount &amount, UnitMatch last)
{
    if (const auto fraction = readAddedFraction(pieces, amount.end);
        fraction && !readUnitAfter(pieces, *fraction)) {
        amount.low += fraction->value * last.unit.size;
        amount.end = fraction->end;
        return;
    }
    for (bool isWhole = amount.number.value == std::floor(amount.number.value); isWhole;) {
        const int unlinked =
            pieces[amount.end].isHyphen() && !amount.number.isInDigits ? amount.end + 1 : amount.end;
        const int index = pieces[unlinked].text == "," ? unlinked + 1 : pieces.skip(unlinked, Cue::And);
        const auto number = readNumber(pieces, index);
        if (!number || number->couldBeYear)
            return;
        const UnitCandidates candidates = candidatesAt(pieces, pieces.skipHyphen(number->end));
        const UnitSense *smaller = candidates.of(last.unit.dimension);
        const bool isBare = candidates.senses.empty() && index == unlinked && number->value * last.part < 1 &&
                            (!pieces[number->end].isLetters() || pieces[number->end].cues != 0);
        const double size = smaller ? smaller->unit.size : (isBare ? last.part * last.unit.size : 0);
        // "5 m, 20 cm" is a list, where "5 feet, 10 inches" is one height.
        const bool mayBeLinked = index == unlinked || last.part > 0 || amount.is(Dimension::Duration);
        if (size == 0 || size >= last.unit.size || number->value * size >= last.unit.size || !mayBeLinked)
            return;
        amount.low += number->value * size;
        amount.end = smaller ? candidates.end : number->end;
        if (!smaller)
            return;
        last = {smaller->unit, candidates.end, smaller->part};
        isWhole = number->value == std::floor(number->value);
    }
}

/// "for an hour", "a mile long", "a pound of butter"; but not "twice a day" or "a foot in the door".
std::optional<Number> readArticleAsOne(const Pieces &pieces, int index)
{
    const Number one{1, index + 1};
    if (!pieces[index].is(Cue::Article) || pieces[index + 1].text.size() < 3)
        return std::nullopt;
    const auto match = readUnitAfter(pieces, one);
    if (!match)
        return std::nullopt;
    const Piece &next = pieces[match->end];
    const bool isLed = pieces[index - 1].is(Cue::Lead | Cue::Hedge | Cue::AtMost | Cue::AtLeast) &&
                       (!next.isLetters() || next.cues != 0) && !next.isHyphen();
    const bool isPortion = next.is(Cue::Of) && match->unit.dimension <= Dimension::Mass;
    return isLed || isPortion || next.is(Cue::Extent) || readAddedFraction(pieces, match->end)
               ? std::optional(one)
               : std::nullopt;
}

void multiply(Number &number, double magnitude, int end)
{
    number = {number.value * magnitude, end, magnitude, number.isInDigits};
}

/// "$5m", "1.8M dollars" and "5m tonnes" hold millions, and "5m people" no metres.
void applyAbbreviatedMagnitude(const Pieces &pieces, Number &number, bool isMoney)
{
    const auto magnitude = numberWordAt(pieces, number.end, NumberWord::Role::Abbreviation);
    if (!magnitude)
        return;
    const int next = number.end + 1;
    const UnitCandidates after = candidatesAt(pieces, next);
    const bool countsUnits = pieces[number.end].isGlued && pieces[number.end].text.size() == 1 &&
                             pieces[next].isLetters() && pieces[next].text.size() > 2 &&
                             !after.senses.empty();
    if (isMoney || countsUnits || pieces[next].is(Cue::Counted) ||
        candidatesAt(pieces, number.end).senses.empty())
        multiply(number, *magnitude, next);
}

bool startsNegative(const Pieces &pieces, int index)
{
    const Piece &sign = pieces[index];
    const Piece &before = pieces[index - 1];
    if (!sign.is(Cue::Minus) || before.isDigits())
        return false;
    return sign.isLetters() || (pieces[index + 1].isGlued &&
                                (!sign.isGlued || before.opensBracket() || before.is(Cue::RangeLink)));
}

/// The marks in "one's" and in a quoted '987' are no feet.
bool isPunctuationAfter(const Pieces &pieces, int first, const Number &number)
{
    const auto isQuote = [](const Piece &piece) {
        return piece.kind == Piece::Kind::Symbol &&
               std::string_view("'\"‘’“”").find(piece.text) != std::string_view::npos;
    };
    const Piece &after = pieces[number.end + 1];
    return isQuote(pieces[number.end]) && (!number.isInDigits || (after.isGlued && after.text == "s") ||
                                           (pieces[first].isGlued && isQuote(pieces[first - 1])));
}

bool continuesCode(const Pieces &pieces, int index)
{
    const int before = pieces[index - 1].isHyphen() && pieces[index - 1].isGlued ? index - 2 : index - 1;
    if (!pieces[index].isGlued || !pieces[index].isDigits())
        return false;
    if (pieces[before].isDigits())
        return pieces[before].isGlued && pieces[before - 1].isLetters() && !pieces[before - 1].entry;
    return pieces[before].isLetters() && !pieces[before].is(Cue::RangeLink | Cue::Times) &&
           (pieces[before].isCapitalised() || candidatesAt(pieces, before).senses.empty());
}

} // namespace

bool spellsUnit(const Pieces &pieces, int index, Dimension dimension)
{
    return candidatesAt(pieces, index).of(dimension) != nullptr;
}

std::optional<Unit> readUnitName(const Pieces &pieces)
{
    if (const auto match = readUnit(pieces, 0, nullptr); match && match->end == pieces.size())
        return match->unit;
    const UnitCandidates symbol = candidatesAt(pieces, 0, true);
    return symbol.end == pieces.size() && symbol.end > 0 ? std::optional(symbol.senses.front()->unit)
                                                         : std::nullopt;
}

std::optional<Amount> readAmount(const Pieces &pieces, int index)
{
    if (!pieces[index].entry && !pieces[index].isDigits() && pieces[index].text != ".")
        return std::nullopt;
    const bool isNegative = startsNegative(pieces, index);
    const UnitCandidates symbol = candidatesAt(pieces, isNegative ? index + 1 : index, true);
    const bool hasSymbol = !symbol.senses.empty();
    auto number = readNumber(pieces, symbol.end);
    if (!number && !hasSymbol && !isNegative)
        number = readArticleAsOne(pieces, index);
    if (!number || continuesCode(pieces, index) || (hasSymbol && !number->isInDigits))
        return std::nullopt;
    applyAbbreviatedMagnitude(pieces, *number, hasSymbol);

    auto match = isPunctuationAfter(pieces, index, *number) ? std::nullopt : readUnitAfter(pieces, *number);
    if (hasSymbol) {
        const UnitSense *sense = chooseSense(pieces, symbol, *number);
        if (!sense ||
            (match && match->unit.dimension != Dimension::Currency && pieces[symbol.first].isLetters()))
            return std::nullopt;
        // "$10 dollars" and "$5 CAD" name their currency twice.
        if (!match || match->unit.dimension != Dimension::Currency || !pieces[number->end].isLetters())
            match = {sense->unit, number->end};
    } else if (match && match->unit.dimension == Dimension::Currency) {
        if (const auto magnitude = numberWordAt(pieces, match->end, NumberWord::Role::Multiplier))
            multiply(*number, *magnitude, ++match->end);
    }

    const int end = match ? match->end : number->end;
    const bool isBelowZero = match && pieces[end].is(Cue::BelowZero);
    number->value *= isNegative || isBelowZero ? -1 : 1;
    Amount amount{.first = index,
                  .end = pieces.skip(end, isBelowZero ? setOf(Cue::BelowZero) : 0),
                  .number = *number,
                  .low = number->value,
                  .unitStandsBefore = hasSymbol};
    if (match) {
        amount.unit = match->unit;
        amount.low = match->unit.toBase(number->value);
        if (!amount.is(Dimension::Temperature) && number->value > 0)
            addSmallerUnits(pieces, amount, *match);
    }
    amount.high = amount.low;
    amount.reach = amount.end;
    return amount;
}

} // namespace semascope::quantities
