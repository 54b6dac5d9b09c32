#include "kwictable.h"

#include "evidencedelegate.h"
#include "resulttable.h"
#include "session.h"
#include "theme.h"
#include "undotrail.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QPainter>

namespace semascope {
namespace {

constexpr int CellMargin = 3;

QFont boldOf(QFont font)
{
    font.setBold(true);
    return font;
}

class KwicDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const QPalette &palette = option.palette;
        const int column = index.column();
        const bool isRightToLeft =
            column != KwicModel::Source && index.data(KwicModel::RightToLeftRole).toBool();
        QRect rect = option.rect.adjusted(CellMargin, 0, -CellMargin, 0);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme::blend(palette.color(QPalette::Base),
                                                        palette.color(QPalette::Highlight), 0.25));

        QColor colour = palette.color(QPalette::Text);
        if (column == KwicModel::Source) {
            colour = theme::mutedText(palette);
            if (const auto verdict = Verdict(index.data(KwicModel::VerdictRole).toInt());
                verdict != Verdict::None) {
                paintVerdict(*painter, QRect(rect.left(), rect.center().y() - 8, 18, 18), verdict, true,
                             palette);
                rect.setLeft(rect.left() + 21);
            }
        } else if (column == KwicModel::Match) {
            colour = theme::series(theme::Vermilion, palette);
        }
        painter->setPen(colour);
        painter->setFont(column == KwicModel::Match ? boldOf(option.font) : option.font);
        painter->setLayoutDirection(isRightToLeft ? Qt::RightToLeft : Qt::LeftToRight);

        // The end of the context that is far from the hit is the one to lose.
        const bool isBefore = column == (isRightToLeft ? KwicModel::Right : KwicModel::Left);
        const QString text = painter->fontMetrics().elidedText(
            index.data().toString(), isBefore ? Qt::ElideLeft : Qt::ElideRight, rect.width());
        const int alignment =
            index.model()->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt();
        painter->drawText(rect, alignment | Qt::AlignAbsolute | Qt::TextSingleLine, text);
        painter->restore();
    }
};

} // namespace

KwicTable::KwicTable(Session &session, const QString &labelKind, QWidget *parent)
    : QTableView(parent), m_model(new KwicModel(session, labelKind, this)),
      m_undoTrail(new UndoTrail(session.undoStack(), this))
{
    setAccessibleName(tr("Concordance lines"));
    setModel(m_model);
    styleTable(*this);
    setItemDelegate(new KwicDelegate(this));
    setSelectionMode(QAbstractItemView::SingleSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    addAction(tr("&Copy"), QKeySequence::Copy, this, &KwicTable::copyLine)
        ->setShortcutContext(Qt::WidgetShortcut);
    // Or a click on a heading would select a million rows.
    disconnect(horizontalHeader(), &QHeaderView::sectionPressed, this, nullptr);

    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        const bool isRightToLeft = m_model->index(rowAt(0), 0).data(KwicModel::RightToLeftRole).toBool();
        emit orderChosen(
            QStringList{"title", isRightToLeft ? "1R" : "1L", "match", isRightToLeft ? "1L" : "1R"}.at(
                column));
    });
    connect(selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &current) {
                if (current.isValid())
                    emit rowChosen(current.row());
            });
    connect(m_model, &KwicModel::dataChanged, this, &KwicTable::fitColumns);
}

void KwicTable::setHits(std::shared_ptr<const Hits> hits)
{
    const auto row = std::size_t(currentIndex().row());
    const bool staysOnHit =
        row < std::min(hits->size(), this->hits()->size()) && (*hits)[row] == (*this->hits())[row];
    const int top = staysOnHit ? rowAt(0) : 0;
    m_matchWidth = 0;
    m_undoTrail->forget();
    m_model->setHits(std::move(hits));
    setCurrentIndex(m_model->index(staysOnHit ? int(row) : 0, KwicModel::Match));
    scrollTo(m_model->index(top, 0), QAbstractItemView::PositionAtTop);
}

EvidenceList KwicTable::evidenceOfRow(int row,
                                      const std::function<Evidence(Workspace &, const TextSpan &)> &describe)
{
    const QLocale locale;
    return {.title = tr("Line %1 of %2").arg(locale.toString(row + 1), locale.toString(m_model->rowCount())),
            .count = 1,
            .fetch = [describe, hit = hits()->at(row)](Workspace &workspace, qint64,
                                                       qint64) { return QList{describe(workspace, hit)}; },
            .moveOn = m_undoTrail->movingOnIn(this)};
}

ItemSource KwicTable::allLines(const QString &title,
                               const std::function<Evidence(Workspace &, const TextSpan &)> &describe) const
{
    return sourceOfHits(title, hits(), describe);
}

void KwicTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    fitColumns();
}

/// The hits' column only grows while scrolling, so the text does not jump about.
void KwicTable::fitColumns()
{
    const QFontMetrics bold(boldOf(font()));
    for (int row = rowAt(0);
         row >= 0 && row < m_model->rowCount() && rowViewportPosition(row) < viewport()->height(); ++row)
        m_matchWidth = std::max(
            m_matchWidth, bold.horizontalAdvance(m_model->index(row, KwicModel::Match).data().toString()));

    const int width = viewport()->width();
    const int source = width * 16 / 100;
    const int match =
        std::min(std::max(m_matchWidth + 2 * CellMargin + 2, bold.height() * 2), width * 30 / 100);
    const int context = (width - source - match) / 2;
    int column = 0;
    for (const int columnWidth : {source, context, match, width - source - match - context})
        setColumnWidth(column++, columnWidth);
}

void KwicTable::copyLine() const
{
    QStringList cells;
    for (int column = 0; column < KwicModel::ColumnCount; ++column)
        cells << spreadsheetText(currentIndex().siblingAtColumn(column).data());
    QApplication::clipboard()->setText(cells.join('\t'));
}

} // namespace semascope
