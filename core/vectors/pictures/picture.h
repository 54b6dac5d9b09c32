#pragma once

#include <QByteArray>
#include <QRect>

#include <vector>

namespace semascope {

constexpr qint64 MaxPicturePixels = 100'000'000;

/// Red, green and blue bytes, row by row.
struct Picture
{
    static constexpr int Channels = 3;

    QSize size;
    std::vector<std::uint8_t> pixels;

    static Picture white(QSize size);

    std::uint8_t *at(int x, int y) { return &pixels[offsetOf(x, y)]; }
    const std::uint8_t *at(int x, int y) const { return &pixels[offsetOf(x, y)]; }

    /// The \a window of this picture once it is scaled to \a scaled, by the antialiased bicubic filter that
    /// networks are trained with. What lies outside the picture is white.
    Picture resampled(QSize scaled, QRect window) const;
    /// Upright, given its Exif orientation from 1 to 8.
    Picture turned(int orientation) const;

private:
    std::size_t offsetOf(int x, int y) const
    {
        return (std::size_t(y) * std::size_t(size.width()) + std::size_t(x)) * Channels;
    }
};

} // namespace semascope
