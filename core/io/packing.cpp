#include "packing.h"

#include "failure.h"
#include "largebuffer.h"
#include "translate.h"
#include "unpacking.h"

#include <QThreadStorage>

#include <zstd.h>

#include <array>
#include <bit>
#include <memory>
#include <numeric>

namespace semascope {
namespace {

struct ZstdContexts
{
    std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> packer{ZSTD_createCCtx(), ZSTD_freeCCtx};
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> unpacker{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

/// Not thread_local, whose destructors MinGW runs after it has freed the variable.
const ZstdContexts &contextsOfThisThread()
{
    static QThreadStorage<ZstdContexts> contexts;
    return contexts.localData();
}

template <std::size_t Planes>
void joinPlanes(std::string_view bytes, std::span<std::uint32_t> values)
{
    for (std::size_t index = 0; index < values.size(); ++index) {
        std::uint32_t value = 0;
        for (std::size_t plane = 0; plane < Planes; ++plane)
            value |= std::uint32_t(std::uint8_t(bytes[plane * values.size() + index])) << (8 * plane);
        values[index] = value;
    }
}

} // namespace

void throwDamaged()
{
    throw Failure(Tr::tr("Some data in the workspace is damaged. Remove that resource and add it again."));
}

std::string compress(std::string_view bytes)
{
    const auto &context = contextsOfThisThread().packer;
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, 1);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string packed(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size =
        ZSTD_compress2(context.get(), packed.data(), packed.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0)
        throw std::bad_alloc();
    packed.resize(size);
    return packed;
}

std::string decompress(std::string_view packed, std::size_t maxSize)
{
    const auto &context = contextsOfThisThread().unpacker;
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    // The header may lie. No block of zstd's, of four bytes at the least, unpacks to more than this.
    constexpr std::size_t GreatestRatio = ZSTD_BLOCKSIZE_MAX / 4;
    requireIntact(size <= maxSize && size / GreatestRatio <= packed.size());
    requirePlausibleSize(size, packed.size());
    std::string bytes;
    reserveLarge(bytes, size);
    bytes.resize(size);
    requireIntact(ZSTD_decompressDCtx(context.get(), bytes.data(), size, packed.data(), packed.size()) ==
                  size);
    return bytes;
}

// Layout: the number of planes in one byte, then the compressed planes, lowest first.
std::string packIntegers(std::span<const std::uint32_t> values)
{
    const std::uint32_t allBits = std::reduce(values.begin(), values.end(), 1U, std::bit_or());
    const std::size_t planes = (std::bit_width(allBits) + 7) / 8;
    std::string bytes(planes * values.size(), '\0');
    for (std::size_t plane = 0; plane < planes; ++plane) {
        char *target = bytes.data() + plane * values.size();
        for (const std::uint32_t value : values)
            *target++ = char(value >> (8 * plane));
    }
    return char(planes) + compress(bytes);
}

std::vector<std::uint32_t> unpackIntegers(std::string_view packed, std::size_t maxCount)
{
    requireIntact(!packed.empty() && packed.front() >= 1 && packed.front() <= 4);
    const auto planes = std::size_t(std::uint8_t(packed.front()));
    const std::string bytes = decompress(packed.substr(1), maxCount * planes);
    std::vector<std::uint32_t> values;
    reserveLarge(values, bytes.size() / planes);
    values.resize(bytes.size() / planes);
    std::array{joinPlanes<1>, joinPlanes<2>, joinPlanes<3>, joinPlanes<4>}[planes - 1](bytes, values);
    return values;
}

} // namespace semascope
