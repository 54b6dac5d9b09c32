#include "truevalues.h"

#include "lexiconimporter.h"
#include "measurementreader.h"
#include "statistics.h"
#include "tablereader.h"
#include "translate.h"
#include "unicode.h"
#include "valueformat.h"

#include <QRegularExpression>

#include <cmath>

namespace semascope::quantities {
namespace {

class TruthTable
{
public:
    TruthTable(const QString &path, SkippedRows &skipped) : m_name(path)
    {
        Input input(path);
        input.decodeText();
        TableReader reader(input, skipped);
        m_header = reader.next().value_or(TableReader::Row());
        if (std::ranges::any_of(m_header,
                                [&](const std::string &cell) { return reader.number(cell).has_value(); })) {
            throw reader.failure(
                Tr::tr("The first row must name the columns, such as “name” and “mass (kg)”."));
        }
        while (auto cells = reader.next()) {
            cells->resize(m_header.size());
            Line &line = m_lines.emplace_back(Line{std::move(*cells), {}, reader.lineNumber()});
            for (const std::string &cell : line.cells)
                line.numbers.push_back(reader.number(cell));
        }
        m_property = findColumn(m_header, {"property"});
    }

    QStringList columns() const
    {
        QStringList names;
        for (std::size_t column = 0; column < m_header.size() && !m_property; ++column) {
            if (isNumeric(column) && column != leastColumn() && column != greatestColumn())
                names << toQString(m_header[column]);
        }
        for (const Line &line : m_property ? std::span(m_lines) : std::span<const Line>()) {
            const QString property = toQString(line.cells[*m_property]);
            if (!names.contains(property) &&
                std::ranges::any_of(line.numbers, [](const auto &number) { return number.has_value(); }))
                names << property;
        }
        if (names.isEmpty())
            throw Failure::inFile(m_name, Tr::tr("The table has no column of numbers."));
        return names;
    }

    /// Rows whose cell is empty have no such value, and are no error.
    std::vector<TruthComparison::Row> rows(const QString &chosen, const Unit &unit, Half half,
                                           SkippedRows &skipped) const
    {
        const std::size_t name = findColumn(m_header, {"name", "word", "object", "common name", "synsetname"})
                                     .value_or(firstColumn(false));
        const std::size_t value =
            m_property ? findColumn(m_header, {"value", "median", "mean"}).value_or(firstColumn(true))
                       : std::size_t(std::ranges::find(m_header, chosen.toStdString()) - m_header.begin());
        const std::size_t least = leastColumn().value_or(value);
        const std::size_t greatest = greatestColumn().value_or(value);
        std::vector<TruthComparison::Row> found;
        for (qsizetype number = 0; number < std::ssize(m_lines); ++number) {
            const Line &line = m_lines[number];
            if (!isInHalf(half, number) || (m_property && toQString(line.cells[*m_property]) != chosen) ||
                line.cells[value].empty())
                continue;
            const double truth = line.numbers[value].value_or(0);
            if (!line.numbers[value] || !(unit.toBase(truth) > 0) || !std::isfinite(unit.toBase(truth)) ||
                line.cells[name].empty()) {
                skipped.add(Failure::atLine(m_name, line.number,
                                            Tr::tr("A row needs a name and a value above zero.")));
                continue;
            }
            found.push_back({toQString(line.cells[name]).replace('_', ' '), unit.toBase(truth),
                             unit.toBase(line.numbers[least].value_or(truth)),
                             unit.toBase(line.numbers[greatest].value_or(truth))});
        }
        return found;
    }

private:
    struct Line
    {
        TableReader::Row cells;
        std::vector<std::optional<double>> numbers;
        qint64 number = 0;
    };

    std::optional<std::size_t> leastColumn() const
    {
        return findColumn(m_header, {"min", "minimum", "minvalue"});
    }
    std::optional<std::size_t> greatestColumn() const
    {
        return findColumn(m_header, {"max", "maximum", "maxvalue"});
    }

