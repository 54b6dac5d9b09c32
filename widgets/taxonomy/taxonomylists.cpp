#include "taxonomylists.h"

#include "hypernymimporter.h"
#include "session.h"
#include "taxonomytreemodel.h"
#include "textlabels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStackedWidget>
#include <QTreeView>

namespace semascope::taxonomy {
namespace {

constexpr qint64 ShownFindings = 1000;
constexpr int TreeIndentation = 11;

} // namespace

TaxonomyLists::TaxonomyLists(Session &session, QWidget *parent)
    : QWidget(parent), m_session(session), m_loader(session), m_model(new TaxonomyTreeModel(this)),
      m_chooser(new QComboBox), m_pages(new QStackedWidget), m_tree(new QTreeView), m_golds(new QComboBox),
      m_summary(new TextLabel(TextLabel::Style::Muted)),
      m_table(new ResultTable(session, tr("Edges to look at")))
{
    m_chooser->setAccessibleName(tr("List"));
    m_chooser->addItems(
        {tr("Tree"), tr("Likeliest wrong"), tr("Likeliest missing"), tr("Cycles"), tr("Against gold")});
    connect(m_chooser, &QComboBox::activated, this,
            [this](int index) { emit optionChosen("list", reviewListKeys().value(index - 1)); });
    m_pages->addWidget(makeTree());
    m_pages->addWidget(makeFindings());
    connect(&m_loader, &Loader::failed, this, [this](const QString &message) {
        showFindings({});
        m_summary->setText(message);
    });

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_chooser);
    layout->addWidget(m_pages);
}

QWidget *TaxonomyLists::makeTree()
{
    m_tree->setAccessibleName(tr("Taxonomy tree"));
    m_tree->setModel(m_model);
    m_tree->setHeaderHidden(true);
    m_tree->setUniformRowHeights(true);
    m_tree->setIndentation(TreeIndentation);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->resizeSection(1, fontMetrics().horizontalAdvance("000,000"));
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_tree->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) {
                if (index.isValid() && !m_isFollowingPlace)
                    emit termChosen(m_model->termAt(index));
            });
    connect(m_tree, &QWidget::customContextMenuRequested, this, [this](const QPoint &position) {
        if (const QModelIndex index = m_tree->indexAt(position); index.isValid())
            emit menuRequested(m_model->termAt(index), m_tree->viewport()->mapToGlobal(position));
    });
    return m_tree;
}

QWidget *TaxonomyLists::makeFindings()
{
    m_golds->setAccessibleName(tr("Gold taxonomy"));
    connect(m_golds, &QComboBox::textActivated, this,
            [this](const QString &name) { emit optionChosen("gold", name); });
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    connect(m_table, &ResultTable::rowChosen, this, [this](int row) {
        if (row >= 0 && row < m_findings.size() && m_table->chosenRows().size() <= 1)
            emit edgeChosen(m_findings[row].edge);
    });

    auto *buttons = new QHBoxLayout;
    for (const auto &[text, verdict] :
         {std::pair(tr("Accept"), Verdict::Right), {tr("Reject"), Verdict::Wrong}}) {
        auto *button = new QPushButton(text);
        button->setAccessibleName(text);
        button->setToolTip(tr("Applies to all the selected rows"));
        connect(button, &QPushButton::clicked, this, [this, verdict = verdict] { judgeChosen(verdict); });
        buttons->addWidget(button);
    }
    auto *page = new QWidget;
    auto *layout = new QVBoxLayout(page);
    layout->setContentsMargins({});
    layout->addWidget(m_golds);
    layout->addWidget(m_summary);
    layout->addWidget(m_table, 1);
    layout->addLayout(buttons);
    return page;
}

