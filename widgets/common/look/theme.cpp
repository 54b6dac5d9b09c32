#include "theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>

#include <array>

namespace semascope::theme {
namespace {

class TintedIcon : public QIconEngine
{
public:
    explicit TintedIcon(QString path) : m_path(std::move(path)) {}

    QIconEngine *clone() const override { return new TintedIcon(m_path); }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        QSvgRenderer(m_path).render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(picture.rect(),
                         QApplication::palette().color(
                             mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                             mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText));
        return picture;
    }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString m_path;
};

/// Fusion outlines its fields in a shade of the window's colour, which vanishes on a dark page.
class OutlinedFusion : public QProxyStyle
{
public:
    OutlinedFusion() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox || element == PE_FrameLineEdit)
            outline(*option, *painter, 2);
        else if (element == PE_IndicatorRadioButton)
            outline(*option, *painter, option->rect.height() / 2.0);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override
    {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        if (control == CC_SpinBox)
            outline(*option, *painter, 2);
    }

private:
    static void outline(const QStyleOption &option, QPainter &painter, double radius)
    {
        if (!isDark(option.palette) || option.state.testFlag(State_HasFocus))
            return;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(
            blend(option.palette.color(QPalette::Base), option.palette.color(QPalette::Text), 0.35));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        painter.restore();
    }
};

QPalette paletteOf(const QColor &window, const QColor &base, const QColor &text, const QColor &accent)
{
    QPalette palette(window, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, blend(base, text, 0.035));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, blend(base, text, 0.66));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(window, text, 0.4));
    }
    palette.setColor(QPalette::Link, series(Blue, palette));
    return palette;
}

/// Windows paints the selection of a list without the focus in the window's colour, where it vanishes.
QPalette withSteadySelection(QPalette palette)
{
    for (const auto role : {QPalette::Highlight, QPalette::HighlightedText})
        palette.setColor(QPalette::Inactive, role, palette.color(QPalette::Active, role));
    return palette;
}

} // namespace

void apply(Appearance appearance)
{
    // Native styles do not all heed a palette, and those of Windows not even the system's: they select in
    // pale grey, under icons that are drawn for the selection's real colour.
    static const QString systemStyle = QApplication::style()->name();
    const bool isWindows = systemStyle.startsWith("windows");
    if (appearance != Appearance::System || systemStyle == "fusion" || isWindows)
        QApplication::setStyle(new OutlinedFusion);
    else if (QApplication::style()->name() != systemStyle)
        QApplication::setStyle(systemStyle);

    if (appearance == Appearance::Light)
        QApplication::setPalette(paletteOf(0xF3F4F6, 0xFFFFFF, 0x1C2128, 0x1F6FB2));
    else if (appearance == Appearance::Dark)
        QApplication::setPalette(paletteOf(0x2D3139, 0x1B1E23, 0xE4E7EB, 0x2A6BA6));
    else
        QApplication::setPalette(QPalette());
    if (isWindows)
        QApplication::setPalette(withSteadySelection(QApplication::palette()));
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness();
}

QColor blend(const QColor &from, const QColor &to, double share)
{
    const auto mix = [share](float start, float end) { return float(start + (end - start) * share); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

QColor series(int index, const QPalette &palette)
{
    constexpr std::array<QRgb, SeriesCount> OnLight{0x0072B2, 0xE69F00, 0x009E73, 0xD55E00,
                                                    0xCC79A7, 0x56B4E9, 0xA89F1B};
    constexpr std::array<QRgb, SeriesCount> OnDark{0x4BA3DC, 0xF0B03A, 0x2BC197, 0xF07F33,
                                                   0xDD94BD, 0x9AD4F5, 0xF0E442};
    return (isDark(palette) ? OnDark : OnLight)[std::size_t(index) % SeriesCount];
}

QColor mutedText(const QPalette &palette)
{
    return blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.66);
}

QColor gridLine(const QPalette &palette)
{
    return blend(palette.color(QPalette::Base), palette.color(QPalette::Text), 0.11);
}

QColor wash(int seriesIndex, const QPalette &palette)
{
    return blend(palette.color(QPalette::Base), series(seriesIndex, palette), isDark(palette) ? 0.36 : 0.28);
}

QIcon icon(const QString &name)
{
    return QIcon(new TintedIcon(":/icons/" + name + ".svg"));
}

QIcon applicationIcon()
{
    QPixmap picture(256, 256);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(QString(":/icons/semascope.svg")).render(&painter);
    painter.end();
    return picture;
}

} // namespace semascope::theme
