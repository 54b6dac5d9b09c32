#pragma once

#include "importer.h"

namespace semascope {

/// How vectors are laid out in a text file, as told from its first lines.
struct TextLayout
{
    char separator = ' ';
    /// Lines that are not blank and stand above the first vector: a title, column names, word2vec's sizes.
    std::size_t linesAbove = 0;
    bool hasSizes = false;
    /// False if the first line looks like sizes, but no line after it like a vector.
    bool hasVectors = true;
    /// As word2vec's first line gives it.
    quint64 count = 0;
    quint64 dimensions = 0;
    bool hasLabels = true;
    /// word2vec's binary form, which has the same first line.
    bool isBinary = false;

    /// For a table whose label is not its first column, or that has more text than the label: the columns to
    /// take, the label's first. Otherwise empty.
    std::vector<std::size_t> columns;

    static std::optional<TextLayout> of(const FileSample &sample);

    /// A line's fields, the label included, without quotation marks or empty fields at the end.
    std::vector<std::string> fields(std::string_view line) const;
    /// Reads a decimal comma too, and "nan", so that such a row is reported for what it is.
    static std::optional<float> number(std::string_view field);
};

} // namespace semascope
