#pragma once

#include "evidence.h"
#include "labelstore.h"
#include "loader.h"

#include <QAbstractListModel>

namespace semascope {

/// The items of an EvidenceList that have been scrolled to, with their labels.
class EvidenceModel : public QAbstractListModel
{
    Q_OBJECT

public:
    struct Item
    {
        Evidence evidence;
        Verdict verdict = Verdict::None;
        QString note;
        /// Those two, and its categories and numbers.
        ItemLabels labels;
    };

    explicit EvidenceModel(Session &session, QObject *parent = nullptr);

    const EvidenceList &list() const { return m_list; }
    void setList(const EvidenceList &list);
    const Item &item(int row) const { return m_items[row]; }

    /// The list's items from \a first on, for any thread.
    static QList<Item> fetchItems(Workspace &workspace, const EvidenceList &list, qint64 first, qint64 count);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    bool canFetchMore(const QModelIndex &parent) const override;
    void fetchMore(const QModelIndex &parent) override;

private:
    void reloadLabels();

    EvidenceList m_list;
    QList<Item> m_items;
    bool m_isComplete = true;
    Loader m_itemLoader;
    Loader m_labelLoader;
};

} // namespace semascope
