#pragma once

#include "input.h"
#include "lexicon.h"

namespace semascope {

/// The labels of a matrix's rows: one to a line, a table under a header, or a tokeniser's vocab.json.
struct LabelFile
{
    QString name;
    std::vector<std::string> lines;

    static LabelFile read(Input &input, const QString &encoding = {});
    /// Whether the name is one that people give such a file.
    static bool isUsualName(const QString &path);
    /// The labels that lie beside a file of vectors, if any.
    static QString besideVectors(const QString &vectorsPath);

    /// Throws a Failure unless there is a label for each row. \a isPartial allows more labels than rows.
    StringList labels(std::size_t rows, bool isPartial) const;
};

/// A list of words, one to a line, without blank lines.
std::vector<std::string> readWordList(Input &input);

} // namespace semascope
