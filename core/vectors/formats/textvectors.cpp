#include "textvectors.h"

#include "cellnumbers.h"
#include "linereader.h"
#include "textlayout.h"
#include "translate.h"
#include "unicode.h"

#include <fast_float/fast_float.h>

namespace semascope {
namespace {

constexpr std::size_t MaxBinaryLabelBytes = 4096;

QString formatName(const TextLayout &layout)
{
    if (layout.hasSizes)
        return layout.isBinary ? Tr::tr("word2vec binary") : Tr::tr("word2vec or fastText text");
    return layout.hasLabels && layout.separator == ' ' ? Tr::tr("GloVe text") : Tr::tr("a table of numbers");
}

/// The usual line: a word, then plain numbers with one separator before each. Gives the word.
std::optional<std::string_view> parsePlainLine(std::string_view line, const TextLayout &layout,
                                               std::span<float> values)
{
    const std::size_t labelSize = layout.hasLabels ? line.find(layout.separator) : 0;
    if (labelSize == std::string_view::npos || line.front() == '"' || !layout.columns.empty())
        return std::nullopt;
    const char *at = line.data() + labelSize;
    const char *end = line.data() + line.size();
    for (float &value : values) {
        if (at != line.data()) {
            if (at == end || *at != layout.separator)
                return std::nullopt;
            ++at;
        }
        const auto result = fast_float::from_chars(at, end, value);
        if (result.ec != std::errc())
            return std::nullopt;
        at = result.ptr;
    }
    const std::string_view label = trimmed(line.substr(0, labelSize));
    const bool isWhole = trimmed({at, end}).empty() && label.find('\t') == std::string_view::npos;
    return isWhole ? std::optional(label) : std::nullopt;
}

/// Any other line. Returns what is wrong with it, if anything.
QString parseFields(const std::vector<std::string> &fields, const TextLayout &layout, std::string &label,
                    std::span<float> values)
{
    const std::size_t ownFields = layout.hasLabels ? 1 : 0;
    const std::size_t labelFields = fields.size() - std::min(fields.size(), values.size());
    // A word may hold spaces, as long as it does not end in what could be one more number.
    const bool isPhrase = layout.hasLabels && layout.separator == ' ' && labelFields > 1 &&
                          !TextLayout::number(fields[labelFields - 1]);
    if (fields.size() != values.size() + ownFields && !isPhrase)
        return Tr::tr("There should be %n number(s) here, not %L1.", nullptr, int(values.size()))
            .arg(fields.size() - ownFields);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const std::optional<float> value = TextLayout::number(fields[labelFields + index]);
        if (!value)
            return Tr::tr("“%1” is not a number.").arg(toQString(fields[labelFields + index]).left(40));
        values[index] = *value;
    }
    label.clear();
    for (std::size_t index = 0; index < labelFields; ++index)
        label.append(index == 0 ? "" : " ").append(fields[index]);
    return {};
}

void skipLinesAbove(LineReader &reader, const TextLayout &layout, SkippedRows &skipped)
{
    for (std::size_t left = layout.linesAbove; left > 0;) {
        const std::size_t width = layout.fields(reader.next().value_or("?")).size();
        if (width == 0)
            continue;
        --left;
        const bool isHeader =
            left == 0 && (layout.hasSizes || (layout.separator != ' ' && width >= layout.dimensions));
        if (!isHeader)
            skipped.add(reader.failure(Tr::tr("Taken for a title above the vectors.")));
    }
}

void readLines(Input &input, const TextLayout &layout, VectorRows &rows)
{
    LineReader reader(input, LineReader::InvalidUtf8::Keep);
    skipLinesAbove(reader, layout, rows.skipped);
    std::vector<float> values(layout.dimensions);
    std::string label;
    ColumnSums sums;
    quint64 seen = 0;
    for (std::optional<std::string_view> line; !rows.isFull() && (line = reader.next());) {
        if (line->empty())
            continue;
        QString problem;
        if (const auto word = parsePlainLine(*line, layout, values)) {
            label = *word;
        } else {
            const std::vector<std::string> fields = layout.fields(*line);
            if (fields.empty())
                continue;
            problem = parseFields(fields, layout, label, values);
            if (!problem.isEmpty() && seen > 0 && fields.size() <= values.size() && input.atEnd())
                throw reader.failure(cutShortMessage());
        }

        ++seen;
        if (layout.hasLabels && layout.separator != ' ' && problem.isEmpty()) {
            if (sums.isTotal(label, values))
                problem = totalsRowMessage();
            sums.add(values);
        }
        if (!layout.hasLabels && !problem.isEmpty())
            throw reader.failure(problem);
        if (!layout.hasLabels)
            rows.addUnlabelled(values);
        else if (problem.isEmpty())
            problem = rows.add(label, values);
        if (!problem.isEmpty())
            rows.skipped.add(reader.failure(problem));
    }
    rows.finish(seen);
}

void readBinaryRows(Input &input, const TextLayout &layout, VectorRows &rows)
{
    input.skip(input.peek(MaxBinaryLabelBytes).find('\n') + 1);
    std::vector<float> values(layout.dimensions);
    const std::size_t rowBytes = std::span(values).size_bytes();
    quint64 seen = 0;
    for (; seen < layout.count && !rows.isFull(); ++seen) {
        const std::string_view ahead = input.peek(MaxBinaryLabelBytes);
        const std::size_t end = ahead.find(' ');
        if (end == std::string_view::npos && ahead.size() == MaxBinaryLabelBytes)
            throw Failure::inFile(input.name(), Tr::tr("The file is damaged at vector %L1.").arg(seen + 1));
        if (end == std::string_view::npos)
            break;
        // Some writers end each row with a line feed, and some do not.
        const std::string label(trimmed(ahead.substr(0, end)));
        input.skip(end + 1);
        if (input.read(reinterpret_cast<char *>(values.data()), rowBytes) < rowBytes)
            break;
        if (const QString problem = rows.add(label, values); !problem.isEmpty())
            rows.skipped.add(
                Failure::inFile(input.name(), Tr::tr("Vector %L1: %2").arg(seen + 1).arg(problem)));
    }
    rows.finish(seen);
}

} // namespace

