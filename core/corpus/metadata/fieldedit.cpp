#include "fieldedit.h"

#include "translate.h"

#include <map>

namespace semascope {

FieldEdits sameValueFor(const std::vector<DocumentTable::Row> &rows, const QString &field,
                        const QString &value)
{
    const QString simplified = value.simplified();
    FieldEdits edits;
    for (const DocumentTable::Row &row : rows) {
        if (row.document->field(field) != simplified)
            edits.emplace_back(row, field, simplified);
    }
    return edits;
}

QString problemWithField(const QString &field, const QString &value)
{
    if (field.isEmpty())
        return Tr::tr("A field needs a name.");
    if (isComputedColumn(field))
        return Tr::tr("Semascope fills in “%1” itself. Choose another name.").arg(field);
    if (field == "title" && value.isEmpty())
        return Tr::tr("A document needs a title.");
    return {};
}

FieldEdits applyEdits(Workspace &workspace, FieldEdits edits)
{
    struct Changes
    {
        std::shared_ptr<const std::vector<DocumentInfo>> stored;
        std::map<std::uint32_t, DocumentInfo> documents;
    };
    // All or nothing, although that may keep a label waiting: half an edit could not be undone.
    Transaction transaction(workspace.database());
    std::map<ResourceId, Changes> corpora;

    for (FieldEdit &edit : edits) {
        if (const QString problem = problemWithField(edit.field, edit.value); !problem.isEmpty())
            throw Failure(problem);
        Changes &changes = corpora[edit.corpus];
        // The corpus may have been removed since an edit that is now undone.
        if (!changes.stored)
            changes.stored = cachedDocuments(workspace, workspace.resource(edit.corpus).id);
        DocumentInfo &document =
            changes.documents.try_emplace(edit.document, changes.stored->at(edit.document)).first->second;
        QString &value = edit.field == "title" ? document.title : document.metadata[edit.field];
        value.swap(edit.value);
        if (value.isEmpty())
            document.metadata.remove(edit.field);
    }

    for (auto &[corpus, changes] : corpora) {
        std::vector<DocumentInfo> documents;
        documents.reserve(changes.documents.size());
        for (auto &[number, document] : changes.documents)
            documents.push_back(std::move(document));
        writeDocuments(workspace, corpus, documents);
    }
    transaction.commit();
    recountSubcorpora(workspace);
    std::ranges::reverse(edits);
    return edits;
}

} // namespace semascope
