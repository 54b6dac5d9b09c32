#include "cellmatrix.h"

#include "textlabels.h"
#include "theme.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QGridLayout>
#include <QPainter>

namespace semascope::presupposition {

class CellMatrix::Cell : public QAbstractButton
{
public:
    explicit Cell(int colour) : m_colour(colour)
    {
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

    void setCount(qint64 count, qint64 total, const QString &caption)
    {
        m_share = total > 0 ? double(count) / double(total) : 0;
        m_caption = caption;
        setText(locale().toString(count));
        setAccessibleName(CellMatrix::tr("%1: %2").arg(caption, text()));
        update();
    }

    QSize sizeHint() const override
    {
        return {16 * fontMetrics().averageCharWidth(), 3 * fontMetrics().height()};
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        const QColor colour = theme::series(m_colour, palette());
        painter.setPen(isChecked() || hasFocus() ? QPen(palette().color(QPalette::Text), 1.5,
                                                        isChecked() ? Qt::SolidLine : Qt::DotLine)
                                                 : QPen(Qt::NoPen));
        painter.setBrush(
            theme::blend(palette().color(QPalette::Base), colour, 0.06 + 0.8 * std::min(m_share, 0.5)));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 6, 6);

        painter.setPen(palette().color(QPalette::Text));
        const int middle = height() / 2 + 4;
        painter.drawText(QRect(0, middle, width(), height() - middle), Qt::AlignHCenter | Qt::AlignTop,
                         fontMetrics().elidedText(m_caption, Qt::ElideRight, width() - 6));
        QFont large = font();
        large.setPointSizeF(large.pointSizeF() * 1.5);
        large.setWeight(QFont::DemiBold);
        painter.setFont(large);
        painter.drawText(QRect(0, 0, width(), middle), Qt::AlignHCenter | Qt::AlignBottom, text());
    }

private:
    int m_colour;
    double m_share = 0;
    QString m_caption;
};

CellMatrix::CellMatrix(const QString &accessibleName, const std::array<int, 4> &colours, QWidget *parent)
    : QWidget(parent), m_cells(new QButtonGroup(this))
{
    setAccessibleName(accessibleName);
    setMaximumHeight(14 * fontMetrics().height());
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 8, 0);
    grid->setSpacing(3);
    for (int index = 0; index < 2; ++index) {
        m_rows << new TextLabel(TextLabel::Style::Muted);
        m_rows.last()->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_rows.last()->setFixedWidth(10 * fontMetrics().averageCharWidth());
        m_rows.last()->setIndent(4);
        m_columns << new TextLabel(TextLabel::Style::Muted);
        m_columns.last()->setAlignment(Qt::AlignCenter);
        m_columns.last()->setWordWrap(false);
        grid->addWidget(m_rows.last(), index + 1, 0);
        grid->addWidget(m_columns.last(), 0, index + 1);
        grid->setColumnStretch(index + 1, 1);
        grid->setRowStretch(index + 1, 1);
    }
    for (int cell = 0; cell < 4; ++cell) {
        m_cells->addButton(new Cell(colours[cell]), cell);
        grid->addWidget(m_cells->button(cell), 1 + cell / 2, 1 + cell % 2);
    }
    connect(m_cells, &QButtonGroup::idToggled, this, [this](int cell, bool isOn) {
        if (isOn)
            emit cellChosen(cell);
    });
}

void CellMatrix::setCells(const FourCells &cells, const Captions &captions, int chosen)
{
    const QSignalBlocker blocker(this);
    for (int index = 0; index < 2; ++index) {
        m_rows[index]->setText(captions.rows[index]);
        m_columns[index]->setText(captions.columns[index]);
    }
    // An exclusive group cannot be left with none chosen.
    m_cells->setExclusive(false);
    for (int cell = 0; cell < 4; ++cell) {
        auto *button = static_cast<Cell *>(m_cells->button(cell));
        button->setCount(cells.count(cell), cells.total(), captions.cells[cell]);
        button->setChecked(cell == chosen);
    }
    m_cells->setExclusive(true);
}

} // namespace semascope::presupposition
