#include "documentsview.h"

#include "conlluexport.h"
#include "documentevidence.h"
#include "documentgrid.h"
#include "fielddialog.h"
#include "filedialogs.h"
#include "labelfilter.h"
#include "metadatadialog.h"
#include "subcorpusdialog.h"
#include "textlabels.h"
#include "unicode.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::documents {
namespace {

void openOnce(QDialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace

struct DocumentsView::Listing
{
    Listing(Workspace &workspace, Place wanted) : place(std::move(wanted))
    {
        DocumentTable documents(workspace, Scope::named(workspace, place.scope()));
        inScope = int(documents.rows().size());
        documents.addColumn(place.option("new"));
        documents.keepMatching(place.option("filter"));
        documents.keepMarked(workspace, place.option(LabelFilterOption));

        const QString sort = place.option("sort");
        order = sort.startsWith('-') ? Qt::DescendingOrder : Qt::AscendingOrder;
        sortColumn = int(documents.columns().indexOf(sort.mid(order == Qt::DescendingOrder ? 1 : 0)));
        if (sortColumn >= 0)
            documents.sort(sortColumn, order);
        if (!place.word().isEmpty())
            namedRow = documents.findTitle(place.word());
        table = std::make_shared<const DocumentTable>(std::move(documents));
    }

    Place place;
    SharedTable table;
    int inScope = 0;
    int sortColumn = -1;
    Qt::SortOrder order = Qt::AscendingOrder;
    int namedRow = -1;
};

DocumentsView::DocumentsView(Session &session)
    : View(session), m_summary(new TextLabel(TextLabel::Style::Muted)), m_filter(new QLineEdit),
      m_grid(new DocumentGrid), m_openingLoader(session)
{
    m_summary->setObjectName("summary");
    m_filter->setAccessibleName(tr("Filter"));
    m_filter->setPlaceholderText(tr("Filter: any text, or year>=1900"));
    m_filter->setClearButtonEnabled(true);
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(150));

    auto *heading = new QHBoxLayout;
    heading->addWidget(new TextLabel(TextLabel::Style::Title, tr("Documents")), 1);
    heading->addWidget(m_filter, 1);
    auto *layout = new QVBoxLayout(content());
    layout->addLayout(heading);
    layout->addWidget(m_summary);
    layout->addWidget(m_grid, 1);
    layout->addLayout(makeButtons());
    setFocusProxy(m_grid);

    // Each letter typed would otherwise be a step in the history.
    const auto applyFilter = [this] {
        m_typingPause.stop();
        settle(place().withOption("filter", m_filter->text()));
        refresh();
    };
    connect(m_filter, &QLineEdit::textEdited, &m_typingPause, qOverload<>(&QTimer::start));
    connect(&m_typingPause, &QTimer::timeout, this, applyFilter);
    connect(m_filter, &QLineEdit::returnPressed, this, applyFilter);
    connect(m_grid, &DocumentGrid::sortRequested, this, &DocumentsView::sortBy);
    connect(m_grid, &DocumentGrid::documentChosen, this, &DocumentsView::showOpening);
    connect(m_grid, &DocumentGrid::editsRequested, this, &DocumentsView::store);
    connect(m_grid, &DocumentGrid::editingEnded, this, [this] {
        if (std::exchange(m_refreshAfterEditing, false))
            refresh();
    });
}

QLayout *DocumentsView::makeButtons()
{
    auto *buttons = new QHBoxLayout;
    const auto add = [&](const char *name, const QString &text, const QString &toolTip) {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        button->setToolTip(toolTip);
        buttons->addWidget(button);
        m_documentButtons << button;
        return button;
    };
    connect(add("addField", tr("Add F&ield…"), tr("Add a column, or give many documents one value")),
            &QPushButton::clicked, this, &DocumentsView::askForField);

    auto *sources = new QMenu(this);
    sources->addAction(tr("From Titles or File &Names…"), this,
                       [this] { askForMetadata(new PatternDialog(session(), m_grid->table(), this)); });
    sources->addAction(tr("From a CSV &Table…"), this, &DocumentsView::askForTable);
    add("metadata", tr("Add &Metadata"), tr("Fill in fields for all the documents shown"))->setMenu(sources);

    connect(
        add("subcorpus", tr("New &Sub-corpus…"), tr("Name a set of documents that every view can look in")),
        &QPushButton::clicked, this, &DocumentsView::askForSubcorpus);
    buttons->addStretch();
    connect(add("conllu", tr("Export &CoNLL-U…"),
                tr("Save the documents shown, with their tags, trees and metadata")),
            &QPushButton::clicked, this, &DocumentsView::askForExport);
    return buttons;
}

TableSource DocumentsView::table()
{
    if (!message().isEmpty())
        return {};
    return [documents = m_grid->table()](Workspace &, TableSink &sink, Progress &progress) {
        documents->writeTo(sink, progress);
    };
}

ItemSource DocumentsView::reviewItems()
{
    return [documents = m_grid->table()](Workspace &, Progress &) { return evidenceOfDocuments(*documents); };
}

WordCompleter DocumentsView::completer() const
{
    return [scope = place().scope()](Workspace &workspace, const QString &prefix, int count) {
        return DocumentTable(workspace, Scope::named(workspace, scope)).titlesStartingWith(prefix, count);
    };
}

void DocumentsView::refresh()
{
    if (session().resources(CorpusKind).isEmpty()) {
        loader().cancel();
        showMissingData(tr("There are no documents yet"), tr("Add texts: files, a folder or an archive."));
        return;
    }
    if (!m_typingPause.isActive() && m_filter->text() != place().option("filter"))
        m_filter->setText(place().option("filter"));
    loader().load([wanted = place()](Workspace &workspace, Progress &) { return Listing(workspace, wanted); },
                  [this](const Listing &listing) { showListing(listing); });
}

void DocumentsView::showListing(const Listing &listing)
{
    // New rows would throw away what the user is typing into a cell.
    m_refreshAfterEditing = m_grid->isEditing();
    if (m_refreshAfterEditing)
        return;

    const Place before = std::exchange(m_shown, listing.place);
    showContent();
    {
        const QSignalBlocker gridBlocker(m_grid);

        m_grid->setTable(listing.table);
        m_grid->horizontalHeader()->setSortIndicator(listing.sortColumn, listing.order);
        if (listing.namedRow >= 0 && before.word() != m_shown.word())
            m_grid->choose(listing.namedRow);
        else if (before.option("sort") != m_shown.option("sort"))
            m_grid->choose(0);
        if (const QString added = m_shown.option("new"); !added.isEmpty() && added != before.option("new"))
            m_grid->choose(m_grid->currentIndex().row(), added);
    }
    showOpening();

    const auto shown = int(listing.table->rows().size());
    const qint64 tokens = listing.table->tokenCount();
    const QString summary =
        shown == listing.inScope
            ? tr("%Ln document(s), with %L1 tokens.", nullptr, shown).arg(tokens)
            : tr("%L1 of %Ln document(s), with %L2 tokens.", nullptr, listing.inScope).arg(shown).arg(tokens);
    const bool isWordMissing = !m_shown.word().isEmpty() && listing.namedRow < 0;
    m_summary->setText(summary + ' ' +
                       (isWordMissing ? tr("No title has “%1” in it.").arg(m_shown.word())
                                      : tr("Double-click a cell to change it.")));
    for (QWidget *button : std::as_const(m_documentButtons))
        button->setEnabled(shown > 0);
}

void DocumentsView::showOpening()
{
    const std::optional<DocumentTable::Row> row = m_grid->currentDocument();
    if (!row) {
        m_openingLoader.cancel();
        showEvidence({});
        return;
    }
    const QString summary =
        tr("%Ln token(s) in %1. It begins:", nullptr, int(row->tokens)).arg(row->corpus->name);
    m_openingLoader.load(
        [corpus = row->corpus->id, document = row->document->number](Workspace &workspace, Progress &) {
            return openingOfDocument(workspace, corpus, document);
        },
        [this, title = row->document->title, summary](const QList<Evidence> &opening) {
            showEvidence(EvidenceList::of(title, opening, summary));
        });
}

void DocumentsView::sortBy(int column, Qt::SortOrder order)
{
    const QString name = m_grid->table()->columns().value(column);
    go(place().withOption("sort", order == Qt::DescendingOrder && !name.isEmpty() ? '-' + name : name));
}

void DocumentsView::store(const FieldEdits &edits)
{
    if (edits.isEmpty())
        return;
    if (const QString problem = problemWithField(edits.first().field, edits.first().value);
        !problem.isEmpty()) {
        emit session().notice(problem);
        return;
    }
    // Storing edits gives those that undo them, so one swap serves both ways.
    const auto swap = [other = std::make_shared<FieldEdits>(edits)](Workspace &workspace) {
        *other = applyEdits(workspace, *other);
    };
    session().edit(tr("Change %Ln metadata value(s)", nullptr, int(edits.size())), swap, swap);
}

void DocumentsView::askForField()
{
    auto *dialog = new FieldDialog(m_grid->table(), m_grid->selectedDocuments(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        store(dialog->edits());
        if (!m_grid->table()->columns().contains(dialog->field()))
            go(place().withOption("new", dialog->field()));
        m_grid->setFocus();
    });
    openOnce(dialog);
}

void DocumentsView::askForMetadata(MetadataDialog *dialog)
{
    connect(dialog, &QDialog::accepted, this, [this, dialog] { store(dialog->plan().edits); });
    openOnce(dialog);
}

void DocumentsView::askForTable()
{
    const QString filter = tr("Tables (*.csv *.tsv *.txt)") + ";;" + tr("All files (*)");
    if (const QString path = askForFile(this, tr("Metadata from a Table"), filter); !path.isEmpty())
        joinTable(path);
}

void DocumentsView::joinTable(const QString &path)
{
    askForMetadata(new JoinDialog(session(), m_grid->table(), path, this));
}

void DocumentsView::askForSubcorpus()
{
    // It starts from what is shown.
    QList<MetadataCondition> conditions;
    for (const Resource &resource : session().resources()) {
        if (resource.name == place().scope())
            conditions = conditionsOf(resource);
    }
    if (const auto condition = m_grid->table()->conditionIn(place().option("filter"));
        condition && condition->field != "tokens")
        conditions << *condition;

    auto *dialog = new SubcorpusDialog(session(), conditions, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        session().runJob(
            tr("Saving the sub-corpus"), this,
            [name = dialog->name(), chosen = dialog->conditions()](Workspace &workspace, Progress &) {
                return saveSubcorpus(workspace, name, chosen);
            },
            [this](const Resource &saved) {
                go(place().withOption("in", saved.name).withOption("filter", {}));
            });
    });
    openOnce(dialog);
}

void DocumentsView::askForExport()
{
    const QString path =
        askWhereToSave(this, tr("Export CoNLL-U"), place().scope(), {tr("CoNLL-U (*.conllu)")});
    if (!path.isEmpty())
        exportConllu(path);
}

void DocumentsView::exportConllu(const QString &path)
{
    session().runReadingJob(
        tr("Exporting CoNLL-U"), this,
        [documents = m_grid->table(), path](Workspace &workspace, Progress &progress) {
            return saveConllu(workspace, *documents, path, progress);
        },
        [this](const ConlluExport &result) { emit session().notice(result.summary()); });
}

} // namespace semascope::documents
