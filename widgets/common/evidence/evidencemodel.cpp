#include "evidencemodel.h"

#include "currentauthor.h"
#include "session.h"

namespace semascope {
namespace {

void readLabels(Workspace &workspace, QList<EvidenceModel::Item> &items, bool isBlind)
{
    LabelStore store(workspace);
    const QString author = isBlind ? currentAuthor().id : QString();
    for (EvidenceModel::Item &item : items) {
        item.labels = store.labelsOf(item.evidence.target, author);
        item.verdict = toVerdict(item.labels.value(Label::VerdictField));
        item.note = item.labels.value(Label::NoteField);
    }
}

} // namespace

EvidenceModel::EvidenceModel(Session &session, QObject *parent)
    : QAbstractListModel(parent), m_itemLoader(session), m_labelLoader(session)
{
    connect(&session, &Session::labelsChanged, this, &EvidenceModel::reloadLabels);
    connect(&m_itemLoader, &Loader::failed, this, [this, &session](const QString &message) {
        m_isComplete = true;
        emit session.failed(message);
    });
}

void EvidenceModel::setList(const EvidenceList &list)
{
    beginResetModel();
    m_itemLoader.cancel();
    m_labelLoader.cancel();
    m_list = list;
    m_items.clear();
    m_isComplete = list.count == 0;
    endResetModel();
    fetchMore({});
}

QList<EvidenceModel::Item> EvidenceModel::fetchItems(Workspace &workspace, const EvidenceList &list,
                                                     qint64 first, qint64 count)
{
    QList<Item> items;
    for (const Evidence &evidence : list.fetch(workspace, first, std::min(count, list.count - first)))
        items << Item{evidence};
    readLabels(workspace, items, list.isBlind);
    return items;
}

int EvidenceModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_items.size());
}

QVariant EvidenceModel::data(const QModelIndex &index, int role) const
{
    const Item &shown = item(index.row());
    if (role == Qt::DisplayRole)
        return shown.evidence.text;
    if (role == Qt::AccessibleDescriptionRole) {
        const QStringList verdicts{{}, tr("Marked right"), tr("Marked wrong")};
        return QStringList{shown.evidence.remark, shown.evidence.source, verdicts[int(shown.verdict)],
                           describeSchemeLabels(shown.labels)}
            .join(' ');
    }
    return {};
}

bool EvidenceModel::canFetchMore(const QModelIndex &parent) const
{
    return !parent.isValid() && !m_isComplete;
}

void EvidenceModel::fetchMore(const QModelIndex &parent)
{
    constexpr qint64 PageSize = 30;
    if (!canFetchMore(parent) || m_itemLoader.isLoading())
        return;
    m_itemLoader.load(
        [list = m_list, first = m_items.size()](Workspace &workspace, Progress &) {
            return fetchItems(workspace, list, first, PageSize);
        },
        [this](const QList<Item> &page) {
            m_isComplete = page.isEmpty() || m_items.size() + page.size() >= m_list.count;
            if (page.isEmpty())
                return;
            beginInsertRows({}, rowCount(), rowCount() + int(page.size()) - 1);
            m_items += page;
            endInsertRows();
        });
}

void EvidenceModel::reloadLabels()
{
    if (m_items.isEmpty())
        return;
    m_labelLoader.load(
        [items = m_items, isBlind = m_list.isBlind](Workspace &workspace, Progress &) {
            QList<Item> labelled = items;
            readLabels(workspace, labelled, isBlind);
            return labelled;
        },
        [this](const QList<Item> &labelled) {
            std::ranges::copy(labelled, m_items.begin());
            emit dataChanged(index(0), index(int(labelled.size()) - 1));
        });
}

} // namespace semascope
