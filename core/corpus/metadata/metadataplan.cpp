#include "metadataplan.h"

#include "namepattern.h"
#include "translate.h"

namespace semascope {
namespace {

bool isUnorderedDate(const FieldEdit &edit)
{
    static const QRegularExpression yearFirst(R"(^\d{1,4}$|^\d{4}-\d\d)");
    return edit.field.compare("date", Qt::CaseInsensitive) == 0 && !edit.value.contains(yearFirst);
}

} // namespace

void MetadataPlan::add(const DocumentTable::Row &row, const QString &key,
                       const std::optional<QStringList> &values)
{
    if (!values) {
        unmatchedDocuments << key;
        return;
    }
    if (++matchedDocuments <= PreviewRows)
        preview << QVariantList{key} + QVariantList(values->begin(), values->end());
    for (qsizetype index = 0; index < fields.size(); ++index) {
        const QString &value = values->at(index);
        const QString old = row.document->field(fields[index]);
        if (value.isEmpty() || value == old)
            continue;
        replacedValues += old.isEmpty() ? 0 : 1;
        edits.emplace_back(row, fields[index], value);
    }
}

QString MetadataPlan::summary() const
{
    const auto all = int(matchedDocuments + unmatchedDocuments.size());
    QStringList sentences{Tr::tr("Matched %L1 of %Ln document(s).", nullptr, all).arg(matchedDocuments)};
    if (!keyColumn.isEmpty())
        sentences << Tr::tr("The column “%1” is compared with the field “%2”.").arg(keyColumn, keyField);
    if (!unusedRows.isEmpty())
        sentences << Tr::tr("Left %Ln row(s) of the table unused.", nullptr, int(unusedRows.size()));
    if (replacedValues > 0)
        sentences << Tr::tr("This replaces %Ln existing value(s).", nullptr, int(replacedValues));
    if (const auto odd = std::ranges::find_if(edits, isUnorderedDate); odd != edits.end())
        sentences << Tr::tr("Dates such as “%1” sort and compare as plain text. Write them like 2024-01-31.")
                         .arg(odd->value);
    if (matchedDocuments > 0 && edits.isEmpty())
        sentences << Tr::tr("They have these values already.");
    return sentences.join(' ');
}

QString fileOf(const DocumentTable::Row &row)
{
    return row.document->metadata.value("file", row.corpus->origin);
}

MetadataPlan planFromPattern(const DocumentTable &documents, const QString &pattern, PatternSource source)
{
    const NamePattern names(pattern);
    MetadataPlan plan;
    for (const QString &field : names.fields()) {
        plan.fields << documents.spellingOf(field);
        if (isComputedColumn(field))
            throw Failure(problemWithField(field, {}));
    }

    for (const DocumentTable::Row &row : documents.rows()) {
        const QString name = source == PatternSource::Title ? row.document->title : fileOf(row);
        const QMap<QString, QString> found =
            source == PatternSource::Title ? names.match(name) : names.matchPath(name);
        QStringList values;
        for (const QString &field : names.fields())
            values << found.value(field);
        plan.add(row, name, found.isEmpty() ? std::nullopt : std::optional(values));
    }
    return plan;
}

} // namespace semascope
