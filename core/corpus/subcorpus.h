#pragma once

#include "scope.h"

// A sub-corpus is either a rule about metadata (see saveSubcorpus()) or a list of documents. Scope::named()
// opens both.

namespace semascope {

/// The conditions that choose the documents of a corpus or sub-corpus. A list has none.
QList<MetadataCondition> conditionsOf(const Resource &scope);

/// Saves exactly these documents under a name, replacing any sub-corpus of that name. They are remembered by
/// their text, so the list survives edits to the metadata, and removing a corpus and adding it again.
Resource saveDocumentList(Workspace &workspace, const QString &name, const Scope &documents,
                          const QString &origin);

/// The documents that a sub-corpus of either sort holds now.
Scope openSubcorpus(Workspace &workspace, const Resource &subcorpus);

qint64 countDocuments(const Scope &scope);

/// Brings the sub-corpora's Resource::items up to date, for when the metadata has changed.
void recountSubcorpora(Workspace &workspace);

} // namespace semascope
