#include "kwicmodel.h"

#include "session.h"
#include "textlabels.h"

namespace semascope {

KwicModel::KwicModel(Session &session, QString labelKind, QObject *parent)
    : QAbstractTableModel(parent), m_labelKind(std::move(labelKind)), m_loader(session)
{
    m_fetchSoon.setSingleShot(true);
    connect(&m_fetchSoon, &QTimer::timeout, this, &KwicModel::fetchWanted);
    connect(&session, &Session::labelsChanged, this, [this] {
        m_loader.cancel();
        for (const int row : m_lines.keys())
            m_lines[row]->isStale = true;
        if (rowCount() > 0)
            emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    });
    // Blank lines say it well enough, and the evidence panel gives the reason. A message for each paint would
    // not.
    connect(&m_loader, &Loader::failed, this, [this] { m_wanted.clear(); });
}

void KwicModel::setHits(std::shared_ptr<const Hits> hits)
{
    beginResetModel();
    m_loader.cancel();
    m_hits = std::move(hits);
    m_lines.clear();
    m_wanted.clear();
    endResetModel();
}

int KwicModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_hits->size());
}

int KwicModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant KwicModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return QStringList{tr("Document"), tr("Context"), tr("Hit"), tr("Context")}.value(section);
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole)
        return int(Qt::AlignVCenter |
                   std::array{Qt::AlignLeft, Qt::AlignRight, Qt::AlignHCenter, Qt::AlignLeft}.at(section));
    return {};
}

QVariant KwicModel::data(const QModelIndex &index, int role) const
{
    const Line *line = m_lines.object(index.row());
    if (role == Qt::DisplayRole && (!line || line->isStale)) {
        m_wanted.insert(index.row());
        m_fetchSoon.start(0);
    }
    if (!line)
        return {};

    // In a script that runs from right to left, what comes before the hit stands on its right.
    const KwicLine &text = line->text;
    const std::array cells{&text.document.title, line->isRightToLeft ? &text.after : &text.before,
                           &text.match, line->isRightToLeft ? &text.before : &text.after};
    switch (role) {
    case Qt::DisplayRole:
        return *cells.at(index.column());
    case Qt::ToolTipRole:
        return plainToolTip(*cells.at(index.column()));
    case VerdictRole:
        return int(line->verdict);
    case RightToLeftRole:
        return line->isRightToLeft;
    default:
        return {};
    }
}

void KwicModel::fetchWanted()
{
    // One fetch at a time, so that dragging the scroll bar keeps showing text. Its end causes a paint, which
    // asks again.
    QList<int> rows = std::exchange(m_wanted, {}).values();
    if (m_loader.isLoading() || rows.isEmpty())
        return;
    // A margin, so that scrolling a little finds its lines ready.
    constexpr int Margin = 20;
    if (const auto [first, last] = std::ranges::minmax(rows); last - first < 10 * Margin) {
        for (int row = std::max(0, first - Margin); row < std::min(rowCount(), last + Margin); ++row) {
            if (!rows.contains(row) && !m_lines.contains(row))
                rows << row;
        }
    }

    const auto read = [rows, hits = m_hits, kind = m_labelKind](Workspace &workspace, Progress &progress) {
        constexpr int ContextTokens = 22;
        const QHash<QString, Verdict> verdicts = LabelStore(workspace).verdicts(kind);
        Corpora corpora(workspace);
        QMap<int, Line> lines;
        for (const int row : rows) {
            progress.throwIfCancelled();
            const TextSpan &hit = (*hits)[row];
            Line &line = lines[row];
            line.text = kwicLine(corpora[hit.corpus], hit, ContextTokens);
            line.isRightToLeft = (line.text.match + line.text.after + line.text.before).isRightToLeft();
            if (!verdicts.isEmpty())
                line.verdict = verdicts.value(
                    LabelTarget::inText(kind, corpora[hit.corpus].anchor(hit.begin, hit.end)).item);
        }
        return lines;
    };
    m_loader.load(read, [this](const QMap<int, Line> &lines) {
        for (const auto &[row, line] : lines.asKeyValueRange())
            m_lines.insert(row, new Line(line));
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
    });
}

} // namespace semascope
