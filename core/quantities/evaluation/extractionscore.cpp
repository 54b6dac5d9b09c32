#include "extractionscore.h"

#include "input.h"
#include "measurementreader.h"
#include "sentencesplitter.h"
#include "tablecells.h"
#include "translate.h"
#include "unicode.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace semascope::quantities {
namespace {

struct GoldQuantity
{
    Unit unit;
    double low = 0;
    double high = 0;
};

/// The value is a number or "8-10".
std::optional<GoldQuantity> goldFrom(const QString &value, const QString &unitName,
                                     const QuantityLexicon &lexicon)
{
    const auto unit = findUnit(unitName.toStdString(), lexicon);
    const qsizetype dash = parseNumber(value.toStdString()) ? -1 : value.indexOf('-', 1);
    const auto low = parseNumber(value.left(dash).toStdString());
    const auto high = parseNumber(value.mid(dash + 1).toStdString());
    return unit ? std::optional(GoldQuantity{*unit, low.value_or(NAN), high.value_or(NAN)}) : std::nullopt;
}

bool matches(const Measurement &found, const GoldQuantity &gold)
{
    const auto isClose = [](double first, double second) {
        return std::abs(first - second) <= 1e-3 * std::abs(second);
    };
    // A bare "degree" names no scale, and "1.2 MEUR" is a number of euros.
    const Unit &unit = found.unit.name == gold.unit.name ? found.unit : gold.unit;
    const bool isSameUnit = found.unit.dimension == unit.dimension &&
                            found.unit.currency == gold.unit.currency &&
                            (isClose(found.unit.size, unit.size) || unit.dimension == Dimension::Currency);
    return isSameUnit && isClose(found.low, unit.toBase(gold.low)) &&
           isClose(found.high, unit.toBase(gold.high));
}

/// Rates lie outside the ten dimensions.
std::vector<Measurement> predict(const QString &text, const QuantityLexicon &lexicon)
{
    std::vector<Measurement> found;
    for (const Sentence &sentence : splitIntoSentences(text.toStdString()))
        std::ranges::move(readAllMeasurements(sentence, lexicon), std::back_inserter(found));
    std::erase_if(found, [](const Measurement &each) { return each.exclusion == Exclusion::Rate; });
    return found;
}

} // namespace

Evaluation scoreExtraction(Input &input, const QuantityLexicon &lexicon, Half half)
{
    QJsonParseError error;
    const QJsonArray sentences =
        QJsonDocument::fromJson(QByteArray::fromStdString(input.readAll()), &error).array();
    if (error.error != QJsonParseError::NoError)
        throw Failure::inFile(input.name(), Tr::tr("This is not JSON: %1.").arg(error.errorString()));
    if (!sentences.at(0)[u"quantities"].isArray())
        throw Failure::inFile(input.name(),
                              Tr::tr("Each sentence needs the fields “text” and “quantities”."));

    using Outcome = Evaluation::Outcome;
    Evaluation evaluation{Tr::tr("Reading values and units")};
    int right = 0;
    int inGold = 0;
    int predicted = 0;
    for (qsizetype number = 0; number < sentences.size(); ++number) {
        if (!isInHalf(half, number))
            continue;
        const QString text = sentences[number][u"text"].toString();
        std::vector<Measurement> found = predict(text, lexicon);
        predicted += int(found.size());
        for (const auto &entry : sentences[number][u"quantities"].toArray()) {
            const QString value = entry.toObject().value("value").toVariant().toString();
            const QString unit = entry.toObject().value("normalized_unit").toString();
            Evaluation::Item item{"reading", text, value + ' ' + unit, {}};
            // The sets call an angle "degree" too.
            const bool isAngle = unit == "degree" && (text.contains("angle") || text.contains("turn "));
            if (const auto gold = goldFrom(value, unit, lexicon); gold && !isAngle) {
                const auto match = std::ranges::find_if(
                    found, [&](const Measurement &each) { return matches(each, *gold); });
                ++inGold;
                item.outcome = match == found.end() ? Outcome::Wrong : Outcome::Right;
                if (match != found.end()) {
                    ++right;
                    item.found = item.expected;
                    found.erase(match);
                }
            }
            evaluation.items << item;
        }
        for (const Measurement &extra : found) {
            const QString reading =
                QString("%1 %2").arg(extra.unit.fromBase(extra.high)).arg(toQString(extra.unit.name));
            evaluation.items << Evaluation::Item{"reading", text, {}, reading, Outcome::Wrong};
        }
    }

    evaluation.figures = {{"test", "gold", "found", "right", "precision", "recall", "f1"},
                          {{input.stem(), inGold, predicted, right, shareCell(right, predicted),
                            shareCell(right, inGold), shareCell(2 * right, inGold + predicted)}}};
    return evaluation;
}

} // namespace semascope::quantities
