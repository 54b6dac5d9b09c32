#pragma once

#include "embedding.h"
#include "glossary.h"
#include "importer.h"

namespace semascope::taxonomy {

/// What a reader of is-a data gives.
struct GraphFile
{
    IsaGraph graph;
    /// Whether the counts tell how often an edge was seen, as opposed to each edge being listed once.
    bool hasCounts = false;
    Glossary glossary;
    Embedding embedding;
    SkippedRows skipped;
};

struct IsaTableOptions
{
    /// Without a header that says so, the narrower term is taken to come first.
    bool isBroaderFirst = false;
    QString encoding;
    std::size_t maxRows = std::numeric_limits<std::size_t>::max();
};

/// Rows of two terms, perhaps with an id before them or a count after them.
Confidence recogniseIsaTable(const FileSample &sample);
GraphFile readIsaTable(const QString &path, const IsaTableOptions &options, Progress &progress);

/// WordNet's database: its folder, an archive of that, or data.noun in it.
bool isWordNet(const FileSample &sample);
/// \a partOfSpeech is "noun" or "verb". A synset is named by its first word, followed by its hypernym in
/// brackets unless it is that word's commonest sense.
GraphFile readWordNet(const QString &path, const QString &partOfSpeech, Progress &progress);

/// Points of the Poincaré ball, in any format of vectors. Each term is joined to the nearest term that is
/// nearer to the origin. A \a limit of 0 reads all.
GraphFile readPoincareVectors(const QString &path, const QString &encoding, std::size_t limit,
                              Progress &progress);

} // namespace semascope::taxonomy