Confidence recogniseTextVectors(const FileSample &sample)
{
    const std::optional<TextLayout> layout = TextLayout::of(sample);
    if (!layout || !layout->hasVectors || (sample.isBinary() && !layout->isBinary))
        return Confidence::No;
    if (layout->hasSizes)
        return layout->isBinary && sample.suffix != "bin" ? Confidence::Likely : Confidence::Certain;
    // A word and a few numbers is more often a frequency list or a table of measurements.
    if (layout->dimensions < (layout->columns.empty() ? 2 : 8))
        return Confidence::No;
    if (!layout->columns.empty())
        return Confidence::Possible;
    return layout->dimensions >= 8 || layout->linesAbove == 0 ? Confidence::Likely : Confidence::Possible;
}

void readTextVectors(Input &input, const QString &encoding, VectorRows &rows)
{
    input.decodeText(encoding);
    // Wide vectors make lines that are longer than the usual sample.
    FileSample sample{.head = std::string(input.peek(MaxVectorDimensions * 64))};
    if (input.peek(sample.head.size() + 1).size() == sample.head.size())
        sample.head += sample.head.find('\n') == std::string::npos ? '\r' : '\n';
    const std::optional<TextLayout> layout = TextLayout::of(sample);
    if (!layout) {
        throw Failure::inFile(
            input.name(),
            Tr::tr(
                "These are not vectors. Each line should hold a word and then numbers, equally many on every line."));
    }
    rows.begin(input, formatName(*layout), layout->count, layout->dimensions);
    if (layout->isBinary)
        readBinaryRows(input, *layout, rows);
    else
        readLines(input, *layout, rows);
}

} // namespace semascope
