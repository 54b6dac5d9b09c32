#include "vectorrows.h"

#include "translate.h"
#include "unicode.h"

#include <cmath>

namespace semascope {
namespace {

Failure tooManyVectors(const QString &file)
{
    return Failure::inFile(
        file, Tr::tr("A space may hold 10 million vectors at most. Set a limit to take the first ones."));
}

/// Also false for numbers so large that a length could not be computed.
bool hasFiniteLength(std::span<const float> values)
{
    return std::isfinite(dotProduct(values, values));
}

} // namespace

void VectorRows::begin(const Input &input, const QString &formatName, quint64 count, quint64 dimensions)
{
    if (dimensions > MaxVectorDimensions)
        throw Failure::inFile(
            input.name(),
            Tr::tr("A vector may have 16,384 dimensions at most; these have %L1.").arg(dimensions));
    if (dimensions == 0)
        throw Failure::inFile(input.name(), Tr::tr("There are no vectors in it."));
    if (count > MaxVectorsInSpace && m_limit == 0)
        throw tooManyVectors(input.name());
    m_input = &input;
    m_claimed = count;
    format = formatName;
    vectors = DenseMatrix(0, dimensions);
}

QString VectorRows::add(std::string_view label, std::span<const float> values)
{
    if (!isValidUtf8(label))
        return Tr::tr("The word is not UTF-8 text; it may have been cut in the middle of a character.");
    if (label.empty())
        return Tr::tr("The vector has no word.");
    if (!hasFiniteLength(values))
        return Tr::tr("The vector holds a number that is infinite, undefined or too large.");
    labels.append(label);
    append(values);
    return {};
}

void VectorRows::addUnlabelled(std::span<const float> values)
{
    if (!hasFiniteLength(values)) {
        throw Failure::inFile(m_input->name(),
                              Tr::tr("Row %L1 holds a number that is infinite, undefined or too large.")
                                  .arg(vectors.rows() + 1));
    }
    append(values);
}

void VectorRows::append(std::span<const float> values)
{
    const std::size_t rows = vectors.rows();
    if (rows == MaxVectorsInSpace)
        throw tooManyVectors(m_input->name());
    if (rows % 256 == 0)
        m_progress.report(m_input->fraction());
    // The claimed count spares copies, but is believed only as far as the rows read bear it out.
    if (rows >= m_reserved && rows < m_claimed) {
        m_reserved = std::min<quint64>(m_claimed, 16 * (rows + 1));
        vectors.reserveRows(m_reserved);
    }
    vectors.appendRow(values);
}

void VectorRows::finish(quint64 rowsSeen) const
{
    if (m_claimed != 0 && rowsSeen < m_claimed && !isFull()) {
        throw Failure::inFile(
            m_input->name(),
            Tr::tr(
                "The file is cut short: it announces %L1 vectors and holds %L2. Copy or download it again, or set a limit to take the first ones.")
                .arg(m_claimed)
                .arg(rowsSeen));
    }
    if (vectors.isEmpty()) {
        throw skipped.nothingUsable(m_input->name(), Tr::tr("There are no vectors in it."));
    }
}

QString cutShortMessage()
{
    return Tr::tr("The file is cut short. Copy or download it again.");
}

} // namespace semascope
