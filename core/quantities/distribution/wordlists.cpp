#include "wordlists.h"

#include "annotator.h"
#include "sentencesplitter.h"
#include "translate.h"
#include "unicode.h"

#include <cmath>

namespace semascope::quantities {
namespace {

std::vector<WordRow> rowsOf(const QuantityIndex &index, const QStringList &words, Dimension dimension,
                            int leastCount, Progress &progress)
{
    std::vector<WordRow> rows;
    for (qsizetype done = 0; done < words.size(); ++done) {
        progress.report(done, words.size());
        const Distribution distribution = index.distribution(words[done], dimension);
        if (!distribution.isEmpty() && distribution.count.value_or(leastCount) >= leastCount)
            rows.push_back(WordRow::of(distribution));
    }
    return rows;
}

/// Scaled so that values of like size are within 1.
double gapBetween(double first, double second, Dimension dimension)
{
    if (dimension == Dimension::Temperature)
        return std::abs(first - second) / 5;
    if (dimension == Dimension::Time)
        return std::abs(std::remainder(first - second, SecondsPerDay)) / SecondsPerHour;
    return first * second > 0 ? std::abs(std::log(first / second)) / std::log(1.5)
                              : std::numeric_limits<double>::max();
}

} // namespace

WordRow WordRow::of(const Distribution &distribution)
{
    std::array<int, 3> classes{};
    for (const Observation &observation : distribution.observations)
        ++classes[std::size_t(observation.wordClass)];
    return {distribution.word,     WordClass(std::ranges::max_element(classes) - classes.begin()),
            distribution.count,    distribution.documents,
            distribution.currency, distribution.summary};
}

QString titleOf(WordClass wordClass)
{
    return QStringList{Tr::tr("noun"), Tr::tr("adjective"), Tr::tr("verb")}.at(int(wordClass));
}

std::vector<WordRow> allWords(const QuantityIndex &index, Dimension dimension, int leastCount,
                              Progress &progress)
{
    const auto version = qint64(qHashMulti(index.version(), leastCount));
    return *index.workspace().cached(0, "quantities/words/" + nameOf(dimension), version, [&] {
        std::vector<WordRow> rows =
            rowsOf(index, index.words(dimension, leastCount), dimension, leastCount, progress);
        std::ranges::stable_sort(rows, std::greater(), &WordRow::count);
        return rows;
    });
}

std::vector<WordRow> wordsOfLikeSize(const QuantityIndex &index, const Distribution &word, int leastCount,
                                     Progress &progress)
{
    std::vector<WordRow> rows = allWords(index.inTermsOf(word), word.dimension, leastCount, progress);
    const auto gapOf = [&word](const WordRow &row) {
        return gapBetween(row.summary.median(), word.median(), word.dimension);
    };
    std::erase_if(rows, [&](const WordRow &row) {
        return word.isEmpty() || row.wordClass != WordClass::Noun || row.word == word.word || gapOf(row) > 1;
    });
    std::ranges::stable_sort(rows, {}, gapOf);
    return rows;
}

std::vector<WordRow> modifiersOf(const QuantityIndex &index, const Distribution &word, int leastCount)
{
    Progress unwatched;
    std::vector<WordRow> rows = rowsOf(index.inTermsOf(word), index.phrasesEndingIn(word.word),
                                       word.dimension, leastCount, unwatched);
    if (!word.isEmpty())
        rows.push_back(WordRow::of(word));
    std::ranges::stable_sort(rows, {}, [](const WordRow &row) { return row.summary.median(); });
    return rows;
}

QString dictionaryFormOf(const QString &phrase)
{
    Sentence sentence = splitIntoSentences("the " + termOf(phrase).toStdString()).back();
    Annotator::english()->annotate({&sentence, 1});
    const Word &last = sentence.words.back();
    return toQString(sentence.text.substr(0, last.begin) + last.lemma).section(' ', 1);
}

std::optional<std::pair<QString, Dimension>> chooseExample(const QuantityIndex &index, Progress &progress)
{
    ObservationFilter filter = index.filter();
    filter.attribute = ObservationFilter::Own;
    const QuantityIndex ownSizes = index.with(filter);
    // Everyday things make the best examples, where the texts have enough of them.
    const QList<std::pair<QString, Dimension>> everyday{
        {"lion", Dimension::Mass},        {"elephant", Dimension::Mass}, {"mountain", Dimension::Length},
        {"oven", Dimension::Temperature}, {"whale", Dimension::Length},  {"tree", Dimension::Length}};
    for (const int leastCount : {10, 4}) {
        for (const auto &example : everyday) {
            const Distribution found = ownSizes.distribution(example.first, example.second);
            if (!found.isEmpty() && found.count.value_or(leastCount) >= leastCount)
                return example;
        }
    }
    for (const int leastCount : {10, 3, 1}) {
        // What has a shape makes a better example than a date or a price.
        for (const Dimension dimension :
             {Dimension::Mass, Dimension::Length, Dimension::Speed, Dimension::Temperature, Dimension::Area,
              Dimension::Volume, Dimension::Voltage, Dimension::Time, Dimension::Duration,
              Dimension::Currency}) {
            const auto meritOf = [dimension](const WordRow &row) {
                const double spread =
                    gapBetween(row.summary.percentiles[1], row.summary.percentiles[3], dimension);
                return std::log(row.documents + 1.0) / (spread + 4);
            };
            std::vector<WordRow> rows =
                allWords(leastCount > 1 ? ownSizes : index, dimension, leastCount, progress);
            std::erase_if(
                rows, [&](const WordRow &row) { return row.wordClass != WordClass::Noun && leastCount > 1; });
            if (!rows.empty())
                return std::pair(std::ranges::max(rows, {}, meritOf).word, dimension);
            if (dimension == Dimension::Length && leastCount > 3)
                break;
        }
    }
    return std::nullopt;
}

} // namespace semascope::quantities
