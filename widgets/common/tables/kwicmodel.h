#pragma once

#include "kwic.h"
#include "labelstore.h"
#include "loader.h"

#include <QAbstractTableModel>
#include <QTimer>

namespace semascope {

/// Any number of hits as lines of text. It has a row for each from the start, and fetches only those that are
/// drawn.
class KwicModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Source, Left, Match, Right, ColumnCount };
    enum Role { VerdictRole = Qt::UserRole, RightToLeftRole };

    /// Lines show the verdicts of \a labelKind.
    KwicModel(Session &session, QString labelKind, QObject *parent = nullptr);

    const std::shared_ptr<const Hits> &hits() const { return m_hits; }
    void setHits(std::shared_ptr<const Hits> hits);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    struct Line
    {
        KwicLine text;
        Verdict verdict = Verdict::None;
        bool isRightToLeft = false;
        /// Whether labels have changed since it was read.
        bool isStale = false;
    };

    void fetchWanted();

    QString m_labelKind;
    std::shared_ptr<const Hits> m_hits = std::make_shared<Hits>();
    QCache<int, Line> m_lines{2000};
    /// The rows asked for since the last fetch began.
    mutable QSet<int> m_wanted;
    mutable QTimer m_fetchSoon;
    Loader m_loader;
};

} // namespace semascope
