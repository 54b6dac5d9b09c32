#pragma once

#include "confusion.h"

#include <QWidget>

class QButtonGroup;

namespace semascope {
class TextLabel;
}

namespace semascope::presupposition {

/// Two rows and two columns of counts, each a button. They are in the order of FourCells.
class CellMatrix : public QWidget
{
    Q_OBJECT

public:
    struct Captions
    {
        QStringList rows;
        QStringList columns;
        QStringList cells;
    };

    /// \a colours are for theme::series(), by cell.
    CellMatrix(const QString &accessibleName, const std::array<int, 4> &colours, QWidget *parent = nullptr);

    /// \a chosen may be -1 for none.
    void setCells(const FourCells &cells, const Captions &captions, int chosen);

signals:
    void cellChosen(int cell);

private:
    class Cell;

    QButtonGroup *m_cells;
    QList<TextLabel *> m_rows;
    QList<TextLabel *> m_columns;
};

} // namespace semascope::presupposition
