#include "mappingview.h"

#include "comparepage.h"
#include "errorspage.h"
#include "filedialogs.h"
#include "hubspage.h"
#include "mappingcontrols.h"
#include "mappingevidence.h"
#include "methodspage.h"
#include "neighbourspage.h"
#include "newmappingdialog.h"
#include "percenttext.h"
#include "pollutionpage.h"
#include "resourcechoices.h"
#include "textlabels.h"
#include "unicode.h"
#include "vectorstore.h"
#include "wordvectorsdialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::mapping {
namespace {

constexpr int SlowLoadMilliseconds = 500;

/// If the newest mapping lacks the word, an older one that has it and is quick to look into.
QString mappingFor(Workspace &workspace, const QString &word)
{
    constexpr qint64 QuickSpace = 100'000;
    const QList<Resource> mappings = workspace.resources(MappingKind);
    for (auto mapping = mappings.rbegin(); mapping != mappings.rend() && !word.isEmpty(); ++mapping) {
        const Resource from = workspace.resource(mapping->uses.value(0));
        const bool isNewest = mapping == mappings.rbegin();
        if ((isNewest || from.items <= QuickSpace) && loadSpace(workspace, from.id)->find(word.toStdString()))
            return isNewest ? QString() : mapping->name;
    }
    return {};
}

/// With whether the place's word, if it has one, has a vector.
std::pair<PageContext, bool> loadContext(Workspace &workspace, const Place &place, Progress &progress)
{
    const InspectionRequest request{
        place.options.contains("model") ? place.option("model") : mappingFor(workspace, place.word()),
        {fromKey<Retrieval>(place.option("retrieval")), place.options.contains("hide")},
        place.option("k", QString::number(DefaultNeighbourhood)).toInt(),
        place.option("hubs").toInt()};
    PageContext context{std::make_shared<const Inspection>(Inspection::load(workspace, request, progress)),
                        place.withOption("model", request.mapping)};
    const VectorSpace &source = *context.evaluation().task().source;
    const std::optional<VectorRow> row = findOccurrence(
        source, place.word().toStdString(), std::size_t(std::max(place.option("item").toInt() - 1, 0)));
    context.source = row ? *row : exampleQuery(context.evaluation());
    if (place.word().isEmpty())
        context.place = context.placeOf(context.source).withOption(TabOption, place.tab());
    return {context, row || place.word().isEmpty()};
}

QList<ResourceId> idsOf(const QList<Resource> &resources)
{
    QList<ResourceId> ids;
    std::ranges::transform(resources, std::back_inserter(ids), &Resource::id);
    return ids;
}

} // namespace

MappingView::MappingView(Session &session)
    : TabbedView(session, tr("Inspectors")), m_mappings(new QComboBox), m_retrievals(new QComboBox),
      m_hideTraining(new QCheckBox(tr("Hide training labels"))),
      m_figures(new TextLabel(TextLabel::Style::Muted))
{
    m_figures->setObjectName("figures");
    addPage({}, tr("Neighbours"), new NeighboursPage(session));
    addPage("compare", tr("Compare"), new ComparePage(session));
    addPage("hubs", tr("Hubs"), new HubsPage(session));
    addPage("pollution", tr("Pollution"), new PollutionPage(session));
    addPage("errors", tr("Errors"), new ErrorsPage(session));
    addPage("methods", tr("Methods"), new MethodsPage(session));

    header().addLayout(makeControls());
    header().addWidget(m_figures);
    m_slowLoad.setSingleShot(true);
    m_slowLoad.setInterval(SlowLoadMilliseconds);
    connect(&m_slowLoad, &QTimer::timeout, this, [this] {
        if (loader().isLoading())
            m_figures->setText(tr("Reading and searching the vectors…"));
    });
}

QLayout *MappingView::makeControls()
{
    m_mappings->setAccessibleName(tr("Mapping"));
    m_retrievals->setAccessibleName(tr("Retrieval"));
    m_retrievals->addItem(tr("As trained"), QString());
    addChoices(*m_retrievals, Choices::of<Retrieval>());
    for (QComboBox *box : {m_mappings, m_retrievals})
        makeShrinkable(*box);
    m_hideTraining->setToolTip(
        tr("Leaves the training labels out of the search. That hides pollution and flatters every figure."));

    auto *menu = new QMenu(this);
    menu->addAction(tr("New Mapping…"), this, &MappingView::makeMapping);
    menu->addAction(tr("Build Word Vectors from a Corpus…"), this,
                    [this] { askToBuildWordVectors(session(), this); });
    menu->addAction(tr("Export Mapped Vectors…"), this, &MappingView::exportVectors);
    auto *more = new QPushButton(tr("More"));

    more->setMenu(menu);

    connect(m_mappings, &QComboBox::activated, this, [this] {
        go(Place{place().view, place().path}
               .withOption(TabOption, place().tab())
               .withOption("model", m_mappings->currentText()));
    });
    connect(m_retrievals, &QComboBox::activated, this,
            [this] { go(place().withOption("retrieval", m_retrievals->currentData().toString())); });
    connect(m_hideTraining, &QCheckBox::clicked, this,
            [this](bool hides) { go(place().withOption("hide", hides ? "yes" : "")); });

    auto *row = new QHBoxLayout;
    row->addWidget(m_mappings, 1);
    row->addWidget(m_retrievals, 1);
    row->addWidget(m_hideTraining);
    row->addWidget(more);
    return row;
}

ItemSource MappingView::reviewItems()
{
    return [place = place()](Workspace &workspace, Progress &progress) {
        const PageContext context = loadContext(workspace, place, progress).first;
        const Evaluation &evaluation = context.evaluation();
        return cardList(context, tr("First answers of “%1”").arg(context.mapping().resource.name), {},
                        queryCards(evaluation, firstRows(evaluation.queries.size())));
    };
}

