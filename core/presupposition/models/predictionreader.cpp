#include "predictionreader.h"

#include "tablereader.h"
#include "unicode.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <cmath>

namespace semascope::presupposition {
namespace {

enum PredictionField : std::size_t { IdField, ProbabilityField, TriggerField, WeightsField, FieldCount };

using FieldColumns = std::array<std::optional<std::size_t>, FieldCount>;
/// A row's values as text, whichever the format.
using FieldTexts = std::array<std::string, FieldCount>;

FieldColumns fieldColumns(const TableReader::Row &header)
{
    // In an export with predictions added, "trigger" is the answer.
    const bool isExport = findColumn(header, {"label"}) && findColumn(header, {"split"});
    return {findColumn(header, {"id", "example", "example id"}),
            findColumn(header, {"probability", "prob", "prediction", "predicted", "score"}),
            findColumn(header, {"predicted trigger", isExport ? "predicted trigger" : "trigger"}),
            findColumn(header, {"weights", "token weights", "attention"})};
}

FieldTexts fieldTexts(const TableReader::Row &cells, const FieldColumns &columns)
{
    FieldTexts texts;
    for (std::size_t field = 0; field < FieldCount; ++field) {
        if (columns[field] && *columns[field] < cells.size())
            texts[field] = cells[*columns[field]];
    }
    return texts;
}

std::string jsonText(const QJsonValue &value)
{
    if (value.isArray())
        return QJsonDocument(value.toArray()).toJson(QJsonDocument::Compact).toStdString();
    return value.isBool() ? (value.toBool() ? "1" : "0") : value.toVariant().toString().toStdString();
}

/// Keys and values; none if the line is no object.
std::pair<TableReader::Row, TableReader::Row> jsonRecord(std::string_view line)
{
    const QJsonObject object =
        QJsonDocument::fromJson(QByteArray(line.data(), qsizetype(line.size()))).object();
    std::pair<TableReader::Row, TableReader::Row> record;
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        record.first.push_back(entry.key().toStdString());
        record.second.push_back(jsonText(entry.value()));
    }
    return record;
}

/// Numbers between spaces, commas or semicolons, with or without brackets.
std::optional<std::vector<float>> parseWeights(std::string text)
{
    constexpr double LargestWeight = 1e30;
    std::ranges::replace_if(
        text, [](char byte) { return std::string_view("[](),;\n").find(byte) != std::string_view::npos; },
        ' ');
    std::vector<float> weights;
    for (const std::string_view piece : splitAtBlanks(text)) {
        const std::optional<double> weight = parseNumber(piece);
        if (!weight || std::abs(*weight) > LargestWeight)
            return std::nullopt;
        weights.push_back(float(*weight));
    }
    return weights;
}

/// Throws a Failure that gives only the cause.
PredictionRow predictionRow(const FieldTexts &texts, qint64 line)
{
    const std::optional<double> id = parseNumber(texts[IdField]);
    if (!id || *id < 0 || *id != std::floor(*id) || *id > std::numeric_limits<int>::max())
        throw Failure(Tr::tr("The id is not the number of an example."));
    // A probability has no thousands, so its comma is a decimal one.
    std::string written = texts[ProbabilityField];
    std::ranges::replace(written, ',', '.');
    const std::optional<double> probability = parseNumber(written);
    if (!probability || *probability < 0 || *probability > 1)
        throw Failure(Tr::tr("The probability is not a number from 0 to 1."));
    std::optional<std::vector<float>> weights = parseWeights(texts[WeightsField]);
    if (!weights)
        throw Failure(Tr::tr("The weights are not all numbers."));
    return {line, std::size_t(*id), *probability, toQString(texts[TriggerField]), std::move(*weights)};
}

} // namespace

bool looksLikePredictions(const FileSample &sample)
{
    const std::string_view head = trimmed(sample.head);
    Input input = Input::fromBytes(
        sample.path, QByteArray::fromStdString(sample.head.substr(0, sample.head.find_last_of("\r\n"))));
    SkippedRows skipped;
    const TableReader::Row header = head.starts_with('{')
                                        ? jsonRecord(head.substr(0, head.find_first_of("\r\n"))).first
                                        : TableReader(input, skipped).next().value_or(TableReader::Row());
    const FieldColumns columns = fieldColumns(header);
    const bool hasOnlyScore =
        !findColumn(header, {"probability", "prob", "prediction"}) && !columns[WeightsField];
    return columns[IdField] && columns[ProbabilityField] && !hasOnlyScore &&
           !findColumn(header, {"text", "annotator"});
}

void readPredictions(Input &input, SkippedRows &skipped,
                     const std::function<bool(const PredictionRow &)> &visit)
{
    const auto take = [&](const FieldTexts &texts, qint64 line) {
        PredictionRow row;
        try {
            row = predictionRow(texts, line);
        } catch (const Failure &failure) {
            skipped.add(Failure::atLine(input.name(), line, failure.message()));
            return true;
        }
        return visit(row);
    };

    if (trimmed(input.peek(256)).starts_with('{')) {
        for (LineReader lines(input); const std::optional<std::string_view> line = lines.next();) {
            const auto [keys, values] = jsonRecord(*line);
            if (keys.empty() && !trimmed(*line).empty())
                skipped.add(lines.failure(Tr::tr("The line is not a JSON object.")));
            if (!keys.empty() && !take(fieldTexts(values, fieldColumns(keys)), lines.lineNumber()))
                return;
        }
        return;
    }
    TableReader table(input, skipped);
    const FieldColumns columns = fieldColumns(table.next().value_or(TableReader::Row()));
    if (!columns[IdField] || !columns[ProbabilityField])
        throw table.failure(Tr::tr("The first row must name the columns “id” and “probability”."));
    while (const std::optional<TableReader::Row> cells = table.next()) {
        if (!take(fieldTexts(*cells, columns), table.lineNumber()))
            return;
    }
}

} // namespace semascope::presupposition
