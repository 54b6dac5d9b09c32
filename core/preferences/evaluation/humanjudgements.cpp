#include "humanjudgements.h"

#include "annotator.h"
#include "input.h"
#include "preferencemeasures.h"
#include "sentencesplitter.h"
#include "statistics.h"
#include "tablecells.h"
#include "tablereader.h"
#include "unicode.h"

#include <numeric>

namespace semascope::preferences {
namespace {

using Values = std::vector<std::optional<double>>;
using Judgements = std::vector<std::optional<Judgement>>;

Dependency pairOfCells(Relation relation, std::string_view head, std::string_view argument)
{
    return {relation, lemmaKey(toQString(head)), lemmaKey(toQString(argument))};
}

/// Also takes a row whose fields have only blanks between them.
std::optional<TableReader::Row> nextFields(TableReader &reader)
{
    std::optional<TableReader::Row> row = reader.next();
    while (row && row->back().empty())
        row->pop_back();
    if (row && row->size() == 1) {
        const std::string line = row->front();
        const std::vector<std::string_view> fields = splitAtBlanks(line);
        row->assign(fields.begin(), fields.end());
    }
    return row;
}

Values valuesOf(const Judgements &judgements, Measure measure)
{
    Values values;
    for (const std::optional<Judgement> &judgement : judgements)
        values.push_back(valueOf(judgement, measure));
    return values;
}

std::vector<double> missingLast(const Values &values)
{
    std::vector<double> filled;
    for (const std::optional<double> &value : values)
        filled.push_back(value.value_or(std::numeric_limits<double>::lowest()));
    return filled;
}

/// \a figureOf takes one measure's values, in the order of \a pairs. \a people is what they said of each.
JudgementEvaluation scorePairs(const PreferenceModel &model, const std::vector<Dependency> &pairs,
                               const QVariantList &people, const QString &figure,
                               const std::function<double(const Values &)> &figureOf, Progress &progress)
{
    const Judgements judgements = model.judge(pairs, progress);
    JudgementEvaluation evaluation{
        {{"measure", "pairs", "coverage", figure}, {}},
        {QStringList{"relation", "head", "argument", "people", "count"} + measureKeys(), {}}};
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        evaluation.items.rows << QVariantList{
            keyOf(pairs[index].relation), toQString(pairs[index].head), toQString(pairs[index].argument),
            people[qsizetype(index)],
            judgements[index] ? qint64(judgements[index]->association.together) : 0};
    }
    for (const QString &key : measureKeys()) {
        const Values values = valuesOf(judgements, Measure(measureKeys().indexOf(key)));
        const auto missing = double(std::ranges::count(values, std::optional<double>()));
        evaluation.figures.rows << QVariantList{key, qint64(values.size()),
                                                1 - missing / double(values.size()), figureOf(values)};
        for (qsizetype row = 0; const std::optional<double> &value : values)
            evaluation.items.rows[row++] << numberCell(value);
    }
    return evaluation;
}

void requireItems(const std::vector<Dependency> &pairs, const QString &path, const SkippedRows &skipped)
{
    if (pairs.empty())
        throw skipped.nothingUsable(path, Tr::tr("The file holds nothing to evaluate on."));
}

struct RatingColumns
{
    std::size_t head = 0;
    std::size_t argument = 1;
    std::size_t rating = 2;
};

/// A header that does not name both words leaves the usual order.
RatingColumns ratingColumns(const TableReader::Row &header, Relation relation)
{
    const bool isNounHead = Role::ofNounIn(relation).isHead;
    const auto head = findColumn(header, {"head", isNounHead ? "noun" : "verb"});
    const auto argument = isNounHead ? findColumn(header, {"argument", "adjective"})
                                     : findColumn(header, {"argument", "object", "subject", "noun"});
    if (!head || !argument)
        return {};
    std::size_t firstOther = 0;
    while (firstOther == head || firstOther == argument)
        ++firstOther;
    return {*head, *argument, findColumn(header, {"rating", "plausibility", "score"}).value_or(firstOther)};
}

JudgementEvaluation evaluateRatings(const PreferenceModel &model, TableReader &reader,
                                    const JudgementTest &test, SkippedRows &skipped, Progress &progress)
{
    std::vector<Dependency> pairs;
    std::vector<double> ratings;
    RatingColumns columns;
    bool mayBeHeader = true;
    while (const std::optional<TableReader::Row> row = nextFields(reader)) {
        const bool isWhole = row->size() > std::max({columns.head, columns.argument, columns.rating});
        const std::optional<double> rating = isWhole ? reader.number((*row)[columns.rating]) : std::nullopt;
        if (rating && !(*row)[columns.head].empty() && !(*row)[columns.argument].empty()) {
            pairs.push_back(pairOfCells(test.relation, (*row)[columns.head], (*row)[columns.argument]));
            ratings.push_back(*rating);
        } else if (mayBeHeader && isWhole) {
            columns = ratingColumns(*row, test.relation);
        } else {
            skipped.add(reader.failure(Tr::tr("A row needs a head, an argument and a rating.")));
        }
        mayBeHeader = false;
    }
    requireItems(pairs, test.path, skipped);
    return scorePairs(
        model, pairs, QVariantList(ratings.begin(), ratings.end()), "spearman",
        [&ratings](const Values &values) { return spearman(missingLast(values), ratings); }, progress);
}

/// The last verb of \a prefix, with the word that goes on from it as its object.
std::optional<Dependency> objectAfter(const std::string &prefix, const std::string &continuation)
{
    std::vector<Sentence> sentences = splitIntoSentences(prefix + ' ' + continuation);
    if (sentences.empty() || continuation.empty())
        return std::nullopt;
    Annotator::english()->annotate(sentences);
    const std::vector<Word> &words = sentences.back().words;
    const auto verb =
        std::find_if(words.rbegin() + 1, words.rend(), [](const Word &word) { return word.upos == "VERB"; });
    // Without a verb the pair has no score, which counts as a tie.
    return pairOfCells(Relation::Object, verb == words.rend() ? "" : verb->lemma, words.back().lemma);
}

JudgementEvaluation evaluateContinuations(const PreferenceModel &model, TableReader &reader,
                                          const JudgementTest &test, SkippedRows &skipped, Progress &progress)
{
    const TableReader::Row header = *reader.next();
    const auto prefix = findColumn(header, {"prefix"});
    const auto good = findColumn(header, {"good continuation"});
    const auto bad = findColumn(header, {"bad continuation"});
    if (!good || !bad)
        throw reader.failure(
            Tr::tr("The header must name the columns “good_continuation” and “bad_continuation”."));
    std::vector<Dependency> pairs;
    QVariantList people;
    while (std::optional<TableReader::Row> row = reader.next()) {
        progress.throwIfCancelled();
        row->resize(header.size());
        const std::optional<Dependency> typical = objectAfter((*row)[*prefix], (*row)[*good]);
        const std::optional<Dependency> atypical = objectAfter((*row)[*prefix], (*row)[*bad]);
        if (!typical || !atypical) {
            skipped.add(reader.failure(Tr::tr("A row needs a prefix and two continuations.")));
            continue;
        }
        pairs.insert(pairs.end(), {*typical, {Relation::Object, typical->head, atypical->argument}});
        people << "good" << "bad";
    }
    requireItems(pairs, test.path, skipped);
    return scorePairs(
        model, pairs, people, "accuracy",
        [](const Values &values) {
            double wins = 0;
            for (std::size_t index = 0; index < values.size(); index += 2)
                wins += winOf(values[index], values[index + 1]);
            return 2 * wins / double(values.size());
        },
        progress);
}

/// The subject's pair and then the object's, of each triple.
std::vector<Dependency> readTriples(const QString &path, SkippedRows &skipped)
{
    Input input(path);
    input.decodeText();
    TableReader reader(input, skipped);
    std::vector<Dependency> pairs;
    while (const std::optional<TableReader::Row> row = nextFields(reader)) {
        if (row->size() == 3)
            pairs.insert(pairs.end(), {pairOfCells(Relation::Subject, (*row)[1], (*row)[0]),
                                       pairOfCells(Relation::Object, (*row)[1], (*row)[2])});
        else
            skipped.add(reader.failure(Tr::tr("A row needs a subject, a verb and an object.")));
    }
    requireItems(pairs, path, skipped);
    return pairs;
}

JudgementEvaluation evaluateTriples(const PreferenceModel &model, const JudgementTest &test,
                                    SkippedRows &skipped, Progress &progress)
{
    std::vector<Dependency> pairs = readTriples(test.path, skipped);
    const std::size_t plausible = pairs.size() / 2;
    QVariantList people(std::ssize(pairs), "plausible");
    std::ranges::copy(readTriples(test.implausiblePath, skipped), std::back_inserter(pairs));
    people += QVariantList(std::ssize(pairs) - people.size(), "implausible");
    return scorePairs(
        model, pairs, people, "auc",
        [plausible](const Values &values) {
            Values sums;
            for (std::size_t index = 0; index < values.size(); index += 2)
                sums.push_back(values[index] && values[index + 1]
                                   ? std::optional(*values[index] + *values[index + 1])
                                   : std::nullopt);
            // Mann and Whitney's U, as a share of all the pairings.
            const std::vector<double> ranks = meanRanks(missingLast(sums));
            const double sum = std::accumulate(ranks.begin(), ranks.begin() + std::ptrdiff_t(plausible), 0.0);
            return (sum / double(plausible) - double(plausible + 1) / 2) / double(sums.size() - plausible);
        },
        progress);
}

} // namespace

JudgementEvaluation evaluateOnJudgements(const PreferenceModel &model, const JudgementTest &test,
                                         Progress &progress)
{
    progress.beginStage(Tr::tr("Evaluating"));
    SkippedRows skipped;
    JudgementEvaluation evaluation;
    if (test.implausiblePath.isEmpty()) {
        Input input(test.path);
        input.decodeText();
        TableReader reader(input, skipped);
        const std::vector<TableReader::Row> sample = reader.sample();
        evaluation = !sample.empty() && findColumn(sample.front(), {"prefix"})
                         ? evaluateContinuations(model, reader, test, skipped, progress)
                         : evaluateRatings(model, reader, test, skipped, progress);
    } else {
        evaluation = evaluateTriples(model, test, skipped, progress);
    }
    evaluation.skipped = skipped;
    return evaluation;
}

} // namespace semascope::preferences
