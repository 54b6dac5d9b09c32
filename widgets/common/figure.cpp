#include "figure.h"

#include "failure.h"
#include "input.h"
#include "table.h"
#include "translate.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <QWidget>

namespace semascope {
namespace {

void paintOn(const Figure &figure, QPaintDevice &device)
{
    QPainter painter(&device);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    // As on a widget. Elsewhere a caption takes the direction of its first word.
    painter.setLayoutDirection(Qt::LeftToRight);
    figure.paint(painter);
}

} // namespace

QImage Figure::image() const
{
    constexpr int Sharpness = 2;
    QImage image(size * Sharpness, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(Sharpness);
    image.fill(QPalette().color(QPalette::Base));
    paintOn(*this, image);
    return image;
}

QByteArray pngOf(const QImage &image)
{
    QBuffer bytes;
    image.save(&bytes, "PNG");
    return bytes.data();
}

Figure Figure::of(QWidget *widget)
{
    return {widget->size(), [widget](QPainter &painter) { widget->render(&painter); }};
}

std::function<void()> Figure::saving(const QString &path) const
{
    const QString format = fileSuffix(path);
    if (format == "png")
        return [path, picture = image()] { saveFile(path, pngOf(picture)); };

    // Fonts are sized in points, so a vector device needs the resolution of the screen.
    const int dotsPerInch = QImage(1, 1, QImage::Format_RGB32).logicalDpiX();

    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (format == "svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setResolution(dotsPerInch);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        svg.setTitle(QCoreApplication::applicationName());
        paintOn(*this, svg);
    } else if (format == "pdf") {
        QPdfWriter pdf(&bytes);
        pdf.setResolution(dotsPerInch);
        pdf.setPageSize(QPageSize(QSizeF(size) / dotsPerInch, QPageSize::Inch, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(*this, pdf);
    } else {
        throw Failure::inFile(
            path, Tr::tr("A figure is saved as .png, .svg or .pdf, a table as .csv, and a report as .html."));
    }
    return [path, contents = bytes.data()] { saveFile(path, contents); };
}

} // namespace semascope
