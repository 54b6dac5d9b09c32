#pragma once

#include "evidence.h"
#include "kwicmodel.h"

#include <QTableView>

namespace semascope {

class UndoTrail;

/// Concordance lines with their hits in one column down the middle.
class KwicTable : public QTableView
{
    Q_OBJECT

public:
    KwicTable(Session &session, const QString &labelKind, QWidget *parent = nullptr);

    const std::shared_ptr<const Hits> &hits() const { return m_model->hits(); }
    /// Stays on the current hit if that is still in the same row, and otherwise chooses the first.
    void setHits(std::shared_ptr<const Hits> hits);

    /// The list of one item that \a describe makes of a row's hit. Labelling it moves on to the next line.
    EvidenceList evidenceOfRow(int row,
                               const std::function<Evidence(Workspace &, const TextSpan &)> &describe);
    /// All the lines, for View::reviewItems().
    ItemSource allLines(const QString &title,
                        const std::function<Evidence(Workspace &, const TextSpan &)> &describe) const;

signals:
    void rowChosen(int row);
    /// By a click on a heading; see sortHits().
    void orderChosen(const QString &order);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void fitColumns();
    void copyLine() const;

    KwicModel *m_model;
    UndoTrail *m_undoTrail;
    int m_matchWidth = 0;
};

} // namespace semascope