void TaxonomyLists::present(const Place &place, const std::shared_ptr<const Taxonomy> &taxonomy, TermId focus)
{
    const QScopedValueRollback following(m_isFollowingPlace, true);
    const EdgeListing listing = EdgeListing::of(place);
    const bool isNewTaxonomy = std::exchange(m_taxonomy, taxonomy) != taxonomy;
    const bool isNewListing = std::exchange(m_listing, listing) != listing;
    m_chooser->setItemText(0, listing.filter.isEmpty() ? tr("Tree") : tr("Edges marked so"));
    m_chooser->setCurrentIndex(listing.list ? int(*listing.list) + 1 : 0);
    m_pages->setCurrentIndex(listing.isSelective() ? 1 : 0);
    listGolds(listing.gold);
    if (isNewTaxonomy || isNewListing) {
        m_loader.cancel();
        emit linksListed({});
    }
    if (listing.isSelective() && (isNewTaxonomy || isNewListing))
        loadFindings();

    if (isNewTaxonomy)
        m_model->setTaxonomy(taxonomy);
    const QModelIndex current = m_model->indexOf(focus);
    if (current == m_tree->currentIndex().siblingAtColumn(0))
        return;
    // Deep down, indentation would leave no room for the names. The path bar has what is left out.
    constexpr std::uint32_t ShownAncestors = 4;
    const std::vector<TermId> path = taxonomy->pathTo(focus);
    m_tree->setRootIndex(path.size() > ShownAncestors + 1
                             ? m_model->indexOf(path[path.size() - ShownAncestors - 2])
                             : QModelIndex());
    m_tree->collapseAll();
    m_tree->setCurrentIndex(current);
    m_tree->expand(current);
    m_tree->scrollTo(current, taxonomy->children(focus).size() > 12 ? QTreeView::PositionAtTop
                                                                    : QTreeView::PositionAtCenter);
}

void TaxonomyLists::listGolds(const QString &chosen)
{
    QList<Resource> tables = m_session.resources(HypernymsKind);
    std::ranges::stable_partition(tables, isGold);
    m_golds->clear();
    for (const Resource &table : std::as_const(tables))
        m_golds->addItem(table.name);
    const bool hasDefault = !tables.isEmpty() && isGold(tables.first());
    m_golds->setCurrentIndex(chosen.isEmpty() && hasDefault ? 0 : m_golds->findText(chosen));
    m_golds->setVisible(m_listing.list == ReviewList::Gold && !tables.isEmpty());
}

void TaxonomyLists::loadFindings()
{
    m_summary->setText(tr("Looking…"));
    m_loader.load(
        [taxonomy = m_taxonomy, listing = m_listing](Workspace &workspace, Progress &progress) {
            return listing.find(workspace, *taxonomy, ShownFindings, progress);
        },
        [this](const Findings &findings) { showFindings(findings); });
}

void TaxonomyLists::showFindings(const Findings &findings)
{
    m_findings = findings.shown;
    QSet<const Link *> links;
    for (const Finding &finding : findings.shown)
        links << m_taxonomy->link(m_taxonomy->find(finding.edge.first),
                                  m_taxonomy->find(finding.edge.second));
    emit linksListed(links);

    const bool isCycles = m_listing.list == ReviewList::Cycles;
    Table table{isCycles
                    ? QStringList{tr("Cycle, from its rejected edge")}
                    : QStringList{tr("Edge"), m_listing.list == ReviewList::Gold ? tr("Gold") : tr("Score")}};
    for (const Finding &finding : findings.shown) {
        const QString edge = finding.edge.first + " → " + finding.edge.second;
        if (isCycles)
            table.rows << QVariantList{finding.note};
        else
            table.rows << QVariantList{edge, m_listing.list == ReviewList::Gold
                                                 ? QVariant(finding.note)
                                                 : std::round(100 * finding.confidence) / 100};
    }
    // Judged edges leave the list, and the user goes on from the same spot.
    const int scrolled = m_table->verticalScrollBar()->value();
    m_table->setTable(std::move(table), 2);
    m_table->horizontalHeader()->setStretchLastSection(false);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    if (!isCycles)
        m_table->setColumnWidth(1, fontMetrics().horizontalAdvance(m_listing.list == ReviewList::Gold
                                                                       ? tr("reversed in gold")
                                                                       : tr("Score")) +
                                       22);
    m_table->verticalScrollBar()->setValue(scrolled);

    if (findings.total > findings.shown.size())
        m_summary->setText(tr("The first %L1 of %L2").arg(findings.shown.size()).arg(findings.total));
    else if (findings.total == 0 && m_listing.filter.isEmpty() && m_listing.list <= ReviewList::Missing &&
             !m_taxonomy->source().isNoisy)
        m_summary->setText(tr("These edges were listed, not counted, so nothing tells which to doubt."));
    else
        m_summary->setText(tr("%Ln edge(s) to look at", nullptr, int(findings.total)));
}

void TaxonomyLists::judgeChosen(Verdict verdict)
{
    QList<TermPair> edges;
    for (const int row : m_table->chosenRows())
        edges << m_findings[row].edge;
    if (edges.isEmpty())
        emit m_session.notice(tr("Select one or more edges first."));
    else
        emit judged(edges, verdict);
}

} // namespace semascope::taxonomy
