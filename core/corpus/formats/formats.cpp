#include "formats.h"

#include "prose.h"
#include "tablereader.h"
#include "translate.h"

namespace semascope {

void checkDocumentSize(const Input &input, std::size_t bytes)
{
    if (bytes > MaxRecordBytes)
        throw Failure::inFile(
            input.name(),
            Tr::tr(
                "One document may hold 256 MiB at most. Split the file or, if it is plain text, make each line or paragraph a document."));
}

QString takeTitle(Metadata &fields, const ReadContext &context)
{
    fields.removeIf([](Metadata::iterator field) { return field->isEmpty(); });
    const QStringList keys = fields.keys();
    TableReader::Row names;
    std::ranges::transform(keys, std::back_inserter(names), &QString::toStdString);
    const QString chosen = context.options.value(option::TitleField);
    const std::optional<std::size_t> title =
        findColumn(names, chosen.isEmpty() ? titleFieldNames() : std::vector{chosen.toStdString()});
    return title ? fields.take(keys[qsizetype(*title)]) : QString();
}

QString numberedTitle(const Input &input, qint64 number)
{
    return input.stem() + ' ' + QString::number(number);
}

} // namespace semascope
