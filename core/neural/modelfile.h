#pragma once

#include "lexicon.h"
#include "tensor.h"

#include <QByteArray>

namespace semascope::neural {

/// Writes a model as a signature and a compressed run of values, which a ModelReader takes in the same order.
class ModelWriter
{
public:
    void writeCount(std::size_t count);
    void writeBytes(std::string_view bytes);
    void writeStrings(const StringList &strings) { writeBytes(strings.bytes()); }
    /// Matrices are rounded as quantise() does, row by row; single rows are kept exactly.
    void writeParameters(const Parameters &parameters);

    /// \a signature names the kind of model and the version of its layout.
    QByteArray finish(std::string_view signature) const;

private:
    template <typename T>
    void append(std::span<const T> values);

    std::string m_bytes;
};

/// Throws a Failure for anything that a ModelWriter cannot have written.
class ModelReader
{
public:
    /// The most that a model may hold once unpacked.
    static constexpr std::size_t MaxBytes = std::size_t(256) << 20;

    ModelReader(QByteArrayView bytes, std::string_view signature);

    std::size_t readCount(std::size_t least, std::size_t most);
    /// Valid as long as the reader is.
    std::string_view readBytes();
    StringList readStrings() { return StringList::fromBytes(std::string(readBytes())); }
    /// The parameters must already have their shapes.
    void readParameters(const Parameters &parameters);

    /// No stored weight is smaller than a byte, so this bounds what is worth allocating.
    std::size_t remaining() const { return m_bytes.size() - m_position; }

private:
    std::string_view take(std::size_t size);
    void readFloats(std::span<float> values);

    std::string m_bytes;
    std::size_t m_position = 0;
};

} // namespace semascope::neural
