#pragma once

#include "taxonomy.h"

#include <QAbstractItemModel>

namespace semascope::taxonomy {

/// The taxonomy's tree: each term, and how many are below it.
class TaxonomyTreeModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    using QAbstractItemModel::QAbstractItemModel;

    void setTaxonomy(std::shared_ptr<const Taxonomy> taxonomy);
    TermId termAt(const QModelIndex &index) const { return TermId(index.internalId()); }
    /// Invalid for what is no term.
    QModelIndex indexOf(TermId term) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return 2; }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    std::span<const TermId> rowsUnder(const QModelIndex &parent) const;

    std::shared_ptr<const Taxonomy> m_taxonomy;
    TermId m_top = 0;
};

} // namespace semascope::taxonomy
