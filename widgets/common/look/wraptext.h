#pragma once

#include <QTextLayout>
#include <QtMath>

namespace semascope {

/// Breaks the layout's text into lines of one \a width, and returns their height.
inline int wrapText(QTextLayout &layout, int width, bool isRightToLeft)
{
    QTextOption wrapping;
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    wrapping.setTextDirection(isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    layout.setTextOption(wrapping);

    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height() + 1;
    }
    layout.endLayout();
    return qCeil(height);
}

} // namespace semascope
