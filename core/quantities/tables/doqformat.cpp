#include "doqformat.h"

#include "doqstore.h"
#include "measurementreader.h"
#include "saving.h"
#include "tablereader.h"
#include "translate.h"
#include "unicode.h"
#include "valueaxis.h"

#include <QRegularExpression>

#include <cmath>

namespace semascope::quantities {
namespace {

enum DoqColumn : std::uint8_t { Object, Head, Dim, Mean, FirstPercentile, Deviation = 9, Histogram };

using DoqUnits = std::array<Unit, Dimensions.size()>;

/// In the order of the dimensions. A time of day is counted from midnight.
constexpr std::array AssumedUnits{"m", "m2", "m3", "g", "K", "s", "m/h", "V", "h", "USD"};

QString unitOptionKey(Dimension dimension)
{
    return nameOf(dimension) + "-unit";
}

DoqUnits unitsOf(const QMap<QString, QString> &options)
{
    DoqUnits units;
    for (const Dimension dimension : Dimensions) {
        const QString given = options[unitOptionKey(dimension)].trimmed();
        const QString spelling = given.isEmpty() ? AssumedUnits[std::size_t(dimension)] : given;
        const auto unit = findUnit(spelling.toStdString(), *QuantityLexicon::english());
        if (!unit || unit->dimension != (dimension == Dimension::Time ? Dimension::Duration : dimension))
            throw Failure(Tr::tr("“%1” is not a unit of %2.").arg(spelling, titleOf(dimension)));
        units[std::size_t(dimension)] = *unit;
    }
    return units;
}

/// The released files spell "é" as a backslash, "u" and four digits.
std::string unescapedTerm(std::string_view cell)
{
    if (cell.find("\\u") == std::string_view::npos)
        return foldedKey(cell);
    static const QRegularExpression escape(R"(\\u([[:xdigit:]]{4}))");
    const QString escaped = toQString(cell);
    QString text;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(escaped)) {
        text += QStringView(escaped).mid(copied, match.capturedStart() - copied);
        text += QChar(match.captured(1).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    text += QStringView(escaped).mid(copied);
    return foldedKey(text.toStdString());
}

/// Each bin's values are taken to be spread evenly over it.
Summary summaryOfBins(std::vector<DoqRow::Bin> bins)
{
    std::ranges::sort(bins, {}, &DoqRow::Bin::low);
    double total = 0;
    for (const DoqRow::Bin &bin : bins)
        total += bin.count;
    Summary summary;
    double squares = 0;
    double passed = 0;
    std::size_t level = 0;
    for (const DoqRow::Bin &bin : bins) {
        const double share = bin.count / total;
        const double middle = (double(bin.low) + bin.high) / 2;
        summary.mean += share * middle;
        squares += share * middle * middle;
        for (; level < Summary::Levels.size() && Summary::Levels[level] <= passed + share; ++level)
            summary.percentiles[level] =
                std::lerp(double(bin.low), double(bin.high), (Summary::Levels[level] - passed) / share);
        passed += share;
    }
    summary.deviation = std::sqrt(std::max(0.0, squares - summary.mean * summary.mean));
    return summary;
}

class DoqReader
{
public:
    DoqReader(const ImportRequest &request, SkippedRows &skipped)
        : m_input(decoded(request)), m_table(m_input, skipped), m_units(unitsOf(request.options)),
          m_skipped(skipped)
    {
    }

    const DoqUnits &units() const { return m_units; }
    double fraction() const { return m_input.fraction(); }

    /// The usable ones among the next \a count rows; none at the end.
    std::optional<std::vector<DoqRow>> next(int count)
    {
        std::vector<DoqRow> rows;
        for (int read = 0; read < count; ++read) {
            auto cells = m_table.next();
            if (!cells)
                return read == 0 ? std::nullopt : std::optional(std::move(rows));
            if (std::exchange(m_isFirst, false) && takeHeader(*cells))
                continue;
            if (auto row = parse(inUsualOrder(std::move(*cells))))
                rows.push_back(std::move(*row));
        }
        return rows;
    }

    Failure nothingUsable() const
    {
        return m_skipped.nothingUsable(m_input.name(), Tr::tr("The table has no rows."));
    }

private:
    static Input decoded(const ImportRequest &request)
    {
        Input input(request.path);
        input.decodeText(request.options[encodingOption().key]);
        return input;
    }

    /// If it names all the columns before the histogram, they may come in any order.
    bool takeHeader(const TableReader::Row &cells)
    {
        static const std::vector<std::vector<std::string>> names{
            {"obj", "object"},     {"head"},    {"dim", "dimension"}, {"mean"}, {"perc_5"}, {"perc_25"},
            {"median", "perc_50"}, {"perc_75"}, {"perc_95"},          {"std"}};
        for (const std::vector<std::string> &spellings : names) {
            if (const std::optional<std::size_t> column = findColumn(cells, spellings))
                m_columns.push_back(*column);
        }
        if (m_columns.size() < names.size())
            m_columns.clear();
        return findColumn(cells, names[Dim]).has_value();
    }

    /// The named columns, and then what follows the last of them.
    TableReader::Row inUsualOrder(TableReader::Row cells) const
    {
        if (m_columns.empty() || cells.size() <= std::ranges::max(m_columns))
            return cells;
        TableReader::Row ordered;
        for (const std::size_t column : m_columns)
            ordered.push_back(std::move(cells[column]));
        std::ranges::move(std::span(cells).subspan(std::ranges::max(m_columns) + 1),
                          std::back_inserter(ordered));
        return ordered;
    }

    std::nullopt_t skip(const QString &cause)
    {
        m_skipped.add(m_table.failure(cause));
        return std::nullopt;
    }

    std::optional<DoqRow> parse(const TableReader::Row &cells)
    {
        // The raw form has its histogram where the others have the mean.
        const bool isRaw = cells.size() > Mean && cells[Mean].find(':') != std::string::npos;
        if ((!isRaw && cells.size() <= Deviation) || cells[Object].empty())
            return skip(Tr::tr("A row needs ten columns: obj, head, dim, mean, five percentiles and std."));
        const auto dimension = findDimension(toQString(cells[Dim]));
        if (!dimension)
            return skip(Tr::tr("“%1” is not one of the ten dimensions.").arg(toQString(cells[Dim])));
        const Unit &unit = m_units[std::size_t(*dimension)];
        DoqRow row{unescapedTerm(cells[Object]), unescapedTerm(cells[Head]), *dimension};
        if (isRaw) {
            if (!addBins(std::span(cells).subspan(Mean), unit, row))
                return std::nullopt;
            if (row.bins.empty())
                return skip(Tr::tr("The histogram is empty."));
            row.summary = summaryOfBins(row.bins);
            return row;
        }
        for (std::size_t index = 0; index < Summary::Levels.size(); ++index) {
            const auto number = m_table.number(cells[FirstPercentile + index]);
            if (!number || std::abs(unit.toBase(*number)) > std::numeric_limits<float>::max())
                return skip(Tr::tr("“%1” is not a number.").arg(toQString(cells[FirstPercentile + index])));
            row.summary.percentiles[index] = unit.toBase(*number);
        }
        // One outlier can make these infinite, which does not spoil the percentiles.
        row.summary.mean =
            unit.toBase(m_table.number(cells[Mean]).value_or(unit.fromBase(row.summary.median())));
        row.summary.deviation = m_table.number(cells[Deviation]).value_or(0) * unit.size;

        if (!addBins(std::span(cells).subspan(Histogram), unit, row))
            return std::nullopt;
        return row;
    }

    /// In a file with commas and no quotes the bins are cells of their own.
    bool addBins(std::span<const std::string> cells, const Unit &unit, DoqRow &row)
    {
        for (const std::string &cell : cells) {
            for (const std::string_view bin : split(cell, ',')) {
                if (!addBin(bin, unit, row)) {
                    skip(Tr::tr("“%1” is not a bin of the form lower:upper:count.").arg(toQString(bin)));
                    return false;
                }
            }
        }
        return true;
    }

    static bool addBin(std::string_view text, const Unit &unit, DoqRow &row)
    {
        std::string plain = foldedKey(text);
        std::erase_if(plain, [](char byte) {
            return std::string_view("()[]{}<>'\" ").find(byte) != std::string_view::npos;
        });
        const auto fields = split(plain, ':');
        const auto count = parseNumber(fields.back());
        if (fields.size() != 3 || !count || *count < 0)
            return plain.empty();
        // An open bin is taken to lie at its one bound.
        const auto boundAt = [&](std::size_t index) {
            const auto number = parseNumber(fields[index]);
            return number && std::abs(unit.toBase(*number)) < std::numeric_limits<float>::max()
                       ? number
                       : std::nullopt;
        };
        const auto low = boundAt(0) ? boundAt(0) : boundAt(1);
        const double fallback = unit.fromBase(row.summary.median());
        const DoqRow::Bin bin{float(unit.toBase(low.value_or(fallback))),
                              float(unit.toBase(boundAt(1).value_or(low.value_or(fallback)))),
                              float(std::min(*count, 1e15))};
        if (bin.count > 0)
            row.bins.push_back(bin);
        return bin.low <= bin.high;
    }

    Input m_input;
    TableReader m_table;
    DoqUnits m_units;
    SkippedRows &m_skipped;
    bool m_isFirst = true;
    /// By DoqColumn; empty if they are taken as they come.
    std::vector<std::size_t> m_columns;
};

QByteArray doqLine(const Distribution &distribution, const QString &head, const Unit &unit, bool hasHistogram)
{
    const auto text = [&unit](double value) { return QString::number(unit.fromBase(value), 'g', 10); };
    QStringList cells{distribution.word, head, nameOf(distribution.dimension).toUpper(),
                      text(distribution.summary.mean)};
    std::ranges::transform(distribution.summary.percentiles, std::back_inserter(cells), text);
    cells << text(distribution.summary.deviation + unit.zero);
    if (hasHistogram) {
        const bool isLog = distribution.values.front() > 0;
        const ValueAxis axis(ValueFormat(distribution, UnitSystem::Metric), isLog, distribution.values,
                             false);
        const std::vector<int> counts = axis.countBins(distribution.values);
        const double weight = double(distribution.count.value_or(1)) / double(distribution.values.size());
        QStringList bins;
        for (int bin = 0; bin < axis.binCount(); ++bin) {
            if (counts[bin] > 0) {
                bins << QString("[%1:%2):%3")
                            .arg(text(axis.valueAt(axis.edges()[bin])),
                                 text(axis.valueAt(axis.edges()[bin + 1])),
                                 QString::number(counts[bin] * weight, 'g', 10));
            }
        }
        cells << bins.join(", ");
    }
    return cells.join('\t').replace('"', "\\u0022").toUtf8() + '\n';
}

} // namespace

QString DoqImporter::kind() const
{
    return DoqKind;
}

QString DoqImporter::title() const
{
    return Tr::tr("Distributions over quantities");
}

Confidence DoqImporter::recognise(const FileSample &sample) const
{
    static const QRegularExpression row(
        R"(^[^\t]+?([\t,;|])[^\t]*?\1"?(?:length|area|volume|mass|temperature|duration|speed|voltage|time|currency|)"
        R"x(pressure|data_rate|frequency|resistance|power|energy)"?)x"
        R"x((?:(?:\1"?(?:[-+\d.,e]+|-?inf\w*|nan)"?){7}|\1[^\t:]+:[^\t:]+:\d))x",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression header(R"(^(?=.*\bdim)(?=.*\bperc_25\b)(?=.*\bperc_95\b))",
                                           QRegularExpression::CaseInsensitiveOption);
    constexpr std::size_t Enough = 20;
    constexpr std::size_t LongestStart = 400;
    const std::vector<std::string_view> lines = sample.lines();
    const auto isRow = [](std::string_view line) {
        const QString start = toQString(line.substr(0, LongestStart));
        return start.contains(row) || start.contains(header);
    };
    return std::ranges::any_of(lines | std::views::take(Enough), isRow) ? Confidence::Certain
                                                                        : Confidence::No;
}

QList<ImportOption> DoqImporter::options() const
{
    QList<ImportOption> options;
    for (const Dimension dimension : Dimensions) {
        options << ImportOption{unitOptionKey(dimension),
                                Tr::tr("Unit of %1").arg(titleOf(dimension)),
                                ImportOption::Type::Text,
                                {{{}, AssumedUnits[std::size_t(dimension)]}}};
    }
    return options << encodingOption();
}

ImportPreview DoqImporter::preview(const ImportRequest &request) const
{
    constexpr int PreviewRows = 200;
    ImportPreview preview;
    DoqReader reader(request, preview.skipped);
    const std::vector<DoqRow> rows = reader.next(PreviewRows).value_or(std::vector<DoqRow>());
    if (rows.empty() && preview.skipped.count < PreviewRows)
        throw reader.nothingUsable();
    preview.rows.columns = {Tr::tr("Object"),       Tr::tr("Head"),
                            Tr::tr("Dimension"),    Tr::tr("Median in the file"),
                            Tr::tr("Assumed unit"), Tr::tr("Read as")};
    for (const DoqRow &row : rows) {
        const Unit &unit = reader.units()[std::size_t(row.dimension)];
        preview.rows.rows << QVariantList{
            toQString(row.object),
            toQString(row.head),
            titleOf(row.dimension),
            unit.fromBase(row.summary.median()),
            toQString(unit.name),
            ValueFormat(row.dimension, UnitSystem::Metric, toQString(unit.currency))
                .text(row.summary.median())};
    }
    preview.summary = Tr::tr(
        "A table of distributions. It states no units: check those assumed, above all for speed, volume and time of day.");
    return preview;
}

ImportResult DoqImporter::add(Workspace &workspace, const ImportRequest &request, Progress &progress) const
{
    constexpr int RowsPerTransaction = 2000;
    SkippedRows skipped;
    DoqReader reader(request, skipped);
    PendingResource pending(workspace, request.resource(DoqKind));
    pending.resource().settings["currency"] = toQString(reader.units().back().currency);
    progress.beginStage(Tr::tr("Reading %1").arg(request.name));
    qint64 count = 0;
    while (const auto rows = reader.next(RowsPerTransaction)) {
        storeDoqRows(workspace.database(), pending.id(), *rows);
        count += std::ssize(*rows);
        progress.report(reader.fraction());
    }
    if (count == 0)
        throw reader.nothingUsable();
    return {pending.commit(count), skipped};
}

qint64 exportDoq(const QuantityIndex &index, const DoqExport &request, Progress &progress)
{
    const DoqUnits units = unitsOf({});
    ObservationFilter filter = index.filter();
    if (filter.currency.empty())
        filter.currency = units.back().currency;
    const QuantityIndex inOneCurrency = index.with(filter);

    QSaveFile file(request.path);
    beginSaving(file);
    qint64 rows = 0;
    for (const Dimension dimension : Dimensions) {
        const auto write = [&](const Distribution &distribution, const QString &head) {
            if (distribution.isEmpty() ||
                distribution.count.value_or(request.leastCount) < request.leastCount)
                return;
            file.write(doqLine(distribution, head, units[std::size_t(dimension)],
                               request.hasHistograms && distribution.count));
            ++rows;
        };
        progress.beginStage(Tr::tr("Writing %1").arg(titleOf(dimension)));
        const QStringList words = inOneCurrency.words(dimension, request.leastCount);
        for (qsizetype done = 0; done < words.size(); ++done) {
            progress.report(done, words.size());
            Distribution distribution = inOneCurrency.distribution(words[done], dimension);
            write(distribution, {});
            std::map<std::string, std::vector<Observation>> byHead;
            for (Observation &observation : distribution.observations)
                byHead[observation.head].push_back(observation);
            byHead.erase("");
            for (auto &[head, observations] : byHead) {
                distribution.setObservations(std::move(observations));
                write(distribution, toQString(head));
            }
        }
    }
    finishSaving(file);
    return rows;
}

} // namespace semascope::quantities
