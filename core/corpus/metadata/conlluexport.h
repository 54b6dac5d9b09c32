#pragma once

#include "documenttable.h"

class QFileDevice;

namespace semascope {

/// For a sentence that came without an id: its document's hash and its place there in code points. It is the
/// same in every workspace that holds the text.
QString stableSentenceId(const QString &documentHash, const SentenceOrigin &origin);

struct ConlluExport
{
    qint64 documents = 0;
    qint64 sentences = 0;
    /// Those that the second pass has not reached.
    qint64 withoutTree = 0;

    QString summary() const;
};

/// Writes the documents in the order in which they were added, each with its title and metadata.
ConlluExport writeConllu(Workspace &workspace, const DocumentTable &documents, QFileDevice &file,
                         Progress &progress);

/// The file appears only when it is complete.
ConlluExport saveConllu(Workspace &workspace, const DocumentTable &documents, const QString &path,
                        Progress &progress);

} // namespace semascope
