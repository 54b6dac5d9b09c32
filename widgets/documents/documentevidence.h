#pragma once

#include "documenttable.h"
#include "evidence.h"

namespace semascope::documents {

/// Its first sentence, which takes the labels of the whole document, and then the next ones, with their own.
QList<Evidence> openingOfDocument(Workspace &workspace, ResourceId corpusId, std::uint32_t document);

/// An item for each document, in the order of the texts.
EvidenceList evidenceOfDocuments(const DocumentTable &table);

} // namespace semascope::documents
