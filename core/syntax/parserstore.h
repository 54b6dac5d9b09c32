#pragma once

#include "annotator.h"
#include "workspace.h"

namespace semascope {

/// The Resource::kind of a trained parser. Its items are the sentences it was trained on.
inline const QString ParserKind = QStringLiteral("parser");

/// The parser of this name, loaded once for all threads; the English one if \a name is empty.
std::shared_ptr<const Annotator> loadAnnotator(Workspace &workspace, const QString &name);

struct ParserRequest
{
    QString name;
    QString licence;
    /// CoNLL-U files.
    QStringList treebanks;
    /// Optional corpora in the same language, from which to learn about words that the treebanks lack.
    QStringList texts;
    int epochs = 30;
    unsigned seed = 1;
};

struct TrainedParser
{
    QByteArray model;
    qint64 sentences = 0;
    /// Sentences without a complete tree.
    qint64 skipped = 0;
};

TrainedParser trainParser(const ParserRequest &request, Progress &progress);

/// Trains a parser and stores it. A name that is taken is refused before training starts.
TrainedParser addParser(Workspace &workspace, const ParserRequest &request, Progress &progress);

} // namespace semascope
