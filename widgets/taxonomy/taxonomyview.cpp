#include "taxonomyview.h"

#include "diskwidget.h"
#include "edgeevidence.h"
#include "passnotice.h"
#include "pathbar.h"
#include "planetraining.h"
#include "taxonomydialogs.h"
#include "taxonomyeditor.h"
#include "taxonomyexport.h"
#include "taxonomylists.h"
#include "textlabels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QSplitter>

namespace semascope::taxonomy {
namespace {

QPushButton *textButton(const QString &text, const QString &toolTip, bool hasMenu = false)
{
    auto *button = new QPushButton;
    button->setText(text);
    button->setAccessibleName(text);
    button->setToolTip(toolTip);
    if (hasMenu)
        button->setMenu(new QMenu(button));
    return button;
}

} // namespace

TaxonomyView::TaxonomyView(Session &session)
    : View(session), m_sources(new QComboBox), m_modes(new QComboBox),
      m_limit(textButton(tr("Limit…"), tr("Limit the taxonomy to a root or a list of terms"))),
      m_replay(textButton(tr("Watch"), tr("Train the embedding again, slowly enough to watch"))),
      m_pass(new PassNotice(session)), m_notice(new TextLabel(TextLabel::Style::Muted)), m_path(new PathBar),
      m_disk(new DiskWidget), m_lists(new TaxonomyLists(session)),
      m_editor(new TaxonomyEditor(session, this)), m_training(new PlaneTraining(session, this))
{
    m_notice->setObjectName("notice");
    m_notice->hide();
    auto *splitter = new QSplitter;
    splitter->addWidget(m_disk);
    splitter->addWidget(m_lists);
    splitter->setCollapsible(0, false);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({570, 210});

    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins(8, 8, 8, 4);
    layout->setSpacing(4);
    layout->addLayout(makeControls());
    layout->addWidget(m_pass);
    layout->addWidget(m_notice);
    layout->addWidget(m_path);
    layout->addWidget(splitter, 1);
    setFocusProxy(m_disk);
    connectParts();
    // Until the first page has come there is nothing for the controls to act on.
    showMessage(tr("Taxonomy"), tr("Reading the is-a pairs…"));
}

QLayout *TaxonomyView::makeControls()
{
    m_sources->setAccessibleName(tr("Source"));
    m_sources->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_sources->setMinimumContentsLength(15);
    connect(m_sources, &QComboBox::activated, this,
            [this] { goWithOption("from", m_sources->currentData().toString()); });
    m_modes->setAccessibleName(tr("Mode"));
    m_modes->addItem(tr("Hierarchy"));
    m_modes->addItem(tr("Embedding"), "embedding");
    m_modes->setToolTip(tr("The tree laid out in the plane, or a two-dimensional embedding with its cones"));
    connect(m_modes, &QComboBox::activated, this,
            [this] { goWithOption("mode", m_modes->currentData().toString()); });
    connect(m_replay, &QPushButton::clicked, this,
            [this] { m_training->start(m_page.taxonomy, ++m_planeSeed, true); });
    connect(m_limit, &QPushButton::clicked, this, [this] {
        askForLimit(this, place(), m_page.taxonomy, [this](const Place &limited) { go(limited); });
    });

    QPushButton *edit = textButton(tr("Edit"), tr("Change the chosen term or edge"), true);
    connect(edit->menu(), &QMenu::aboutToShow, this,
            [this, edit] { m_editor->fillMenu(*edit->menu(), {m_page.focus, m_page.chosen}); });
    QPushButton *train = textButton(tr("Train…"), tr("Learn a clean taxonomy from the pairs"));
    connect(train, &QPushButton::clicked, this, [this] {
        askToTrain(session(), this, place(), m_page.sources,
                   [this](const QString &name) { goWithOption("from", name); });
    });

    auto *row = new QHBoxLayout;
    for (QWidget *control : QList<QWidget *>{m_sources, m_modes, m_replay, m_limit})
        row->addWidget(control);
    row->addStretch();
    for (QPushButton *button : {edit, train, makeMoreButton()})
        row->addWidget(button);
    return row;
}

QPushButton *TaxonomyView::makeMoreButton()
{
    QPushButton *more = textButton(tr("More"), {}, true);
    QMenu *menu = more->menu();
    menu->addAction(tr("&Export as an Edge List or SKOS…"), this,
                    [this] { askToExport(session(), this, m_page.taxonomy); });
    menu->addAction(tr("Hearst &Patterns…"), this,
                    [this] { askForPatterns(session(), this, m_page.patterns); });
    menu->addAction(tr("E&valuate…"), this,
                    [this] { askToEvaluate(session(), this, place(), m_page.taxonomy); });
    menu->addSeparator();
    menu->addAction(tr("Zoom &In\t+"), this, [this] { m_disk->zoomBy(1.5, m_disk->rect().center()); });
    menu->addAction(tr("Zoom &Out\t-"), this, [this] { m_disk->zoomBy(1 / 1.5, m_disk->rect().center()); });
    menu->addAction(tr("Go to the &Root\tHome"), this, [this] { goToTerm(m_page.taxonomy->top()); });
    return more;
}

void TaxonomyView::connectParts()
{
    connect(m_disk, &DiskWidget::termChosen, this, &TaxonomyView::goToTerm);
    connect(m_disk, &DiskWidget::linkChosen, this, [this](const Link *link) {
        const Taxonomy &taxonomy = *m_page.taxonomy;
        go(placeOfEdge(place(), placeOfTerm(place(), taxonomy, m_page.focus).word(), taxonomy.pairOf(*link)));
    });
    connect(m_disk, &DiskWidget::menuRequested, this, &TaxonomyView::showMenu);
    connect(m_path, &PathBar::termChosen, this, &TaxonomyView::goToTerm);
    connect(m_lists, &TaxonomyLists::termChosen, this, &TaxonomyView::goToTerm);
    connect(m_lists, &TaxonomyLists::optionChosen, this, &TaxonomyView::goWithOption);
    connect(m_lists, &TaxonomyLists::edgeChosen, this,
            [this](const TermPair &edge) { go(placeOfEdge(place(), edge.first, edge)); });
    connect(m_lists, &TaxonomyLists::linksListed, m_disk, &DiskWidget::setListedLinks);
    connect(m_lists, &TaxonomyLists::judged, m_editor, &TaxonomyEditor::judge);
    connect(m_lists, &TaxonomyLists::menuRequested, this,
            [this](TermId term, const QPoint &at) { showMenu({term}, at); });
    connect(m_training, &PlaneTraining::moved, this, [this](const PlanePoints &points, double done) {
        static_cast<EmbeddingViewpoint *>(m_disk->viewpoint())->setPoints(points);
        m_disk->setStatus(done < 1 ? tr("Training: %1%").arg(int(100 * done)) : QString());
    });
}

void TaxonomyView::refresh()
{
    m_needsEvidence = true;
    load();
}

void TaxonomyView::load()
{
    loader().load(
        [place = place(), shown = m_page](Workspace &workspace, Progress &progress) {
            return TaxonomyPage::load(workspace, place, shown, progress);
        },
        [this](TaxonomyPage page) { present(std::move(page)); });
}

void TaxonomyView::present(TaxonomyPage page)
{
    if (!page.taxonomy) {
        m_training->stop();
        m_page = {};
        if (!page.pass.isExtracted())
            showMessage(tr("No is-a pairs yet"), tr("They are found as the text is parsed."),
                        tr("Go On Parsing"), [this] { session().resumeParsing(); });
        else if (!session().resources(CorpusKind).isEmpty())
            showMessage(
                tr("No is-a pairs"),
                tr("No pattern, such as “animals such as goats”, matches the text. Add more text, a table of pairs or WordNet, or change the patterns."),
                tr("Hearst Patterns…"),
                [this, patterns = page.patterns] { askForPatterns(session(), this, patterns); });
        else
            showMissingData(tr("No is-a pairs"),
                            tr("Add a corpus, a table of narrower and broader terms, or WordNet's folder."));
        return;
    }

    const TaxonomyPage before = std::exchange(m_page, std::move(page));
    if (m_page.viewpoint) {
        m_training->stop();
        m_disk->setStatus({});
        m_disk->setViewpoint(std::exchange(m_page.viewpoint, nullptr), m_page.focus, m_page.isEmbedding);
        if (m_page.needsTraining)
            m_training->start(m_page.taxonomy, m_planeSeed, false);
    } else if (m_page.focus != before.focus) {
        m_disk->flyTo(m_page.focus);
    }
    m_disk->setChosenLink(m_page.chosen);
    m_editor->setTaxonomy(m_page.taxonomy);
    if (m_page.place != place())
        settle(m_page.place);
    presentControls();
    showContent();
    if (std::exchange(m_needsEvidence, false) || m_page.focus != before.focus)
        showEvidence(m_page.evidence);
}

void TaxonomyView::presentControls()
{
    const Taxonomy &taxonomy = *m_page.taxonomy;
    m_sources->clear();
    for (const QString &name : std::as_const(m_page.sources))
        m_sources->addItem(sourceTitle(name), name);
    m_sources->setCurrentIndex(m_sources->findData(taxonomy.source().resource.name));
    m_modes->setCurrentIndex(m_page.isEmbedding ? 1 : 0);
    m_replay->setVisible(m_page.isEmbedding);

    const QString root =
        fontMetrics().elidedText(place().option("root"), Qt::ElideRight, 100).replace('&', "&&");
    m_limit->setText(place().options.contains("terms") ? tr("Listed Terms…")
                     : root.isEmpty()                  ? tr("Limit…")
                                                       : tr("Under %1…").arg(root));
    m_pass->setState(m_page.pass);
    m_notice->setText(m_page.notice);
    m_notice->setVisible(!m_page.notice.isEmpty());
    m_path->setPath(taxonomy, m_page.focus);
    m_lists->present(place(), m_page.taxonomy, m_page.focus);
}

void TaxonomyView::goToTerm(TermId term)
{
    if (term == m_page.focus)
        m_disk->flyTo(term);
    go(placeOfTerm(place(), *m_page.taxonomy, term));
}

void TaxonomyView::showMenu(const DiskMark &mark, const QPoint &globalPosition)
{
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    m_editor->fillMenu(*menu, mark);
    if (m_page.taxonomy->isTerm(mark.term)) {
        menu->addSeparator();
        menu->addAction(tr("Make This the R&oot"), this, [this, name = m_page.taxonomy->title(mark.term)] {
            go(place().withPath({name}).withOption("root", name));
        });
    }
    menu->popup(globalPosition);
}

Figure TaxonomyView::figure()
{
    return m_page.taxonomy ? m_disk->figure() : Figure();
}

TableSource TaxonomyView::table()
{
    if (!m_page.taxonomy)
        return {};
    return [taxonomy = m_page.taxonomy,
            listing = EdgeListing::of(place())](Workspace &workspace, TableSink &sink, Progress &progress) {
        if (listing.isSelective())
            toTable(listing.find(workspace, *taxonomy, std::numeric_limits<qint64>::max(), progress))
                .writeTo(sink);
        else
            writeEdges(*taxonomy, ExportedEdges::All, sink);
    };
}

ItemSource TaxonomyView::reviewItems()
{
    if (!m_page.taxonomy)
        return {};
    return [taxonomy = m_page.taxonomy, place = place()](Workspace &workspace, Progress &progress) {
        const EdgeListing listing = EdgeListing::of(place);
        const QString source = sourceTitle(taxonomy->source().resource.name);
        return evidenceForEdges(
            listing.isSelective() ? tr("The listed edges of %1").arg(source)
                                  : tr("The edges of %1").arg(source),
            place, taxonomy,
            listing.find(workspace, *taxonomy, std::numeric_limits<qint64>::max(), progress).shown);
    };
}

WordCompleter TaxonomyView::completer() const
{
    return [place = place()](Workspace &workspace, const QString &prefix, int count) {
        Progress progress;
        const QStringList sources = sourceNames(workspace);
        if (sources.isEmpty())
            return QStringList();
        return openTaxonomy(
                   workspace,
                   choiceOf(place, sources.contains(place.option("from")) ? place.option("from") : QString()),
                   progress)
            ->complete(prefix, count);
    };
}

} // namespace semascope::taxonomy
