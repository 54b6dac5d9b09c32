#include "examplebrowser.h"

#include "contextreader.h"
#include "resulttable.h"
#include "studytables.h"
#include "triggerevidence.h"

#include <QHBoxLayout>

namespace semascope::presupposition {

ExampleBrowser::Listing::Listing(Study ofStudy, StudiedExamples listed, std::optional<Study> secondModel)
    : study(std::move(ofStudy)), examples(std::move(listed)), second(std::move(secondModel)),
      rows{second ? QStringList{tr("First, %"), tr("Second, %"), tr("Context")}
                  : QStringList{tr("Model, %"), tr("Context")},
           {}}
{
    for (const std::size_t example : examples) {
        QVariantList &row = rows.rows.emplace_back(QVariantList{qRound(100 * study.probability(example))});
        if (second)
            row << qRound(100 * second->probability(example));
        row << exampleLine(study, example);
    }
}

ExampleBrowser::ExampleBrowser(Session &session, QWidget *chooser)
    : QSplitter(Qt::Vertical), m_list(new ResultTable(session, tr("Examples"))),
      m_reader(new ContextReader(session)), m_undoTrail(new UndoTrail(session.undoStack(), this))
{
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    auto *top = new QWidget;
    auto *row = new QHBoxLayout(top);
    row->setContentsMargins({});
    if (chooser)
        row->addWidget(chooser);
    row->addWidget(m_list, 1);
    addWidget(top);
    addWidget(m_reader);
    setChildrenCollapsible(false);
    setSizes({180, 330});
    setFocusProxy(m_list);

    connect(m_list, &ResultTable::rowChosen, this, &ExampleBrowser::readRow);
    connect(m_reader, &ContextReader::placeChosen, this, &ExampleBrowser::placeChosen);
    connect(m_reader, &ContextReader::evidenceChosen, this, &ExampleBrowser::evidenceChosen);
}

void ExampleBrowser::present(Listing listing, const Place &place)
{
    auto stays = listing.examples.end();
    if (m_list->chosenRow() >= 0 && listing.study.dataset == m_listing.study.dataset)
        stays = std::ranges::find(listing.examples, m_listing.examples[m_list->chosenRow()]);
    const int row = stays == listing.examples.end() ? 0 : int(stays - listing.examples.begin());
    m_listing = std::move(listing);
    m_undoTrail->forget();
    m_reader->reflect(place);
    m_list->setTable(m_listing.rows);
    if (m_listing.examples.empty()) {
        m_reader->clear();
        emit evidenceChosen({});
    } else {
        m_list->chooseRow(row);
    }
}

void ExampleBrowser::readRow(int row)
{
    const Study &study = m_listing.study;
    const std::size_t example = m_listing.examples[row];
    m_reader->read(
        [study, example](Workspace &workspace, Assessment::Shading shading) {
            return AssessedContext::ofExample(workspace, study, example, shading);
        },
        study.model ? study.modelName : QString());

    const int shownRow = m_list->currentIndex().row();
    EvidenceList evidence = evidenceOfExamples(
        tr("Example %L1 of %L2").arg(shownRow + 1).arg(m_listing.examples.size()), study, {example});
    evidence.summary = tr("Mark it right if a trigger could stand here, whatever the writer did.");
    evidence.moveOn = m_undoTrail->movingOnIn(m_list);
    emit evidenceChosen(evidence);
}

TableSource ExampleBrowser::table() const
{
    return [listing = m_listing](Workspace &workspace, TableSink &sink, Progress &progress) {
        writeStudiedExamples(workspace, listing.study, listing.examples, sink, progress,
                             listing.second ? &*listing.second : nullptr);
    };
}

ItemSource ExampleBrowser::items(const QString &title) const
{
    if (m_listing.examples.empty())
        return {};
    return [title, study = m_listing.study, examples = m_listing.examples](Workspace &, Progress &) {
        return evidenceOfExamples(title, study, examples);
    };
}

} // namespace semascope::presupposition
