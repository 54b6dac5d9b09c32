#include "vectorspace.h"

#include "unicode.h"

#include <algorithm>

namespace semascope {

VectorSpace::VectorSpace(StringList labels, DenseMatrix vectors)
    : m_labels(std::move(labels)), m_vectors(std::move(vectors)), m_nextNamesake(size())
{
    Q_ASSERT(size() == m_vectors.rows());
    for (VectorRow row = size(); row-- > 0;) {
        if (const VectorRow first = m_labels.find(label(row)).value_or(row); first != row)
            m_nextNamesake[row] = std::exchange(m_nextNamesake[first], row);
    }
}

std::optional<VectorRow> VectorSpace::find(std::string_view label) const
{
    if (const auto row = m_labels.find(label))
        return row;
    // Accents are letters of their own in what macOS saves.
    const auto inForm = [label](QString::NormalizationForm form) {
        return toQString(label).normalized(form).toStdString();
    };
    for (std::string spelling : {std::string(label), inForm(QString::NormalizationForm_C),
                                 inForm(QString::NormalizationForm_D), foldedKey(label)}) {
        for (const auto &[from, to] : {std::pair(' ', ' '), std::pair(' ', '_'), std::pair('_', ' ')}) {
            std::ranges::replace(spelling, from, to);
            if (const auto row = m_labels.find(spelling))
                return row;
        }
    }
    return std::nullopt;
}

std::vector<VectorRow> VectorSpace::rowsOf(std::string_view label) const
{
    const std::optional<VectorRow> first = find(label);
    if (!first)
        return {};
    std::vector<VectorRow> rows{*first};
    while (m_nextNamesake[rows.back()] != 0)
        rows.push_back(m_nextNamesake[rows.back()]);
    return rows;
}

QStringList VectorSpace::labelsStartingWith(const QString &prefix, int count) const
{
    const std::string wanted = foldedKey(prefix.toStdString());
    QStringList found;
    for (VectorRow row = 0; row < size() && found.size() < count; ++row) {
        if (foldedKey(label(row)).starts_with(wanted) && m_labels.find(label(row)) == row)
            found << toQString(label(row));
    }
    return found;
}

} // namespace semascope
