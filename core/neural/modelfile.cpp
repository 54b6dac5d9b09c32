#include "modelfile.h"

#include "failure.h"
#include "packing.h"
#include "quantised.h"
#include "translate.h"

#include <cmath>
#include <cstring>

namespace semascope::neural {

template <typename T>
void ModelWriter::append(std::span<const T> values)
{
    m_bytes.append(reinterpret_cast<const char *>(values.data()), values.size_bytes());
}

void ModelWriter::writeCount(std::size_t count)
{
    const auto stored = std::uint32_t(count);
    append<std::uint32_t>({&stored, 1});
}

void ModelWriter::writeBytes(std::string_view bytes)
{
    writeCount(bytes.size());
    m_bytes.append(bytes);
}

void ModelWriter::writeParameters(const Parameters &parameters)
{
    for (const Parameter *parameter : parameters) {
        const Tensor &value = parameter->value;
        writeCount(value.values().size());
        if (value.rows() == 1) {
            append(value.values());
            continue;
        }
        std::vector<float> steps(value.rows());
        BasicTensor<std::int8_t> multiples(value.rows(), value.columns());
        for (std::size_t row = 0; row < value.rows(); ++row)
            steps[row] = quantise(value.row(row), multiples.row(row));
        append<float>(steps);
        append<std::int8_t>(multiples.values());
    }
}

QByteArray ModelWriter::finish(std::string_view signature) const
{
    return QByteArray::fromStdString(std::string(signature) + compress(m_bytes));
}

ModelReader::ModelReader(QByteArrayView bytes, std::string_view signature)
{
    const std::string_view file(bytes.data(), std::size_t(bytes.size()));
    if (!file.starts_with(signature))
        throw Failure(
            Tr::tr("This is not a model of the expected kind, or another version of Semascope made it."));
    m_bytes = decompress(file.substr(signature.size()), MaxBytes);
}

std::size_t ModelReader::readCount(std::size_t least, std::size_t most)
{
    std::uint32_t count = 0;
    std::memcpy(&count, take(sizeof count).data(), sizeof count);
    requireIntact(count >= least && count <= most);
    return count;
}

std::string_view ModelReader::readBytes()
{
    return take(readCount(0, MaxBytes));
}

void ModelReader::readParameters(const Parameters &parameters)
{
    for (Parameter *parameter : parameters) {
        Tensor &value = parameter->value;
        readCount(value.values().size(), value.values().size());
        if (value.rows() == 1) {
            readFloats(value.values());
            continue;
        }
        std::vector<float> steps(value.rows());
        readFloats(steps);
        for (std::size_t row = 0; row < value.rows(); ++row) {
            std::ranges::transform(take(value.columns()), value.row(row).begin(),
                                   [&](char multiple) { return float(std::int8_t(multiple)) * steps[row]; });
        }
    }
}

std::string_view ModelReader::take(std::size_t size)
{
    requireIntact(size <= remaining());
    m_position += size;
    return std::string_view(m_bytes).substr(m_position - size, size);
}

void ModelReader::readFloats(std::span<float> values)
{
    // Far beyond any trained weight, and far from overflowing in a sum of products.
    constexpr float Largest = 1000;
    std::ranges::copy(take(values.size_bytes()), reinterpret_cast<char *>(values.data()));
    requireIntact(std::ranges::all_of(values, [](float value) { return std::abs(value) < Largest; }));
}

} // namespace semascope::neural
