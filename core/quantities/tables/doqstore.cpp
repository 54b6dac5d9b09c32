#include "doqstore.h"

#include "packing.h"
#include "unicode.h"

#include <cmath>

namespace semascope::quantities {
namespace {

double countOf(const DoqRow &row)
{
    double count = 0;
    for (const DoqRow::Bin &bin : row.bins)
        count += bin.count;
    return count;
}

std::vector<DoqRow> readRows(Workspace &workspace, const Resource &table, const QString &word,
                             Dimension dimension)
{
    std::vector<DoqRow> rows;
    Statement found =
        workspace.database().query("SELECT head, mean, deviation, p5, p25, p50, p75, p95, bins FROM doq_row "
                                   "WHERE resource = ? AND object = ? AND dimension = ?",
                                   table.id, word, int(dimension));
    while (found.next()) {
        DoqRow &row = rows.emplace_back(
            DoqRow{.head = std::string(found.bytes(0)),
                   .summary = {{found.real(3), found.real(4), found.real(5), found.real(6), found.real(7)},
                               found.real(1),
                               found.real(2)}});
        const std::string_view bytes = found.bytes(8);
        requireIntact(bytes.size() % sizeof(DoqRow::Bin) == 0);
        row.bins.resize(bytes.size() / sizeof(DoqRow::Bin));
        bytes.copy(reinterpret_cast<char *>(row.bins.data()), bytes.size());
        requireIntact(std::isfinite(countOf(row)) &&
                      std::ranges::all_of(row.bins, [](const DoqRow::Bin &bin) {
                          return bin.count > 0 && std::isfinite(bin.low) && std::isfinite(bin.high);
                      }));
    }
    return rows;
}

/// A summary tells only what share lies between its percentiles.
std::vector<DoqRow::Bin> binsOf(const DoqRow &row)
{
    if (!row.bins.empty())
        return row.bins;
    std::array<float, Summary::Levels.size()> at{};
    std::ranges::transform(row.summary.percentiles, at.begin(), [](double value) { return float(value); });
    return {{at[0], at[0], 0.05F}, {at[0], at[1], 0.2F}, {at[1], at[2], 0.25F},
            {at[2], at[3], 0.25F}, {at[3], at[4], 0.2F}, {at[4], at[4], 0.05F}};
}

/// Values spread over the bins in proportion to their counts.
std::vector<double> sampleOf(const std::vector<DoqRow::Bin> &bins, Dimension dimension)
{
    constexpr int Size = 400;
    const double step = countOf({.bins = bins}) / Size;
    std::vector<double> values;
    double passed = 0;
    for (const DoqRow::Bin &bin : bins) {
        const bool isGeometric = isLogarithmic(dimension) && bin.low > 0;
        for (double next = (double(values.size()) + 0.5) * step; next < passed + bin.count; next += step) {
            const double share = (next - passed) / bin.count;
            values.push_back(isGeometric ? bin.low * std::pow(double(bin.high) / bin.low, share)
                                         : std::lerp(double(bin.low), double(bin.high), share));
        }
        passed += bin.count;
    }
    std::ranges::sort(values);
    return values;
}

QStringList firstColumn(Statement rows)
{
    QStringList texts;
    while (rows.next())
        texts << rows.text(0);
    return texts;
}

} // namespace

void storeDoqRows(Database &database, ResourceId table, std::span<const DoqRow> rows)
{
    Transaction transaction(database);
    database.execute(R"(
        CREATE TABLE IF NOT EXISTS doq_row (
            resource INTEGER NOT NULL,
            object TEXT NOT NULL,
            head TEXT NOT NULL,
            dimension INTEGER NOT NULL,
            count REAL NOT NULL,
            mean REAL NOT NULL, deviation REAL NOT NULL,
            p5 REAL NOT NULL, p25 REAL NOT NULL, p50 REAL NOT NULL, p75 REAL NOT NULL, p95 REAL NOT NULL,
            bins BLOB
        ) STRICT;
        CREATE INDEX IF NOT EXISTS doq_row_by_object ON doq_row (resource, object, dimension);
    )");
    Statement insert = database.prepare("INSERT INTO doq_row VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const DoqRow &row : rows) {
        const auto &at = row.summary.percentiles;
        insert.run(
            table, row.object, row.head, int(row.dimension), countOf(row), row.summary.mean,
            row.summary.deviation, at[0], at[1], at[2], at[3], at[4],
            Blob{{reinterpret_cast<const char *>(row.bins.data()), row.bins.size() * sizeof(DoqRow::Bin)}});
    }
    transaction.commit();
}

Distribution readDoqDistribution(Workspace &workspace, const Resource &table, const QString &word,
                                 Dimension dimension)
{
    std::vector<DoqRow> rows = readRows(workspace, table, word, dimension);
    if (const auto whole = std::ranges::find(rows, "", &DoqRow::head); whole != rows.end())
        rows = {*whole};
    std::vector<DoqRow::Bin> bins;
    for (const DoqRow &row : rows)
        std::ranges::copy(binsOf(row), std::back_inserter(bins));

    Distribution distribution{
        .word = word,
        .name = word,
        .dimension = dimension,
        .currency = dimension == Dimension::Currency ? table.settings["currency"].toString() : QString(),
        .values = sampleOf(bins, dimension),
        .table = table.name,
        .isEstimated = rows.size() > 1};
    distribution.summary =
        rows.size() == 1 ? rows.front().summary : summarise(distribution.values, dimension);
    if (std::ranges::none_of(rows, [](const DoqRow &row) { return row.bins.empty(); }))
        distribution.count = std::llround(countOf({.bins = bins}));
    return distribution;
}

std::map<std::string, double> readDoqMediansByHead(Workspace &workspace, const Resource &table,
                                                   const QString &word, Dimension dimension)
{
    std::map<std::string, double> medians;
    for (const DoqRow &row : readRows(workspace, table, word, dimension))
        medians[row.head] = row.summary.median();
    medians.erase("");
    return medians;
}

QStringList readDoqWords(Workspace &workspace, const Resource &table, Dimension dimension)
{
    return firstColumn(workspace.database().query(
        "SELECT object FROM doq_row WHERE resource = ? AND dimension = ? GROUP BY object ORDER BY max(count) DESC LIMIT ?",
        table.id, int(dimension), MaxTableWords));
}

QStringList completeDoqWord(Workspace &workspace, const Resource &table, const QString &prefix, int count)
{
    return firstColumn(workspace.database().query(
        "SELECT DISTINCT object FROM doq_row WHERE resource = ? AND object >= ? AND object < ? LIMIT ?",
        table.id, prefix, prefix + QChar(QChar::ReplacementCharacter), count));
}

} // namespace semascope::quantities
