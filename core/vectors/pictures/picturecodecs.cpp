#include "picturecodecs.h"

#include "failure.h"
#include "translate.h"

#include <QScopeGuard>
#include <QtEndian>

#include <csetjmp>
#include <cstdio>

#include <jpeglib.h>
#include <png.h>

#include <jerror.h>

namespace semascope {
namespace {

constexpr std::string_view PngMagic = "\x89PNG";
constexpr std::string_view JpegMagic = "\xFF\xD8\xFF";
constexpr int ThumbnailSide = 96;
constexpr int JpegQuality = 80;
constexpr std::size_t FourChannels = 4;

Failure damagedPicture(const QString &name)
{
    return Failure::inFile(name, Tr::tr("The picture is cut short or damaged."));
}

QSize checkedPictureSize(quint32 width, quint32 height, const QString &name)
{
    if (quint64(width) * height > MaxPicturePixels)
        throw Failure::inFile(name, Tr::tr("A picture may have 100 megapixels at most."));
    return {int(width), int(height)};
}

/// Makes three channels of four in place, by \a mix of each with the fourth.
template <typename Mix>
void dropFourthChannel(Picture &picture, Mix mix)
{
    std::vector<std::uint8_t> &bytes = picture.pixels;
    const std::size_t pixels = bytes.size() / FourChannels;
    for (std::size_t pixel = 0; pixel < pixels; ++pixel) {
        const int fourth = bytes[pixel * FourChannels + Picture::Channels];
        for (std::size_t channel = 0; channel < Picture::Channels; ++channel)
            bytes[pixel * Picture::Channels + channel] =
                std::uint8_t(mix(bytes[pixel * FourChannels + channel], fourth));
    }
    bytes.resize(pixels * Picture::Channels);
}

Picture decodePng(std::string_view bytes, const QString &name)
{
    png_image image{.version = PNG_IMAGE_VERSION};
    const auto release = qScopeGuard([&] { png_image_free(&image); });
    if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0)
        throw damagedPicture(name);
    image.format = PNG_FORMAT_RGBA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    Picture picture{checkedPictureSize(image.width, image.height, name)};
    picture.pixels.resize(std::size_t(image.width) * image.height * FourChannels);
    if (png_image_finish_read(&image, nullptr, picture.pixels.data(), 0, nullptr) == 0)
        throw damagedPicture(name);
    dropFourthChannel(
        picture, [](int colour, int alpha) { return (colour * alpha + 255 * (255 - alpha) + 127) / 255; });
    return picture;
}

/// libjpeg reports an error by a call that must not return, and exceptions must not pass through C.
struct JpegErrors : jpeg_error_mgr
{
    JpegErrors() : jpeg_error_mgr()
    {
        jpeg_std_error(this);
        error_exit = [](j_common_ptr codec) {
            std::longjmp(static_cast<JpegErrors *>(codec->err)->escape, 1);
        };
        emit_message = [](j_common_ptr codec, int) {
            if (codec->err->msg_code == JWRN_JPEG_EOF)
                codec->err->error_exit(codec);
        };
    }

    /// Whether \a calls, which may own nothing that has a destructor, got to their end.
    template <typename Calls>
    bool succeeds(const Calls &calls)
    {
        if (setjmp(escape) != 0)
            return false;
        calls();
        return true;
    }

