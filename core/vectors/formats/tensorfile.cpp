#include "tensorfile.h"

#include "translate.h"
#include "vectorrows.h"

#include <QFloat16>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QtEndian>

#include <bit>

namespace semascope {
namespace {

constexpr std::size_t MaxHeaderBytes = std::size_t(100) << 20;
constexpr std::size_t ChunkItems = std::size_t(1) << 16;

/// Valid until the input is next used.
std::string_view takeBytes(Input &input, std::size_t size)
{
    const std::string_view bytes = input.peek(size);
    if (bytes.size() < size)
        throw Failure::inFile(input.name(), cutShortMessage());
    input.skip(size);
    return bytes;
}

Failure damagedHeader(const Input &input)
{
    return Failure::inFile(input.name(), Tr::tr("The file’s header is damaged."));
}

QByteArray takeHeader(Input &input, std::size_t lengthBytes)
{
    std::array<char, sizeof(quint64)> field{};
    takeBytes(input, lengthBytes).copy(field.data(), lengthBytes);
    const auto length = qFromLittleEndian<quint64>(field.data());
    if (length > MaxHeaderBytes)
        throw damagedHeader(input);
    return {takeBytes(input, length).data(), qsizetype(length)};
}

template <typename Stored, typename Convert>
void decodeAs(std::string_view bytes, bool isBigEndian, std::span<float> values, Convert convert)
{
    for (std::size_t index = 0; index < values.size(); ++index) {
        const char *item = bytes.data() + index * sizeof(Stored);
        values[index] = convert(isBigEndian ? qFromBigEndian<Stored>(item) : qFromLittleEndian<Stored>(item));
    }
}

template <typename Unsigned>
void decodeIntegers(std::string_view bytes, const TensorInfo &tensor, std::span<float> values)
{
    decodeAs<Unsigned>(bytes, tensor.isBigEndian, values, [&](Unsigned bits) {
        return tensor.type == 'u' ? float(bits) : float(std::make_signed_t<Unsigned>(bits));
    });
}

void decodeFloats(std::string_view bytes, const TensorInfo &tensor, std::span<float> values)
{
    const bool big = tensor.isBigEndian;
    if (tensor.type == 'B')
        decodeAs<quint16>(bytes, big, values, [](quint32 bits) { return std::bit_cast<float>(bits << 16); });
    else if (tensor.itemSize == 2)
        decodeAs<quint16>(bytes, big, values,
                          [](quint16 bits) { return float(std::bit_cast<qfloat16>(bits)); });
    else if (tensor.itemSize == 4)
        decodeAs<quint32>(bytes, big, values, [](quint32 bits) { return std::bit_cast<float>(bits); });
    else
        decodeAs<quint64>(bytes, big, values,
                          [](quint64 bits) { return float(std::bit_cast<double>(bits)); });
}

} // namespace

bool TensorInfo::isNumeric() const
{
    const std::size_t smallest = type == 'i' || type == 'u' ? 1 : 2;
    return std::string_view("fiuB").find(type) != std::string_view::npos && std::has_single_bit(itemSize) &&
           itemSize >= smallest && itemSize <= (type == 'B' ? 2 : 8);
}

bool isNpy(std::string_view head)
{
    return head.starts_with(NpyMagic);
}

bool isSafetensors(std::string_view head)
{
    return head.size() > 9 && head[8] == '{' && qFromLittleEndian<quint64>(head.data()) <= MaxHeaderBytes;
}

TensorInfo readNpyHeader(Input &input)
{
    const char version = takeBytes(input, NpyMagic.size() + 2)[NpyMagic.size()];
    const QString header = QString::fromUtf8(takeHeader(input, version == 1 ? 2 : 4));
    static const QRegularExpression typePattern(R"('descr':\s*'([<>|=])(\w)(\d{0,6})')");
    static const QRegularExpression shapePattern(R"('shape':\s*\(([\d\s,L]*)\))");
    static const QRegularExpression orderPattern(R"('fortran_order':\s*True)");
    const QRegularExpressionMatch type = typePattern.match(header);
    const QRegularExpressionMatch shape = shapePattern.match(header);
    if (!shape.hasMatch())
        throw damagedHeader(input);

    TensorInfo tensor{.name = input.stem(),
                      .type = type.hasMatch() ? type.captured(2).front().toLatin1() : 'O',
                      .itemSize = type.captured(3).toUInt(),
                      .isBigEndian = type.captured(1) == ">",
                      .isColumnMajor = header.contains(orderPattern)};
    if (tensor.type == 'U')
        tensor.itemSize *= sizeof(char32_t);
    for (const QString &extent : shape.captured(1).remove('L').remove(' ').split(',', Qt::SkipEmptyParts))
        tensor.shape << extent.toULongLong();
    return tensor;
}

QList<TensorInfo> readSafetensorsHeader(Input &input)
{
    const QJsonObject header = QJsonDocument::fromJson(takeHeader(input, sizeof(quint64))).object();
    QList<TensorInfo> tensors;
    for (auto entry = header.begin(); entry != header.end(); ++entry) {
        const QJsonObject fields = entry->toObject();
        const QString type = fields["dtype"].toString();
        if (entry.key() == "__metadata__" || type.isEmpty())
            continue;
        TensorInfo tensor{.name = entry.key(),
                          .type = type == "BF16" ? 'B' : type.front().toLower().toLatin1(),
                          .itemSize = type == "BF16" ? 2 : type.mid(1).toUInt() / 8,
                          .offset = quint64(fields["data_offsets"][0].toInteger())};
        for (const QJsonValueConstRef extent : fields["shape"].toArray())
            tensor.shape << quint64(extent.toInteger());
        tensors << tensor;
    }
    if (tensors.isEmpty())
        throw damagedHeader(input);
    std::ranges::stable_sort(tensors, {}, &TensorInfo::offset);
    return tensors;
}

void readNumbers(Input &input, const TensorInfo &tensor, std::span<float> values)
{
    Q_ASSERT(tensor.isNumeric());
    const std::string_view bytes = takeBytes(input, values.size() * tensor.itemSize);
    if (tensor.type == 'f' || tensor.type == 'B')
        decodeFloats(bytes, tensor, values);
    else if (tensor.itemSize == 1)
        decodeIntegers<quint8>(bytes, tensor, values);
    else if (tensor.itemSize == 2)
        decodeIntegers<quint16>(bytes, tensor, values);
    else if (tensor.itemSize == 4)
        decodeIntegers<quint32>(bytes, tensor, values);
    else
        decodeIntegers<quint64>(bytes, tensor, values);
}

std::vector<float> readAllNumbers(Input &input, const TensorInfo &tensor)
{
    qint64 count = 1;
    for (const quint64 extent : tensor.shape) {
        if (qMulOverflow(count, qint64(extent), &count) || count < 0)
            throw damagedHeader(input);
    }
    std::vector<float> values;
    while (values.size() < quint64(count)) {
        const std::size_t filled = values.size();
        values.resize(std::min<quint64>(count, filled + ChunkItems));
        readNumbers(input, tensor, std::span(values).subspan(filled));
    }
    return values;
}

StringList readStrings(Input &input, const TensorInfo &tensor)
{
    if (tensor.itemSize == 0 || tensor.shape.value(0) > MaxVectorsInSpace)
        throw damagedHeader(input);
    StringList strings;
    for (quint64 index = 0; index < tensor.shape.value(0); ++index) {
        const std::string_view bytes = takeBytes(input, tensor.itemSize);
        const QByteArrayView item(bytes.data(), qsizetype(bytes.size()));
        const auto wide = tensor.isBigEndian ? QStringDecoder::Utf32BE : QStringDecoder::Utf32LE;
        strings.append(
            QString(QStringDecoder(tensor.type == 'S' ? QStringDecoder::Utf8 : wide)(item)).toStdString());
    }
    return strings;
}

void skipBytes(Input &input, quint64 count)
{
    while (count > 0)
        count -= takeBytes(input, std::min<quint64>(count, ChunkItems)).size();
}

} // namespace semascope
