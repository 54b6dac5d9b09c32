#include "dispersionpage.h"

#include "hittables.h"
#include "resulttable.h"
#include "theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace semascope::concordance {
namespace {

constexpr int PlotColumn = 3;

} // namespace

struct DispersionPage::Spread
{
    std::shared_ptr<const Hits> hits;
    std::vector<DocumentHits> documents;
    Table table;
    QString remark;
};

/// Draws a document as a strip with a stroke at each hit. Its cell holds the document's row in the Spread.
class DispersionPage::Plot : public QStyledItemDelegate
{
public:
    explicit Plot(DispersionPage &page) : QStyledItemDelegate(&page), m_page(page) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const DocumentHits &document = m_page.m_spread->documents[index.data().toInt()];
        const QRect strip = stripIn(option.rect);
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.highlight());
        painter->fillRect(
            strip, theme::blend(option.palette.color(QPalette::Base), theme::gridLine(option.palette), 0.6));

        const QColor colour = theme::series(theme::Blue, option.palette);
        qint64 lastDrawn = -1;
        for (const TextSpan &hit : document.among(*m_page.m_spread->hits)) {
            const qint64 x = qint64(hit.begin - document.span.begin) * strip.width() /
                             (document.span.end - document.span.begin);
            if (x != std::exchange(lastDrawn, x))
                painter->fillRect(strip.left() + int(x), strip.top(), 1, strip.height(), colour);
        }
    }

protected:
    bool editorEvent(QEvent *event, QAbstractItemModel *, const QStyleOptionViewItem &option,
                     const QModelIndex &index) override
    {
        constexpr int Reach = 3;
        if (event->type() == QEvent::MouseButtonRelease) {
            const QRect strip = stripIn(option.rect);
            m_page.showDocument(index.data().toInt(),
                                (static_cast<QMouseEvent *>(event)->position().x() - Reach - strip.left()) /
                                    strip.width());
        }
        return false;
    }

private:
    static QRect stripIn(const QRect &cell) { return cell.adjusted(6, 3, -6, -3); }

    DispersionPage &m_page;
};

DispersionPage::DispersionPage(Session &session)
    : ResultPage(session), m_table(new ResultTable(session, tr("Dispersion")))
{
    m_table->setItemDelegateForColumn(PlotColumn, new Plot(*this));
    body().addWidget(m_table, 1);
    setFocusProxy(m_table);
    connect(m_table, &ResultTable::rowChosen, this, [this](int row) { showDocument(row, 0); });
}

void DispersionPage::compute()
{
    const auto measure = [found = result()](Workspace &workspace, Progress &) {
        const std::vector<DocumentHits> all = hitsByDocument(workspace, found.scope, *found.hits);
        Spread spread{found.hits, rankDocuments(all)};
        spread.table = dispersionTable(spread.documents);
        spread.table.columns << tr("From start to end");
        for (qsizetype row = 0; row < spread.table.rows.size(); ++row)
            spread.table.rows[row] << QString::number(row);
        spread.remark =
            tr("In %L1 of %Ln document(s). Gries's DP is %L2, where 0 is even and 1 is all in one place.",
               nullptr, int(all.size()))
                .arg(spread.documents.size())
                .arg(deviationOfProportions(all), 0, 'f', 2);
        return std::make_shared<const Spread>(std::move(spread));
    };
    load(measure, [this](const std::shared_ptr<const Spread> &spread) {
        m_spread = spread;
        setRemark(spread->remark);
        m_table->setTable(spread->table);
        m_table->setColumnWidth(0, std::min(m_table->columnWidth(0), width() / 4));
        m_table->chooseRow(0);
    });
}

/// \a from is the share of the document to pass over.
void DispersionPage::showDocument(int row, double from)
{
    const DocumentHits &document = m_spread->documents[row];
    const QString title =
        from > 0 ? tr("%1, from %2% on").arg(document.info.title, QString::number(int(100 * from)))
                 : document.info.title;
    showHits(title, [document, from, hits = m_spread->hits] {
        const auto inDocument = document.among(*hits);
        const double start = document.span.begin + from * (document.span.end - document.span.begin);
        return Hits(
            std::ranges::find_if(inDocument, [start](const TextSpan &hit) { return hit.begin >= start; }),
            inDocument.end());
    });
}

Figure DispersionPage::figure()
{
    return Figure::of(m_table);
}

TableSource DispersionPage::table()
{
    Table shown = m_table->shownTable();
    shown.columns.resize(PlotColumn);
    for (QVariantList &row : shown.rows)
        row.resize(PlotColumn);
    return sourceOf(shown);
}

} // namespace semascope::concordance
