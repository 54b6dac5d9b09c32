#include "numberreader.h"

#include "unicode.h"

#include <algorithm>
#include <cmath>

namespace semascope::quantities {
namespace {

using NumberRole = NumberWord::Role;

std::optional<qint64> integerAt(const Pieces &pieces, int index)
{
    return pieces[index].isDigits() ? parseInteger(pieces[index].text) : std::nullopt;
}

/// "1,234.5" and "1.234,5". A lone mark that cannot group thousands is the decimal mark in any language.
std::optional<double> parseNumeral(std::string_view text, bool usesDecimalComma)
{
    const std::size_t lastMark = text.find_last_of(".,");
    if (lastMark == std::string_view::npos)
        return parseNumber(text);
    const char mark = text[lastMark];
    const bool isRepeated = text.find(mark) != lastMark;
    const bool isAlone = text.find_first_of(".,") == lastMark;
    const bool couldGroup = text.size() - lastMark == 4 && text.front() != '0' && (!isAlone || lastMark <= 3);
    const bool groups = isRepeated || (isAlone && couldGroup && (mark == ',') != usesDecimalComma);

    const std::string_view whole = groups ? text : text.substr(0, lastMark);
    if ((groups && !couldGroup) || (!groups && !isAlone && whole.size() - whole.find_last_of(".,") != 4))
        return std::nullopt;
    std::string plain(whole);
    std::erase_if(plain, [](char character) { return character == '.' || character == ','; });
    if (!groups)
        plain.append(".").append(text.substr(lastMark + 1));
    return parseNumber(plain);
}

std::optional<Number> readDigitFraction(const Pieces &pieces, int index)
{
    constexpr int MaxDenominator = 100;
    const Piece &piece = pieces[index];
    if (piece.kind == Piece::Kind::Symbol) {
        const auto value = numberWordAt(pieces, index, NumberRole::Fraction);
        return value ? std::optional(Number{*value, index + 1, 1, true}) : std::nullopt;
    }
    const std::size_t slash = piece.text.find('/');
    const bool isOnePiece = slash != std::string_view::npos;
    if (!piece.isDigits() || (!isOnePiece && pieces[index + 1].text != "⁄"))
        return std::nullopt;
    const auto above = parseInteger(piece.text.substr(0, slash));
    const auto below = isOnePiece ? parseInteger(piece.text.substr(slash + 1)) : integerAt(pieces, index + 2);
    if (!above || !below || *above >= *below || (*below > MaxDenominator && *above != 1))
        return std::nullopt;
    return Number{double(*above) / double(*below), index + (isOnePiece ? 1 : 3), 1, true};
}

/// "half", "a quarter", "two-thirds". An ordinal needs more, or "a third day" would be eight hours.
std::optional<Number> readWordFraction(const Pieces &pieces, int index)
{
    const auto count = numberWordAt(pieces, index, NumberRole::Count);
    const int at = count || pieces[index].is(Cue::Article) ? pieces.skipHyphen(index + 1) : index;
    auto share = numberWordAt(pieces, at, NumberRole::Fraction);
    if (!share && (count || (at > index && pieces[at + 1].is(Cue::Of))))
        share = numberWordAt(pieces, at, NumberRole::Ordinal);
    if (!share || !pieces[at].isLetters() || count.value_or(1) * *share >= 1)
        return std::nullopt;
    return Number{count.value_or(1) * *share, at + 1};
}

/// After "10": "^24", "²⁴" or "−3".
std::optional<Number> readExponent(const Pieces &pieces, int index)
{
    const bool hasCaret = pieces[index].text == "^";
    index += hasCaret ? 1 : 0;
    const bool isNegative =
        pieces[index].isGlued && (pieces[index].is(Cue::Minus) || pieces[index].text == "⁻");
    index += isNegative ? 1 : 0;

    std::string digits;
    if (pieces[index].isDigits() && (hasCaret || isNegative)) {
        digits = pieces[index++].text;
    } else {
        for (; pieces[index].kind == Piece::Kind::Symbol && pieces[index].isGlued; ++index) {
            const std::string plain = foldedKey(pieces[index].text);
            if (!parseInteger(plain))
                break;
            digits += plain;
        }
    }
    const auto exponent = parseInteger(digits);
    return exponent ? std::optional(Number{double(isNegative ? -*exponent : *exponent), index})
                    : std::nullopt;
}

void applyPowerOfTen(const Pieces &pieces, Number &number)
{
    const Piece &next = pieces[number.end];
    const std::string_view base = pieces[number.end + 1].text;
    std::optional<Number> exponent;
    if (next.isGlued && (next.text == "e" || next.text == "E")) {
        const bool isNegative = pieces[number.end + 1].is(Cue::Minus);
        const int at = number.end + (isNegative || base == "+" ? 2 : 1);
        if (const auto digits = integerAt(pieces, at); digits && pieces[at].isGlued)
            exponent = {double(isNegative ? -*digits : *digits), at + 1};
    } else if (next.is(Cue::Times) && !next.is(Cue::By) && base.starts_with("10")) {
        // Text taken from a web page has lost its superscripts: "5.97×1024 kg".
        const bool isFlattened = (base.size() == 3 || base.size() == 4) && base[2] != '0' &&
                                 number.value < 10 && number.value != std::floor(number.value);
        if (base.size() == 2)
            exponent = readExponent(pieces, number.end + 2);
        else if (const auto digits = parseInteger(base.substr(2)); digits && isFlattened)
            exponent = {double(*digits), number.end + 2};
    } else if (number.value == 10 && (next.text == "^" || !next.is(Cue::Minus))) {
        exponent = readExponent(pieces, number.end);
        number.value = exponent ? 1 : number.value;
    }
    if (exponent) {
        number.value *= std::pow(10, exponent->value);
        number.end = exponent->end;
    }
}

std::optional<Number> readDigits(const Pieces &pieces, int index)
{
    const bool lacksZero = pieces[index].text == "." && !pieces[index].isGlued && pieces[index + 1].isGlued;
    index += lacksZero ? 1 : 0;
    if (!pieces[index].isDigits())
        return std::nullopt;

    std::string numeral = (lacksZero ? "0." : "") + std::string(pieces[index].text);
    const auto isGroup = [&](int at) {
        const std::string_view text = pieces[at].text;
        return pieces[at].isDigits() && std::min(text.find_first_of(".,:/"), text.size()) == 3;
    };
    int end = index + 1;
    for (; pieces[index].text.size() <= 3 && parseInteger(numeral) && isGroup(end); ++end)
        numeral += pieces[end].text;
    const auto value = parseNumeral(numeral, pieces.lexicon().usesDecimalComma());
    if (!value)
        return std::nullopt;

    const bool isWhole = parseInteger(numeral).has_value();
    Number number{*value, end, 1, true, isWhole && end == index + 1 && *value >= 1000 && *value <= 2100};
    const bool isJoined = pieces[end].text == "+" || pieces[end].isHyphen();
    if (const auto fraction = readDigitFraction(pieces, isJoined ? end + 1 : end); fraction && isWhole)
        return Number{*value + fraction->value, fraction->end, 1, true};
    applyPowerOfTen(pieces, number);
    return number;
}

/// Below a hundred: "seven", "forty-five", "five and twenty".
std::optional<Number> readSmallCount(const Pieces &pieces, int index)
{
    const auto first = numberWordAt(pieces, index, NumberRole::Count);
    if (!first)
        return std::nullopt;
    const auto isTens = [](double value) { return value >= 20 && std::fmod(value, 10) == 0; };
    const int next = pieces.skipHyphen(index + 1);
    if (const auto ones = numberWordAt(pieces, next, NumberRole::Count); ones && isTens(*first) && *ones < 10)
        return Number{*first + *ones, next + 1};
    if (*first < 10 && pieces[next].is(Cue::And) && !pieces[index - 1].is(Cue::Between)) {
        const int last = pieces.skipHyphen(next + 1);
        if (const auto tens = numberWordAt(pieces, last, NumberRole::Count); tens && isTens(*tens))
            return Number{*first + *tens, last + 1};
    }
    return Number{*first, index + 1};
}

void applyDecimalWords(const Pieces &pieces, Number &number)
{
    if (!pieces[number.end].is(Cue::Point))
        return;
    double place = 1;
    for (int at = number.end + 1; numberWordAt(pieces, at, NumberRole::Count).value_or(10) < 10; ++at) {
        place /= 10;
        number.value += place * numberWordAt(pieces, at, NumberRole::Count).value_or(0);
        number.end = at + 1;
    }
}

/// Goes on from "two" through "million three hundred and five".
void applyMultipliers(const Pieces &pieces, Number &number)
{
    double total = 0;
    double group = number.value;
    double largest = 0;
    while (const auto multiplier =
               numberWordAt(pieces, pieces.skipHyphen(number.end), NumberRole::Multiplier)) {
        number.end = pieces.skipHyphen(number.end) + 1;
        number.couldBeYear = false;
        number.magnitude = *multiplier;
        group = (*multiplier > largest ? std::exchange(total, 0) + group : group) * *multiplier;
        largest = std::max(largest, *multiplier);
        if (*multiplier >= 1000)
            total += std::exchange(group, 0);

        const auto rest = readSmallCount(pieces, pieces.skip(number.end, Cue::And));
        // In "two hundred and three hundred" a new number begins.
        if (rest && !number.isInDigits &&
            numberWordAt(pieces, rest->end, NumberRole::Multiplier) != multiplier) {
            group += rest->value;
            number.end = rest->end;
            number.magnitude = 1;
        }
    }
    number.value = total + group;
}

} // namespace

std::optional<double> numberWordAt(const Pieces &pieces, int index, NumberWord::Role role)
{
    const auto *entry = pieces[index].entry;
    if (!entry || !entry->number || entry->number->role != role)
        return std::nullopt;
    return entry->number->value;
}

std::optional<Number> readAddedFraction(const Pieces &pieces, int index)
{
    index = pieces.skipHyphen(index);
    if (!pieces[index].is(Cue::And))
        return std::nullopt;
    index = pieces.skipHyphen(index + 1);
    const auto fraction = readWordFraction(pieces, index);
    return fraction ? fraction : readDigitFraction(pieces, index);
}

std::optional<Number> readNumber(const Pieces &pieces, int index)
{
    auto number = readDigitFraction(pieces, index);
    if (!number)
        number = readWordFraction(pieces, index);

    if (number) {
        // "a quarter of a mile", "half an hour"
        const int article = pieces.skip(pieces.skipHyphen(number->end), Cue::Of);
        if (pieces[article].is(Cue::Article))
            number->end = article + 1;
    } else {
        number = pieces[index].isLetters() ? readSmallCount(pieces, index) : readDigits(pieces, index);
        if (!number && pieces[index].is(Cue::Article) &&
            numberWordAt(pieces, index + 1, NumberRole::Multiplier))
            number = {1, index + 1};
        if (!number)
            return std::nullopt;
        applyDecimalWords(pieces, *number);
        if (const auto fraction = readAddedFraction(pieces, number->end)) {
            number->value += fraction->value;
            number->end = fraction->end;
        }
    }
    applyMultipliers(pieces, *number);
    return std::isfinite(number->value) ? number : std::nullopt;
}

} // namespace semascope::quantities
