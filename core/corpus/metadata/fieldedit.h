#pragma once

#include "documenttable.h"

namespace semascope {

/// A new value for one document's title or metadata field. An empty value removes the field.
struct FieldEdit
{
    FieldEdit(const DocumentTable::Row &row, QString fieldName, QString newValue)
        : corpus(row.corpus->id), document(row.document->number), field(std::move(fieldName)),
          value(std::move(newValue))
    {
    }

    ResourceId corpus;
    std::uint32_t document;
    QString field;
    QString value;
};

using FieldEdits = QList<FieldEdit>;

/// The edits that give these documents one value, for those that do not have it yet.
FieldEdits sameValueFor(const std::vector<DocumentTable::Row> &rows, const QString &field,
                        const QString &value);

/// Why a field cannot be given this value; empty if it can.
QString problemWithField(const QString &field, const QString &value);

/// Stores the edits, or none if one is not allowed, and gives those that undo them.
FieldEdits applyEdits(Workspace &workspace, FieldEdits edits);

} // namespace semascope