    std::jmp_buf escape{};
};

/// Cameras store the picture as the sensor saw it, and say in the Exif segment which way is up.
int exifOrientation(std::string_view segment)
{
    constexpr std::string_view ExifMagic("Exif\0\0", 6);
    constexpr std::size_t EntryBytes = 12;
    constexpr quint32 OrientationTag = 0x112;
    if (!segment.starts_with(ExifMagic))
        return 1;
    const std::string_view tiff = segment.substr(ExifMagic.size());
    const auto number = [tiff](std::size_t at, std::size_t size) {
        quint32 value = 0;
        for (std::size_t byte = 0; byte < size && at + size <= tiff.size(); ++byte)
            value = value << 8 | std::uint8_t(tiff[at + (tiff.front() == 'M' ? byte : size - 1 - byte)]);
        return value;
    };
    const std::size_t directory = number(4, 4);
    for (std::size_t entry = 0; entry < number(directory, 2); ++entry) {
        if (const std::size_t at = directory + 2 + entry * EntryBytes; number(at, 2) == OrientationTag)
            return int(number(at + 8, 2));
    }
    return 1;
}

Picture decodeJpeg(std::string_view bytes, const QString &name)
{
    JpegErrors errors;
    jpeg_decompress_struct codec{.err = &errors};
    const auto release = qScopeGuard([&] { jpeg_destroy_decompress(&codec); });
    if (!errors.succeeds([&] {
            jpeg_create_decompress(&codec);
            jpeg_mem_src(&codec, reinterpret_cast<const unsigned char *>(bytes.data()),
                         static_cast<unsigned long>(bytes.size()));
            jpeg_save_markers(&codec, JPEG_APP0 + 1, 0xFFFF);
            jpeg_read_header(&codec, TRUE);
        }))
        throw damagedPicture(name);

    const jpeg_marker_struct *exif = codec.marker_list;
    const int orientation =
        exif ? exifOrientation({reinterpret_cast<const char *>(exif->data), exif->data_length}) : 1;
    const bool isPrint = codec.num_components == FourChannels;
    const std::size_t rowBytes = codec.image_width * (isPrint ? FourChannels : Picture::Channels);
    codec.out_color_space = isPrint ? JCS_CMYK : JCS_RGB;
    Picture picture{checkedPictureSize(codec.image_width, codec.image_height, name)};
    picture.pixels.resize(rowBytes * codec.image_height);
    if (!errors.succeeds([&] {
            jpeg_start_decompress(&codec);
            while (codec.output_scanline < codec.output_height) {
                JSAMPROW row = &picture.pixels[rowBytes * codec.output_scanline];
                jpeg_read_scanlines(&codec, &row, 1);
            }
        }))
        throw damagedPicture(name);
    // Inks are stored inverted, so they multiply.
    if (isPrint)
        dropFourthChannel(picture, [](int ink, int black) { return (ink * black + 127) / 255; });
    return orientation > 1 && orientation <= 8 ? picture.turned(orientation) : picture;
}

bool fitsThumbnail(const Picture &picture)
{
    return std::max(picture.size.width(), picture.size.height()) <= ThumbnailSide;
}

QByteArray encodeJpeg(const Picture &picture)
{
    JpegErrors errors;
    jpeg_compress_struct codec{.err = &errors};
    unsigned char *bytes = nullptr;
    unsigned long size = 0;
    const auto release = qScopeGuard([&] {
        jpeg_destroy_compress(&codec);
        std::free(bytes);
    });
    if (!errors.succeeds([&] {
            jpeg_create_compress(&codec);
            jpeg_mem_dest(&codec, &bytes, &size);
            codec.image_width = JDIMENSION(picture.size.width());
            codec.image_height = JDIMENSION(picture.size.height());
            codec.input_components = Picture::Channels;
            codec.in_color_space = JCS_RGB;
            jpeg_set_defaults(&codec);
            jpeg_set_quality(&codec, JpegQuality, TRUE);
            codec.optimize_coding = TRUE;
            jpeg_start_compress(&codec, TRUE);
            while (codec.next_scanline < codec.image_height) {
                auto *row = const_cast<JSAMPROW>(picture.at(0, int(codec.next_scanline)));
                jpeg_write_scanlines(&codec, &row, 1);
            }
            jpeg_finish_compress(&codec);
        }))
        throw std::bad_alloc();
    return {reinterpret_cast<const char *>(bytes), qsizetype(size)};
}

} // namespace

bool isPicture(std::string_view head)
{
    return head.starts_with(PngMagic) || head.starts_with(JpegMagic);
}

Picture decodePicture(std::string_view bytes, const QString &name)
{
    if (!isPicture(bytes))
        throw Failure::inFile(name, Tr::tr("Only PNG and JPEG pictures can be read."));
    return bytes.starts_with(PngMagic) ? decodePng(bytes, name) : decodeJpeg(bytes, name);
}

QByteArray makeThumbnail(const Picture &picture)
{
    if (fitsThumbnail(picture))
        return encodeJpeg(picture);
    const QSize size =
        picture.size.scaled(ThumbnailSide, ThumbnailSide, Qt::KeepAspectRatio).expandedTo({1, 1});
    return encodeJpeg(picture.resampled(size, {{}, size}));
}

QByteArray makeThumbnail(std::string_view bytes, const QString &name)
{
    constexpr std::size_t ThumbnailBytes = 8192;
    const Picture picture = decodePicture(bytes, name);
    const bool isReady =
        bytes.starts_with(JpegMagic) && bytes.size() <= ThumbnailBytes && fitsThumbnail(picture);
    return isReady ? QByteArray(bytes.data(), qsizetype(bytes.size())) : makeThumbnail(picture);
}

} // namespace semascope
