#pragma once

#include "figure.h"

#include <QByteArray>

namespace semascope {

/// A PNG file at twice the figure's size, so that it stays sharp in print.
QByteArray pngOf(const Figure &figure);

} // namespace semascope
