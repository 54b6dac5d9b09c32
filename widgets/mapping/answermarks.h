#pragma once

#include "neighbourhood.h"

#include <QPalette>

class QPainter;

namespace semascope::mapping {

constexpr double MarkRadius = 9;

/// Gold is a green diamond and a training label an orange square; a hub has a purple ring around it. The
/// shapes tell them apart without the colours.
void paintAnswerMark(QPainter &painter, const QPointF &centre, const Neighbourhood::Answer &answer,
                     const QPalette &palette);

} // namespace semascope::mapping