    bool isNumeric(std::size_t column) const
    {
        const auto numbers = std::ranges::count_if(
            m_lines, [column](const Line &line) { return line.numbers[column].has_value(); });
        const auto filled = std::ranges::count_if(
            m_lines, [column](const Line &line) { return !line.cells[column].empty(); });
        return 2 * numbers > filled;
    }

    std::size_t firstColumn(bool numeric) const
    {
        for (std::size_t column = 0; column < m_header.size(); ++column) {
            if (isNumeric(column) == numeric && column != m_property)
                return column;
        }
        throw Failure::inFile(m_name, Tr::tr("The table needs a column of names and a column of numbers."));
    }

    QString m_name;
    TableReader::Row m_header;
    std::vector<Line> m_lines;
    std::optional<std::size_t> m_property;
};

/// The unit that ends "adult_mass_g", "Height (ft)" or "top speed km/h".
std::optional<Unit> unitEnding(QString column, const QuantityLexicon &lexicon)
{
    const QStringList words =
        column.replace(QRegularExpression(R"([_()\[\]（）])"), " ").split(' ', Qt::SkipEmptyParts);
    for (qsizetype first = 0; first < words.size(); ++first) {
        const QString ending = words.mid(first).join(' ');
        for (const QString &spelling : {ending, ending.toLower(), ending.toUpper()}) {
            if (auto unit = findUnit(spelling.toStdString(), lexicon))
                return unit;
        }
    }
    return std::nullopt;
}

double ratioOf(const TruthComparison::Row &row)
{
    return row.median() / row.truth;
}

bool isWithinFactorTwo(const TruthComparison::Row &row)
{
    return row.isMatched && ratioOf(row) >= 0.5 && ratioOf(row) <= 2;
}

} // namespace

QStringList TruthComparison::columnsOf(const QString &path)
{
    SkippedRows skipped;
    return TruthTable(path, skipped).columns();
}

TruthComparison TruthComparison::of(const QuantityIndex &index, const EvaluationRequest &request,
                                    Progress &progress)
{
    TruthComparison comparison{.leastCount = request.leastCount.value_or(3)};
    const TruthTable table(request.path, comparison.skipped);
    const QStringList columns = table.columns();
    const auto lexicon = lexiconOf(index.workspace());
    const auto isChosen = [&](const QString &column) {
        return request.column.isEmpty() ? unitEnding(column, *lexicon).has_value()
                                        : column.compare(request.column, Qt::CaseInsensitive) == 0;
    };
    const auto chosen = std::ranges::find_if(columns, isChosen);
    if (chosen == columns.end() && !request.column.isEmpty())
        throw Failure::inFile(
            request.path,
            Tr::tr("There is no column “%1”. Choose from: %2.").arg(request.column, columns.join(", ")));
    comparison.column = chosen == columns.end() ? columns.front() : *chosen;

    const auto unit = request.unit.isEmpty() ? unitEnding(comparison.column, *lexicon)
                                             : findUnit(request.unit.toStdString(), *lexicon);
    if (!unit) {
        throw Failure::inFile(
            request.path,
            request.unit.isEmpty()
                ? Tr::tr("The column “%1” names no unit. Give one, such as kg.").arg(comparison.column)
                : Tr::tr("“%1” is not a unit.").arg(request.unit));
    }
    comparison.unit = *unit;
    comparison.rows = table.rows(comparison.column, *unit, request.half, comparison.skipped);

    // A true value is the thing's own size, never the size of a catch.
    ObservationFilter filter = index.filter();
    filter.attribute = filter.attribute.empty() ? ObservationFilter::Own : filter.attribute;
    filter.currency = unit->currency;
    const QuantityIndex ownSizes = index.with(filter);
    for (Row &row : comparison.rows) {
        progress.report(&row - comparison.rows.data(), std::ssize(comparison.rows));
        Distribution distribution = ownSizes.distribution(row.name, unit->dimension);
        // What a table calls "domestic cat", texts call "cat".
        if (lexicon->plays(Role::UsualKind, termOf(row.name).section(' ', 0, 0).toStdString())) {
            Distribution plain = ownSizes.distribution(termOf(row.name).section(' ', 1), unit->dimension);
            if (distribution.count < comparison.leastCount && plain.count > distribution.count)
                distribution = std::move(plain);
        }
        if (!distribution.isEmpty() && distribution.median() > 0 &&
            distribution.currency == toQString(unit->currency)) {
            row.text = WordRow::of(distribution);
            row.isMatched = distribution.count.value_or(comparison.leastCount) >= comparison.leastCount;
        }
    }
    return comparison;
}

Table TruthComparison::coverage() const
{
    std::map<int, std::array<int, 3>> decades;
    for (const Row &row : rows) {
        auto &[all, matched, close] = decades[int(std::floor(std::log10(row.truth)))];
        ++all;
        matched += int(row.isMatched);
        close += int(isWithinFactorTwo(row));
    }
    Table table{{"from", "to", "rows", "matched", "coverage", "within_factor_2"}, {}};
    for (const auto &[decade, counts] : decades) {
        table.rows << QVariantList{std::pow(10.0, decade),
                                   std::pow(10.0, decade + 1),
                                   counts[0],
                                   counts[1],
                                   double(counts[1]) / counts[0],
                                   counts[2]};
    }
    return table;
}

double TruthComparison::shift() const
{
    std::vector<double> logRatios;
    for (const Row &row : rows) {
        if (row.isMatched)
            logRatios.push_back(std::log(ratioOf(row)));
    }
    return std::exp(median(std::move(logRatios)));
}

QString TruthComparison::summary() const
{
    const auto matched = int(std::ranges::count_if(rows, &Row::isMatched));
    const QString text = Tr::tr("%L1 of %Ln row(s) have %2 or more observations.", nullptr, int(rows.size()))
                             .arg(matched)
                             .arg(leastCount);
    if (matched == 0)
        return text;
    return text + ' ' +
           Tr::tr(
               "Of those, %1% are within a factor of 2, and the text's median is typically %L2 times the truth.")
               .arg(qRound(100.0 * double(std::ranges::count_if(rows, isWithinFactorTwo)) / matched))
               .arg(shift(), 0, 'g', 3);
}

Evaluation TruthComparison::evaluation() const
{
    using Outcome = Evaluation::Outcome;
    Evaluation evaluation{.title = Tr::tr("Text against true values: %1").arg(column), .skipped = skipped};
    const ValueFormat format(unit.dimension, UnitSystem::Metric, toQString(unit.currency));
    const auto add = [&](const QString &test, const Row &row, const QString &expected, const QString &found,
                         bool isRight) {
        const Outcome outcome = isRight ? Outcome::Right : Outcome::Wrong;
        evaluation.items << Evaluation::Item{test,
                                             row.name,
                                             expected,
                                             row.isMatched ? found : QString(),
                                             row.isMatched ? outcome : Outcome::Unanswered,
                                             {row.word()},
                                             unit.dimension};
    };
    // The paper rounds a speed in km/h.
    const double step = unit.dimension == Dimension::Speed ? 1 / 3.6 : 1;
    for (const Row &row : rows) {
        const double value = row.text ? row.median() : 1;
        add("factor of 2", row, format.text(row.truth), format.text(value), isWithinFactorTwo(row));
        const double low = step * std::pow(10, std::floor(std::log10(value / step)));
        if (isLogarithmic(unit.dimension))
            add("range", row, format.range(row.least, row.greatest), format.range(low, 10 * low),
                low <= row.greatest && row.least <= 10 * low);
    }
    evaluation.scoreItems();
    return evaluation;
}

} // namespace semascope::quantities
