#pragma once

#include "densematrix.h"
#include "lexicon.h"

#include <QStringList>

namespace semascope {

constexpr std::size_t MaxVectorDimensions = 16'384;
constexpr std::size_t MaxVectorsInSpace = 10'000'000;

/// The number of a vector in its space, from 0. Selections, labels and pictures all follow it.
using VectorRow = std::uint32_t;

/// Labelled vectors. A label may repeat, as that of several photographs of one thing does.
class VectorSpace
{
public:
    VectorSpace() = default;
    /// There must be one label for each row.
    VectorSpace(StringList labels, DenseMatrix vectors);

    VectorRow size() const { return m_labels.size(); }
    std::size_t dimensions() const { return m_vectors.columns(); }
    const DenseMatrix &vectors() const { return m_vectors; }
    std::span<const float> vector(VectorRow row) const { return m_vectors.row(row); }
    const StringList &labels() const { return m_labels.strings(); }
    std::string_view label(VectorRow row) const { return m_labels[row]; }

    /// The first row with this label. Failing that, tries it composed and in lower case, and with "_" and
    /// spaces exchanged.
    std::optional<VectorRow> find(std::string_view label) const;
    /// All the rows with the label that find() settles on.
    std::vector<VectorRow> rowsOf(std::string_view label) const;
    /// In the order of the rows, whatever their case, and each once.
    QStringList labelsStartingWith(const QString &prefix, int count) const;

private:
    Lexicon m_labels;
    DenseMatrix m_vectors;
    /// The next row with the same label, or 0.
    std::vector<VectorRow> m_nextNamesake;
};

} // namespace semascope
