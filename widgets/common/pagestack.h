#pragma once

#include <QStackedWidget>

namespace semascope {

/// A stack that fills the room it is given. QStackedWidget lays out the wrapped text of all its pages, hidden
/// ones too, whenever one of them changes, so each view that had been opened would slow down the others.
class PageStack : public QStackedWidget
{
public:
    explicit PageStack(QWidget *parent = nullptr) : QStackedWidget(parent)
    {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        connect(this, &QStackedWidget::currentChanged, this, &QWidget::updateGeometry);
    }

    bool hasHeightForWidth() const override { return false; }
    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override
    {
        return currentWidget() ? currentWidget()->minimumSizeHint().expandedTo({0, 0}) : QSize(0, 0);
    }
};

} // namespace semascope