WordCompleter MappingView::completer() const
{
    if (session().resources(MappingKind).isEmpty())
        return View::completer();
    return [name = place().option("model")](Workspace &workspace, const QString &prefix, int count) {
        return loadMapping(workspace, name)->task.source->labelsStartingWith(prefix, count);
    };
}

void MappingView::refresh()
{
    const QList<ResourceId> resources = idsOf(session().resources());
    // While a corpus is parsed the session reports changes every few seconds, and none of them is ours.
    if (sender() == &session() && std::exchange(m_shownResources, resources) == resources)
        return;
    m_shownResources = resources;
    if (session().resources(MappingKind).isEmpty()) {
        loader().cancel();
        offerToStart();
        return;
    }
    // A word typed on a page that is about all queries is meant to be looked at.
    const bool isNewWord =
        place().word() != m_shownPlace.word() && !m_shownPlace.word().isEmpty() && !place().word().isEmpty();
    if (isNewWord && place().options == m_shownPlace.options && place().tab() != "compare")
        settle(place().withOption(TabOption, {}).withOption("item", {}));
    load(false);
}

void MappingView::applyLabels()
{
    if (message().isEmpty())
        load(true);
}

void MappingView::load(bool keepsEvidence)
{
    m_slowLoad.start();
    loader().load([place = place()](Workspace &workspace,
                                    Progress &progress) { return loadContext(workspace, place, progress); },
                  [this, keepsEvidence](std::pair<PageContext, bool> loaded) {
                      loaded.first.keepsEvidence = keepsEvidence;
                      present(loaded.first, loaded.second);
                  });
}

void MappingView::present(const PageContext &context, bool isWordKnown)
{
    if (context.place != place())
        settle(context.place);
    m_shownPlace = place();
    showControls(context);
    if (!isWordKnown && place().tab().isEmpty()) {
        showMessage(tr("No vector for “%1”").arg(place().word()),
                    tr("“%1” has nothing of that name among its %Ln item(s).", nullptr,
                       int(context.mapping().from.items))
                        .arg(context.mapping().from.name),
                    tr("Show an Example"),
                    [this, example = context.placeOf(context.source)] { go(example); });
        return;
    }
    for (MappingPage *page : findChildren<MappingPage *>())
        page->setContext(context);
    showPage();
}

void MappingView::showControls(const PageContext &context)
{
    const Mapping &mapping = context.mapping();
    m_mappings->clear();
    m_mappings->addItems(resourceNames(session().resources(MappingKind)));
    m_mappings->setCurrentText(mapping.resource.name);
    m_mappings->setToolTip(plainToolTip(mapping.resource.origin + '\n' + mapping.describe()));
    m_retrievals->setItemText(0, tr("As trained: %1").arg(titleOf(mapping.retrieval.retrieval)));
    m_retrievals->setCurrentIndex(std::max(0, m_retrievals->findData(place().option("retrieval"))));
    m_retrievals->setToolTip(plainToolTip(context.evaluation().retriever->settings().describe()));
    m_hideTraining->setChecked(place().options.contains("hide"));

    const Evaluation &evaluation = context.evaluation();
    const QString searched = tr("%Ln word(s) searched", nullptr, int(mapping.to.items));
    const QString pollution = percentText(evaluation.pollutionAt(1));
    m_figures->setText(evaluation.judgedCount() > 0
                           ? tr("P@1 %1 · P@5 %2 · P@10 %3 · pollution %4 · %Ln test item(s), %5", nullptr,
                                int(evaluation.judgedCount()))
                                 .arg(percentText(evaluation.precisionAt(1)),
                                      percentText(evaluation.precisionAt(5)),
                                      percentText(evaluation.precisionAt(10)), pollution, searched)
                           : tr("pollution %1 on %Ln item(s) without test pairs, %2", nullptr,
                                int(evaluation.queries.size()))
                                 .arg(pollution, searched));

    if (evaluation.judgedCount() == 0 && !mapping.candidates.isEmpty())
        m_figures->setText(
            tr("Validation P@1 %1 · %2")
                .arg(percentText(mapping.candidates.first().score.precision), m_figures->text()));
}

void MappingView::offerToStart()
{
    const QString what = tr(
        "A mapping takes the words or pictures of one vector space to the words of another, learning from a table of pairs.");
    if (session().resources(VectorsKind).isEmpty() && session().resources(PicturesKind).isEmpty() &&
        session().resources(CorpusKind).isEmpty())
        showMissingData(tr("No vectors yet"),
                        what + ' ' +
                            tr("Add two files of vectors, or a folder of pictures and one of word vectors."));
    else
        showMessage(tr("No mapping yet"), what, tr("Make a Mapping…"), [this] { makeMapping(); });
}

void MappingView::makeMapping()
{
    auto *dialog = new NewMappingDialog(session(), this);
    connect(dialog, &NewMappingDialog::trained, this,
            [this](const QString &name) { go(Place{place().view}.withOption("model", name)); });
    dialog->show();
}

void MappingView::exportVectors()
{
    const QString name = m_mappings->currentText();
    const QString path = askWhereToSave(this, tr("Export Mapped Vectors"), name, {tr("NumPy array (*.npy)")});
    if (path.isEmpty())
        return;
    session().runReadingJob(
        tr("Exporting %1").arg(name), this,
        [name, path](Workspace &workspace, Progress &progress) {
            return exportMapped(*loadMapping(workspace, name), path, progress);
        },
        [this](const QStringList &files) { announceSaved(session(), files.join(", ")); });
}

} // namespace semascope::mapping
