#include "cellnumbers.h"
#include "formats.h"
#include "prose.h"
#include "tablereader.h"
#include "translate.h"
#include "unicode.h"

namespace semascope {
namespace {

using TableRows = std::vector<TableReader::Row>;

/// Which columns of a table hold the text, as told from its first rows.
struct TextTableLayout
{
    /// \a chosen is the user's name or number for the text column, if any.
    TextTableLayout(TableRows rows, std::size_t width, const QString &chosen)
    {
        if (rows.empty())
            return;
        const std::vector<std::string> wanted =
            chosen.isEmpty() ? textFieldNames() : std::vector{chosen.toStdString()};
        hasGroupHeadings = rows.size() > 1 && !findColumn(rows[0], wanted) && findColumn(rows[1], wanted) &&
                           std::ranges::all_of(rows[0], couldNameColumn) &&
                           std::ranges::count(rows[0], "") > 0;
        if (hasGroupHeadings)
            rows.erase(rows.begin());
        const std::optional<std::size_t> named = findColumn(rows.front(), wanted);
        hasHeader = named || std::ranges::all_of(rows.front(), couldNameColumn);
        for (std::size_t column = 0; column < width; ++column) {
            const bool hasName = hasHeader && !rows.front()[column].empty();
            names.push_back(hasName ? rows.front()[column]
                                    : Tr::tr("column %1").arg(column + 1).toStdString());
            if (holdsProse(rows, column) && !findColumn({names.back()}, titleFieldNames()))
                proseColumns.push_back(column);
        }

        isNamed = named && *named < width;
        if (const std::optional<std::size_t> column =
                chosen.isEmpty() ? (isNamed ? named : std::nullopt) : find(chosen))
            textColumns = {*column};
        else if (chosen.isEmpty())
            textColumns = proseColumns;
    }

    /// By name, or by number from 1.
    std::optional<std::size_t> find(const QString &column) const
    {
        if (const std::optional<std::size_t> named = findColumn(names, {column.toStdString()}))
            return named;
        const std::size_t number = column.toUInt();
        return number > 0 && number <= names.size() ? std::optional(number - 1) : std::nullopt;
    }

    static bool couldNameColumn(const std::string &cell)
    {
        return cell.empty() ||
               (!isProse(cell) && !parseNumber(cell) && cell.find_last_of(".!?") != cell.size() - 1);
    }

    bool holdsProse(const TableRows &rows, std::size_t column) const
    {
        std::size_t filled = 0;
        std::size_t prose = 0;
        for (std::size_t row = hasHeader ? 1 : 0; row < rows.size(); ++row) {
            filled += rows[row][column].empty() ? 0 : 1;
            prose += isProse(rows[row][column]) ? 1 : 0;
        }
        return prose * 2 > filled && filled * 3 >= rows.size() - 1;
    }

    std::vector<std::string> names;
    std::vector<std::size_t> proseColumns;
    std::vector<std::size_t> textColumns;
    bool hasHeader = false;
    /// Whether a row above the header names groups of columns.
    bool hasGroupHeadings = false;
    /// Whether the header says which column is the text.
    bool isNamed = false;
};

Confidence recogniseTextTable(const FileSample &sample)
{
    // The sample may end inside a quoted cell, and its encoding may not be known yet.
    for (const char *ending : {"", "\""}) {
        try {
            Input input = Input::fromBytes(sample.path, toQString(sample.head).toUtf8() + ending);
            SkippedRows skipped;
            const TableReader reader(input, skipped);
            const TableRows rows = reader.sample();
            const TextTableLayout layout(rows, reader.columnCount(), {});

            // Prose has commas of its own, so without a telling file name there must be other signs of a
            // table.
            const bool isEven =
                reader.columnCount() > 1 && std::ranges::all_of(rows, [&](const TableReader::Row &row) {
                    return row.size() == reader.columnCount() && !row.front().empty();
                });
            const bool hasTabs =
                reader.separator() == '\t' && rows.size() > 1 && skipped.count == 0 &&
                std::ranges::none_of(rows, [](const TableReader::Row &row) { return row.back().empty(); });
            const bool hasNames =
                layout.isNamed && std::ranges::all_of(rows.front(), TextTableLayout::couldNameColumn);
            if (!isTableSuffix(sample.suffix) && !(isEven && (hasNames || hasTabs)))
                return Confidence::No;
            if (layout.proseColumns.empty())
                return layout.isNamed ? Confidence::LastResort : Confidence::No;
            return layout.isNamed ? Confidence::Likely : Confidence::Possible;
        } catch (const Failure &) {
            continue;
        }
    }
    return Confidence::No;
}

void readTextTable(Input &input, ReadContext &context)
{
    TableReader reader(input, context.skipped);
    const QString chosenText = context.options.value(option::TextField);
    const QString chosenTitle = context.options.value(option::TitleField);
    const TextTableLayout layout(reader.sample(), reader.columnCount(), chosenText);
    const std::optional<std::size_t> title =
        chosenTitle.isEmpty() ? findColumn(layout.names, titleFieldNames()) : layout.find(chosenTitle);

    QStringList names;
    std::ranges::transform(layout.names, std::back_inserter(names), toQString);
    if (layout.textColumns.empty() && chosenText.isEmpty())
        throw Failure::inFile(input.name(), noProseColumnMessage());
    if (layout.textColumns.empty() || (!title && !chosenTitle.isEmpty()))
        throw Failure::inFile(
            input.name(), Tr::tr("No column is called “%1”. There are: %2.")
                              .arg(layout.textColumns.empty() ? chosenText : chosenTitle, names.join(", ")));

    if (layout.hasGroupHeadings && reader.next())
        context.skipped.add(reader.failure(Tr::tr("Taken for a title above the table.")));
    if (layout.hasHeader)
        reader.next();
    qint64 rows = 0;
    while (std::optional<TableReader::Row> row = reader.next()) {
        ++rows;
        if (row->size() > layout.names.size()) {
            context.skipped.add(reader.failure(
                Tr::tr(
                    "The row has %1 cells where the table has %2. Put text that holds the separator in quotation marks.")
                    .arg(row->size())
                    .arg(names.size())));
            continue;
        }
        Document shared{title && !(*row)[*title].empty() ? toQString((*row)[*title])
                                                         : numberedTitle(input, rows)};
        for (std::size_t column = 0; column < row->size(); ++column) {
            if (column != title && std::ranges::count(layout.textColumns, column) == 0)
                shared.metadata.insert(names[qsizetype(column)],
                                       toQString(metadataInCell((*row)[column], reader.separator())));
        }

        bool hasText = false;
        for (const std::size_t column : layout.textColumns) {
            Document document = shared;
            document.text = asParagraphs(std::move((*row)[column]), context);
            if (layout.textColumns.size() > 1) {
                document.title = Tr::tr("%1, %2").arg(shared.title, names[qsizetype(column)]);
                document.metadata.insert("column", names[qsizetype(column)]);
            }
            if (!document.text.empty()) {
                hasText = true;
                context.addDocument(std::move(document));
            }
        }
        if (!hasText)
            context.skipped.add(reader.failure(Tr::tr("The row has no text.")));
    }
}

} // namespace

CorpusFormat tableFormat()
{
    return {"csv", Tr::tr("CSV or TSV table"), recogniseTextTable, readTextTable};
}

bool isTableSuffix(const QString &suffix)
{
    return suffix == "csv" || suffix == "tsv";
}

QString noProseColumnMessage()
{
    return Tr::tr("No column of this table holds running text. If it is a corpus, name its text column.");
}

} // namespace semascope
