#include "comparisonsets.h"

#include "lexiconimporter.h"
#include "pairtable.h"
#include "tablereader.h"
#include "translate.h"
#include "unicode.h"
#include "valueformat.h"

#include <cmath>

namespace semascope::quantities {
namespace {

Evaluation::Outcome outcomeOf(std::optional<Answer> answer, Answer expected)
{
    if (!answer)
        return Evaluation::Outcome::Unanswered;
    return answer == expected ? Evaluation::Outcome::Right : Evaluation::Outcome::Wrong;
}

std::optional<qint64> wholeNumber(const TableReader &reader, std::string_view cell)
{
    const std::optional<double> number = reader.number(cell);
    const bool isWhole = number && std::abs(*number) < 1e15 && *number == std::floor(*number);
    return isWhole ? std::optional(qint64(*number)) : std::nullopt;
}

std::optional<ComparisonSet> readJudgements(const QString &path, SkippedRows &skipped)
{
    Input input(path);
    input.decodeText();
    SkippedRows own;
    TableReader reader(input, own);
    TableReader::Row header = reader.next().value_or(TableReader::Row());
    for (std::string &name : header) {
        if (toLower(name).ends_with("maj") || toLower(name).ends_with("agree"))
            std::ranges::replace_if(name, [](char byte) { return byte == ' ' || byte == '_'; }, '-');
    }
    const auto first = findColumn(header, {"obj1"});
    const auto second = findColumn(header, {"obj2"});
    if (!first || !second ||
        std::ranges::none_of(header, [](const auto &name) { return toLower(name).ends_with("-maj"); }))
        return std::nullopt;

    ComparisonSet set;
    std::ranges::transform(header, std::back_inserter(set.columns), toQString);
    while (auto cells = reader.next()) {
        cells->resize(header.size());
        ComparisonSet::Row row{termOf(toQString((*cells)[*first])), termOf(toQString((*cells)[*second]))};
        for (std::size_t column = 0; column < header.size(); ++column) {
            const std::optional<qint64> number = wholeNumber(reader, (*cells)[column]);
            row.cells << (number ? QVariant(*number) : toQString((*cells)[column]));
            if (!toLower(header[column]).ends_with("-maj") || (*cells)[column].empty())
                continue;
            const QString attribute = toQString(header[column]).toLower().section("-maj", 0, 0);
            const auto agreement = findColumn(header, {attribute.toStdString() + "-agree"});
            const bool isAgreed = !agreement || wholeNumber(reader, (*cells)[*agreement]).value_or(0) >= 2;
            if (!number)
                own.add(reader.failure(Tr::tr("“%1” is not a number.").arg(toQString((*cells)[column]))));
            else if (*number >= -1 && *number <= 1 && isAgreed)
                row.answers[attribute] = Answer(*number);
        }
        if (row.first.isEmpty() || row.second.isEmpty())
            own.add(reader.failure(Tr::tr("A pair needs two words.")));
        else
            set.rows << row;
    }
    skipped.count += own.count;
    skipped.reasons << own.reasons;
    return set;
}

struct RankedScale
{
    QString name;
    QStringList adjectives;
    QList<double> ranks;
};

QList<RankedScale> readScales(const QString &path, SkippedRows &skipped)
{
    Input input(path);
    input.decodeText();
    TableReader reader(input, skipped);
    const TableReader::Row header = reader.next().value_or(TableReader::Row());
    const auto scale = findColumn(header, {"scale"});
    const auto rank = findColumn(header, {"rank"});
    const auto adjective = findColumn(header, {"adjective"});
    if (!scale || !rank || !adjective)
        throw reader.failure(Tr::tr("The header must name the columns “scale”, “rank” and “adjective”."));
    QList<RankedScale> scales;
    while (auto cells = reader.next()) {
        cells->resize(header.size());
        const auto number = reader.number((*cells)[*rank]);
        if (!number || (*cells)[*adjective].empty()) {
            skipped.add(reader.failure(Tr::tr("A row needs a rank and an adjective.")));
            continue;
        }
        const QString name = toQString((*cells)[*scale]);
        const auto known = std::ranges::find(scales, name, &RankedScale::name);
        RankedScale &ranked = known == scales.end() ? scales.emplace_back(RankedScale{name}) : *known;
        ranked.adjectives << termOf(toQString((*cells)[*adjective]));
        ranked.ranks << *number;
    }
    return scales;
}

/// The dimension of a scale, and 1 or -1 for the way that intensity goes in it, from a plain adjective on it.
std::optional<std::pair<Dimension, int>> poleOf(const RankedScale &scale, const QuantityLexicon &lexicon)
{
    for (const QString &adjective : scale.adjectives) {
        for (const auto &[role, direction] : {std::pair(Role::HighPole, 1), std::pair(Role::LowPole, -1)}) {
            if (const auto dimension =
                    findDimension(toQString(lexicon.valueOf(role, adjective.toStdString()).value_or(""))))
                return std::pair(*dimension, direction);
        }
    }
    return std::nullopt;
}

} // namespace

ComparisonSet ComparisonSet::read(const QString &path, Dimension dimensionOfPlainPairs, SkippedRows &skipped)
{
    if (auto set = readJudgements(path, skipped))
        return *set;
    ComparisonSet set{{"bigger", "smaller"}, {}};
    Input input(path);
    for (const WordPair &pair : readPairs(input, skipped)) {
        set.rows << Row{termOf(toQString(pair.first)),
                        termOf(toQString(pair.second)),
                        {{nameOf(dimensionOfPlainPairs), Answer::Greater}},
                        {toQString(pair.first), toQString(pair.second)}};
    }
    return set;
}

Evaluation evaluateNouns(const QuantityIndex &index, const EvaluationRequest &request, Progress &progress)
{
    Evaluation evaluation{Tr::tr("Comparing nouns by their medians")};
    const ComparisonSet set = ComparisonSet::read(request.path, request.dimension, evaluation.skipped);
    const int least = request.leastCount.value_or(1);
    // The same few objects come up again and again.
    QHash<std::pair<QString, int>, Distribution> known;
    const auto distributionOf = [&](const QString &word, Dimension dimension) {
        const std::pair key(word, int(dimension));
        if (!known.contains(key)) {
            Distribution measured = index.distribution(word, dimension);
            if (measured.count.value_or(least) < least)
                measured.setObservations({});
            known.insert(key, request.standIn ? request.standIn(measured) : measured).value().observations =
                {};
        }
        return known[key];
    };

    for (qsizetype number = 0; number < set.rows.size(); ++number) {
        progress.report(number, set.rows.size());
        const ComparisonSet::Row &row = set.rows[number];
        for (const auto &[attribute, expected] : row.answers.asKeyValueRange()) {
            const auto dimension = findDimension(attribute);
            if (!dimension || !isInHalf(request.half, number))
                continue;
            const Distribution first = distributionOf(row.first, *dimension);
            const Distribution second = distributionOf(row.second, *dimension);
            std::optional<Answer> answer;
            QString found;
            if (!first.isEmpty() && !second.isEmpty() && first.currency == second.currency) {
                const ValueFormat format(first, UnitSystem::Metric);
                const auto textOf = [&format](const Distribution &side) {
                    const QString median = format.text(side.median());
                    return side.isEstimated ? Tr::tr("%1 (estimated)").arg(median) : median;
                };
                answer = compareValues(first.median(), second.median(), *dimension);
                found =
                    Tr::tr("%1: %2 against %3").arg(cellOf(answer).toString(), textOf(first), textOf(second));
            }
            evaluation.items << Evaluation::Item{
                attribute, row.first + ", " + row.second, cellOf(expected).toString(),
                found,     outcomeOf(answer, expected),   {row.first, row.second},
                *dimension};
        }
    }
    evaluation.scoreItems();
    return evaluation;
}

Evaluation evaluateAdjectives(const QuantityIndex &index, const EvaluationRequest &request,
                              Progress &progress)
{
    Evaluation evaluation{Tr::tr("Ordering adjectives by their shared heads")};
    const QList<RankedScale> scales = readScales(request.path, evaluation.skipped);
    const auto lexicon = lexiconOf(index.workspace());
    for (qsizetype number = 0; number < scales.size(); ++number) {
        progress.report(number, scales.size());
        const RankedScale &gold = scales[number];
        const auto pole = poleOf(gold, *lexicon);
        if (!pole)
            evaluation.skipped.add(
                Failure(Tr::tr("The scale “%1” has no dimension.").arg(gold.adjectives.join(", "))));
        if (!pole || !isInHalf(request.half, number))
            continue;
        const auto [dimension, direction] = *pole;
        std::vector<AdjectiveScale::Step> steps;
        for (const QString &adjective : gold.adjectives)
            steps.push_back(AdjectiveScale::of(index, {adjective}, dimension).steps.front());
        for (qsizetype first = 0; first < gold.adjectives.size(); ++first) {
            for (qsizetype second = first + 1; second < gold.adjectives.size(); ++second) {
                const double rise = direction * (gold.ranks[first] - gold.ranks[second]);
                const auto expected = Answer(int(rise > 0) - int(rise < 0));
                const AdjectiveScale::Vote vote = AdjectiveScale::vote(steps[first], steps[second]);
                const QStringList words{gold.adjectives[first], gold.adjectives[second]};
                const QString found = Tr::tr("%1: %2 heads against %3")
                                          .arg(cellOf(vote.answer()).toString())
                                          .arg(vote.greater.size())
                                          .arg(vote.less.size());
                evaluation.items << Evaluation::Item{"adjectives",
                                                     words.join(", "),
                                                     cellOf(expected).toString(),
                                                     vote.answer() ? found : QString(),
                                                     outcomeOf(vote.answer(), expected),
                                                     words,
                                                     dimension};
            }
        }
    }
    evaluation.scoreItems();
    return evaluation;
}

} // namespace semascope::quantities
