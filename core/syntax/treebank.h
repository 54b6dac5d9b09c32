#pragma once

#include "progress.h"
#include "sentence.h"

#include <QStringList>

namespace semascope::syntax {

/// Sentences with gold trees.
struct Treebank
{
    std::vector<Sentence> sentences;
    /// The indexes of the sentences that begin a paragraph or a document.
    std::vector<std::size_t> paragraphStarts;
    /// Sentences that lack a head or a relation, or are longer than Sentence::MaxWords.
    qint64 skipped = 0;

    /// From CoNLL-U files. Throws a Failure if one has no usable sentence.
    static Treebank read(const QStringList &paths, Progress &progress);
};

/// The sentence with its text and tokens alone, in several parts if it is longer than Sentence::MaxWords.
std::vector<Sentence> bareParts(const Sentence &sentence);

} // namespace semascope::syntax
