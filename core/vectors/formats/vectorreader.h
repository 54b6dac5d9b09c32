#pragma once

#include "importer.h"
#include "vectorspace.h"

namespace semascope {

struct VectorOptions
{
    /// For formats that hold no labels. If empty, a file such as labels.txt or metadata.tsv is looked for
    /// beside the vectors; with none, the rows are numbered.
    QString labelsFile;
    /// Which file, array or tensor to take where there are several.
    QString part;
    QString encoding;
    /// Reading stops after this many vectors; 0 for all.
    std::size_t limit = 0;
    /// For a bare matrix, so that a list that happens to lie beside it is not taken for its labels.
    bool ignoresLabels = false;
};

struct VectorFile
{
    VectorSpace space;
    /// The name of the format, for the user.
    QString format;
    /// False if the rows had to be numbered.
    bool hasLabels = true;
    SkippedRows skipped;
};

/// Reads word2vec (text or binary), GloVe, fastText .vec, CSV, projector TSV, npy, npz or safetensors from a
/// file, folder or archive, compressed or not.
VectorFile readVectors(const QString &path, const VectorOptions &options, Progress &progress);

Confidence recogniseVectors(const FileSample &sample);

} // namespace semascope
