#pragma once

#include <QIcon>
#include <QPalette>

namespace semascope::theme {

enum class Appearance { System, Light, Dark };

void apply(Appearance appearance);

// Colours are taken from the palette at hand each time something is painted, so a change of theme needs no
// work.

bool isDark(const QPalette &palette);
/// From \a from at 0 to \a to at 1.
QColor blend(const QColor &from, const QColor &to, double share);

/// Okabe and Ito's colours, which colour-blind readers can tell apart. They repeat after SeriesCount.
enum Series { Blue, Orange, Green, Vermilion, Purple, Sky, Yellow, SeriesCount };
QColor series(int index, const QPalette &palette);

QColor mutedText(const QPalette &palette);
QColor gridLine(const QPalette &palette);
/// A background for marked text.
QColor wash(int seriesIndex, const QPalette &palette);

/// resources/icons/NAME.svg, drawn in the colour of the text.
QIcon icon(const QString &name);
QIcon applicationIcon();

} // namespace semascope::theme
