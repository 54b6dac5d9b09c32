#include "answergrid.h"

#include "theme.h"

#include <QHeaderView>

#include <set>

namespace semascope::labels {

class AnswerGrid::Model : public QAbstractTableModel
{
public:
    explicit Model(AnswerGrid *grid) : QAbstractTableModel(grid), m_grid(grid) {}

    std::uint32_t labelAt(int section) const { return m_shown[section]; }

    void setConfusion(const crowd::AnnotatorProfile &profile, const QStringList &labels)
    {
        beginResetModel();
        m_counts = profile.confusion;
        m_labels = labels;
        m_rowTotals.clear();
        std::set<std::uint32_t> occurring;
        for (const auto &[cell, count] : m_counts) {
            occurring.insert({cell.first, cell.second});
            m_rowTotals[cell.first] += count;
        }
        m_shown.assign(occurring.begin(), occurring.end());
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(m_shown.size());
    }
    int columnCount(const QModelIndex &parent) const override { return rowCount(parent); }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole || section < 0 || section >= rowCount({}))
            return {};
        const QString label = m_grid->fontMetrics().elidedText(m_labels[labelAt(section)], Qt::ElideRight,
                                                               12 * m_grid->fontMetrics().averageCharWidth());
        return (orientation == Qt::Vertical ? AnswerGrid::tr("is %1") : AnswerGrid::tr("said %1")).arg(label);
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const auto cell = m_counts.find({labelAt(index.row()), labelAt(index.column())});
        const int count = cell == m_counts.end() ? 0 : cell->second;
        if (role == Qt::DisplayRole)
            return QLocale().toString(count);
        if (role == Qt::TextAlignmentRole)
            return int(Qt::AlignCenter);
        if (role != Qt::BackgroundRole || count == 0)
            return {};
        // Never so strong that the text is lost on it.
        constexpr double FullShade = 0.55;
        const QPalette palette = m_grid->palette();
        return theme::blend(
            palette.color(QPalette::Base),
            theme::series(index.row() == index.column() ? theme::Blue : theme::Orange, palette),
            FullShade * count / m_rowTotals.at(labelAt(index.row())));
    }

private:
    const AnswerGrid *m_grid;
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> m_counts;
    std::map<std::uint32_t, int> m_rowTotals;
    std::vector<std::uint32_t> m_shown;
    QStringList m_labels;
};

AnswerGrid::AnswerGrid(QWidget *parent) : QTableView(parent), m_model(new Model(this))
{
    setAccessibleName(tr("Confusion matrix"));
    setModel(m_model);
    setSelectionMode(QAbstractItemView::SingleSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    horizontalHeader()->setMinimumSectionSize(9 * fontMetrics().averageCharWidth());
    for (QHeaderView *header : {horizontalHeader(), verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Stretch);
        header->setSectionsClickable(false);
    }
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex &current) {
        if (current.isValid())
            emit cellChosen(m_model->labelAt(current.row()), m_model->labelAt(current.column()));
    });
}

void AnswerGrid::setConfusion(const crowd::AnnotatorProfile &profile, const QStringList &labels)
{
    m_model->setConfusion(profile, labels);
}

} // namespace semascope::labels
