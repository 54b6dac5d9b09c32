#include "taxonomytreemodel.h"

#include "textlabels.h"
#include "theme.h"

#include <QFont>
#include <QLocale>

namespace semascope::taxonomy {

void TaxonomyTreeModel::setTaxonomy(std::shared_ptr<const Taxonomy> taxonomy)
{
    beginResetModel();
    m_taxonomy = std::move(taxonomy);
    m_top = m_taxonomy->top();
    endResetModel();
}

std::span<const TermId> TaxonomyTreeModel::rowsUnder(const QModelIndex &parent) const
{
    if (!m_taxonomy || parent.column() > 0)
        return {};
    if (parent.isValid())
        return m_taxonomy->children(termAt(parent));
    return m_taxonomy->isTerm(m_top) ? std::span(&m_top, 1) : m_taxonomy->children(m_top);
}

QModelIndex TaxonomyTreeModel::indexOf(TermId term) const
{
    return m_taxonomy->isTerm(term) ? createIndex(int(m_taxonomy->rank(term)), 0, term) : QModelIndex();
}

QModelIndex TaxonomyTreeModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, rowsUnder(parent)[std::size_t(row)])
                                         : QModelIndex();
}

QModelIndex TaxonomyTreeModel::parent(const QModelIndex &child) const
{
    return child.isValid() ? indexOf(m_taxonomy->parent(termAt(child))) : QModelIndex();
}

int TaxonomyTreeModel::rowCount(const QModelIndex &parent) const
{
    return int(rowsUnder(parent).size());
}

QVariant TaxonomyTreeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const TermId term = termAt(index);
    if (index.column() == 1) {
        const TermId below = m_taxonomy->subtreeSize(term) - 1;
        if (role == Qt::TextAlignmentRole)
            return int(Qt::AlignRight | Qt::AlignVCenter);
        if (role == Qt::ForegroundRole)
            return theme::mutedText({});
        return role == Qt::DisplayRole && below > 0 ? QLocale().toString(below) : QVariant();
    }
    const Link *link = m_taxonomy->link(term, m_taxonomy->parent(term));
    if (role == Qt::FontRole && link && link->status() == LinkStatus::Inferred) {
        QFont italic;
        italic.setItalic(true);
        return italic;
    }
    if (role == Qt::ToolTipRole)
        return plainToolTip(m_taxonomy->title(term));
    return role == Qt::DisplayRole ? m_taxonomy->shortTitle(term) : QVariant();
}

} // namespace semascope::taxonomy
