#include "judgementreader.h"

#include "cellnumbers.h"
#include "filetree.h"
#include "spreadsheetfile.h"
#include "unicode.h"

namespace semascope::crowd {
namespace {

bool isAscii(std::string_view text)
{
    return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

/// An item's or annotator's name, with accents composed as they are on most systems.
std::string nameIn(std::string_view cell)
{
    return isAscii(cell) ? std::string(unguarded(cell))
                         : toQString(unguarded(cell)).normalized(QString::NormalizationForm_C).toStdString();
}

/// A label as the collector takes it: a number with a decimal point, whatever mark the table has.
std::string labelIn(const TableReader &table, std::string_view cell)
{
    return withPlainNumber(unguarded(cell), table.separator());
}

std::string answerIn(const TableReader &table, const TableReader::Row &row,
                     const JudgementLayout::Answer &answer)
{
    if (answer.ticks.empty())
        return labelIn(table, row[answer.column]);
    std::string ticked;
    for (const auto &[column, label] : answer.ticks) {
        if (toLower(row[column]) == "true")
            ticked += (ticked.empty() ? "" : "; ") + label;
    }
    return ticked;
}

QString textIn(const TableReader::Row &row, const std::vector<std::size_t> &columns)
{
    QStringList parts;
    for (const std::size_t column : columns)
        parts << toQString(unguarded(row[column]));
    return parts.join('\n').remove(QChar::Null).trimmed();
}

class TableOfJudgements
{
public:
    TableOfJudgements(TableReader &table, JudgementLayout layout, std::string fileAnnotator,
                      JudgementCollector &collector, SkippedRows &skipped)
        : m_table(table), m_layout(std::move(layout)), m_fileAnnotator(std::move(fileAnnotator)),
          m_collector(collector), m_skipped(skipped)
    {
    }

    void readRow(TableReader::Row &row)
    {
        row.resize(std::max(row.size(), m_layout.header.size()));
        // The heading comes again where files have been joined.
        if (m_layout.hasHeader && row == m_layout.header)
            return;
        if (const QString fault = faultOf(row); !fault.isEmpty()) {
            m_skipped.add(m_table.failure(fault));
            return;
        }
        if (m_layout.shape == Shape::Wide && isRowOfTotals(row)) {
            m_skipped.add(m_table.failure(totalsRowMessage()));
            return;
        }
        for (const JudgementLayout::Answer &answer : m_layout.answers)
            readAnswer(row, answer);
    }

private:
    using Shape = JudgementLayout::Shape;

    bool isRowOfTotals(const TableReader::Row &row)
    {
        std::vector<float> numbers;
        numbers.reserve(m_layout.answers.size());
        for (const JudgementLayout::Answer &answer : m_layout.answers)
            numbers.push_back(float(m_table.number(row[answer.column]).value_or(0)));
        const bool isTotal = m_layout.item && m_sums.isTotal(row[*m_layout.item], numbers);
        m_sums.add(numbers);
        return isTotal;
    }

    QString faultOf(const TableReader::Row &row) const
    {
        if (row.size() > m_layout.header.size())
            return Tr::
                tr("The row has %1 cells where the table has %2. Put text that holds the separator in quotation marks.")
                    .arg(row.size())
                    .arg(m_layout.header.size());
        if (std::ranges::any_of(row,
                                [](const std::string &cell) { return std::ranges::count(cell, '\0') > 0; }))
            return Tr::tr("The row holds a zero byte.");
        if (m_layout.item && row[*m_layout.item].empty())
            return Tr::tr("The row names no item.");
        if (m_layout.annotator && row[*m_layout.annotator].empty())
            return Tr::tr("The row names no annotator.");
        if (m_layout.status && toLower(row[*m_layout.status]) == "rejected")
            return Tr::tr("The assignment was rejected.");
        return {};
    }

    void readAnswer(const TableReader::Row &row, const JudgementLayout::Answer &answer)
    {
        const std::string label = answerIn(m_table, row, answer);
        if (isMissing(label)) {
            // A gap in a wide table is only an item that someone was not given.
            if (m_layout.answers.size() == 1)
                m_skipped.add(m_table.failure(Tr::tr("The row has no label.")));
            return;
        }
        std::string item = nameIn(m_layout.item ? row[*m_layout.item] : answer.name);
        if (m_layout.shape == Shape::Turk && m_layout.answers.size() > 1)
            item += '/' + answer.name;
        const std::string &annotator = m_layout.annotator              ? row[*m_layout.annotator]
                                       : m_layout.shape == Shape::Wide ? answer.name
                                                                       : m_fileAnnotator;
        m_collector.add(item, nameIn(annotator), label);
        if (m_layout.gold && !isMissing(row[*m_layout.gold]))
            m_collector.setGold(item, labelIn(m_table, row[*m_layout.gold]));
        if (!m_layout.texts.empty())
            m_collector.setText(item, [&] { return textIn(row, m_layout.texts); });
    }

    TableReader &m_table;
    JudgementLayout m_layout;
    std::string m_fileAnnotator;
    JudgementCollector &m_collector;
    SkippedRows &m_skipped;
    ColumnSums m_sums;
};

void readGoldTable(TableReader &table, JudgementCollector &collector, SkippedRows &skipped)
{
    const std::vector<TableReader::Row> rows = table.sample();
    if (rows.empty() || table.columnCount() < 2)
        throw table.failure(Tr::tr("A file of gold labels needs two columns: the item and its label."));
    const TableReader::Row &first = rows.front();
    const std::optional<std::size_t> named =
        findGoldColumn(first) ? findGoldColumn(first) : findLabelColumn(first);
    const std::size_t item = findItemColumn(first).value_or(named == 0U ? 1 : 0);
    const std::size_t label = named.value_or(item == 1 ? 0 : 1);
    if (named)
        table.next();
    collector.setLocator([&table](const QString &cause) { return table.failure(cause); });
    while (const std::optional<TableReader::Row> row = table.next()) {
        if (std::max(item, label) >= row->size() || isMissing((*row)[label]) ||
            (*row)[label].find('\0') != std::string::npos)
            skipped.add(table.failure(Tr::tr("The row has no label.")));
        else
            collector.setGold(nameIn((*row)[item]), labelIn(table, (*row)[label]));
    }
}

void readTextsTable(TableReader &table, JudgementCollector &collector)
{
    const std::vector<TableReader::Row> rows = table.sample();
    if (rows.empty() || table.columnCount() < 2)
        throw table.failure(Tr::tr("A file of texts needs two columns: the item and its text."));
    const std::size_t item = findColumn(rows.front(), {"item", "id"}).value_or(0);
    std::vector<std::size_t> columns = findTextColumns(rows);
    std::erase(columns, item);
    if (columns.empty())
        columns = {item == 1 ? 0U : 1U};
    while (std::optional<TableReader::Row> row = table.next()) {
        row->resize(std::max(row->size(), rows.front().size()));
        collector.setText(nameIn((*row)[item]), [&] { return textIn(*row, columns); });
    }
}

JudgementLayout layoutOf(const TableReader &table, const QString &file, const QMap<QString, QString> &options,
                         bool isOneOfMany)
{
    try {
        return JudgementLayout::of(table.sample(),
                                   {options[option::Item], options[option::Annotator],
                                    options[option::LabelColumn], options[option::GoldColumn]},
                                   isOneOfMany);
    } catch (const Failure &failure) {
        throw Failure::inFile(file, failure.message());
    }
}

} // namespace

QList<ImportOption> judgementOptions()
{
    return {{option::Item, Tr::tr("Column of items")},
            {option::Annotator, Tr::tr("Column of annotators")},
            {option::LabelColumn, Tr::tr("Column of labels")},
            {option::GoldColumn, Tr::tr("Column of gold labels")},
            {option::GoldFile, Tr::tr("File of gold labels"), ImportOption::Type::File},
            {option::TextsFile, Tr::tr("File of the items' texts"), ImportOption::Type::File},
            {option::ScaleName,
             Tr::tr("The labels are"),
             ImportOption::Type::Choice,
             {{"", Tr::tr("Detect")},
              {nameOf(Scale::Categories), Tr::tr("Categories")},
              {nameOf(Scale::Numbers), Tr::tr("Numbers")}}},
            encodingOption()};
}

QString nameOf(Scale scale)
{
    return scale == Scale::Numbers ? "numbers" : "categories";
}

std::optional<Scale> scaleNamed(const QString &name)
{
    for (const Scale scale : {Scale::Categories, Scale::Numbers}) {
        if (name == nameOf(scale))
            return scale;
    }
    if (!name.isEmpty())
        throw Failure(Tr::tr("A scale is “categories” or “numbers”, not “%1”.").arg(name));
    return std::nullopt;
}

JudgementFile readJudgements(const QString &path, const QMap<QString, QString> &options, Progress &progress,
                             std::size_t limit)
{
    progress.beginStage(Tr::tr("Reading the judgements"));
    JudgementFile file;
    JudgementCollector collector(file.skipped);
    forEachFile(path, [&](Input &input) {
        readSpreadsheet(input, options[option::Encoding], file.skipped, [&](TableReader &table) {
            const JudgementLayout layout =
                layoutOf(table, input.name(), options, path != "-" && input.name() != path);
            file.layout = layout.describe();
            collector.setLocator([&table](const QString &cause) { return table.failure(cause); });
            TableOfJudgements rows(table, layout, input.stem().toStdString(), collector, file.skipped);
            for (TableReader::Row row; collector.size() < limit && table.read(row);) {
                rows.readRow(row);
                if (table.lineNumber() % 1024 == 0)
                    progress.report(input.fraction());
                progress.throwIfCancelled();
            }
        });
        return collector.size() < limit;
    });

    const QString goldFile = options[option::GoldFile];
    if (!goldFile.isEmpty()) {
        Input input(goldFile);
        readSpreadsheet(input, options[option::Encoding], file.skipped,
                        [&](TableReader &table) { readGoldTable(table, collector, file.skipped); });
    }
    if (!options[option::TextsFile].isEmpty()) {
        Input input(options[option::TextsFile]);
        readSpreadsheet(input, options[option::Encoding], file.skipped,
                        [&collector](TableReader &table) { readTextsTable(table, collector); });
    }
    const bool isWhole = collector.size() < limit;
    collector.setLocator({});
    file.judgements = collector.finish(scaleNamed(options[option::ScaleName]));
    if (file.judgements.list.empty())
        throw file.skipped.nothingUsable(path, Tr::tr("The table holds no judgements."));
    if (!goldFile.isEmpty() && isWhole && file.judgements.goldCount() == 0)
        throw Failure::inFile(goldFile, Tr::tr("None of its items is among those that were judged."));
    return file;
}

} // namespace semascope::crowd
