#pragma once

#include "importer.h"
#include "input.h"
#include "sentence.h"

namespace semascope {

using Metadata = QMap<QString, QString>;

/// What a reader makes of a file. It has either raw text or the user's own sentences, not both.
struct Document
{
    QString title;
    Metadata metadata;
    /// Valid UTF-8 with one paragraph to a line.
    std::string text;
    /// The user's own tokens, and whatever tags, trees and ids came with them. A sentence's text may end in
    /// white space, such as the line end after a paragraph; where it does not, a space is put after it.
    std::vector<Sentence> sentences;
};

/// What a reader is given besides its file.
struct ReadContext
{
    /// By ImportOption::key.
    QMap<QString, QString> options;
    /// Takes each document as soon as it is complete. It may throw, to cancel.
    std::function<void(Document &&)> addDocument;
    SkippedRows skipped;
};

/// One way in which a corpus can be saved.
struct CorpusFormat
{
    /// As in `--format`.
    QString name;
    QString title;
    Confidence (*recognise)(const FileSample &);
    /// The user's encoding, if any, has been applied.
    void (*read)(Input &, ReadContext &);
};

} // namespace semascope
