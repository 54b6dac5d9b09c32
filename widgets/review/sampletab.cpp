#include "sampletab.h"

#include "currentauthor.h"
#include "evidencesampling.h"
#include "itemstage.h"
#include "labelfilter.h"
#include "reporting.h"
#include "resultspane.h"
#include "storedplace.h"
#include "textlabels.h"
#include "theme.h"
#include "undotrail.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace semascope::review {
namespace {

/// A note alone does not judge an item.
bool isJudged(const ItemLabels &labels)
{
    return labels.size() > (labels.contains(Label::NoteField) ? 1 : 0);
}

} // namespace

SampleTab::SampleTab(Session &session)
    : View(session), m_undoTrail(new UndoTrail(session.undoStack(), this)), m_names(new QComboBox),
      m_blind(new QCheckBox(tr("&Blind"))), m_design(new TextLabel(TextLabel::Style::Muted)),
      m_stage(new ItemStage), m_position(new TextLabel), m_results(new ResultsPane(session))
{
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins({});
    layout->addLayout(makeHeading());
    layout->addWidget(m_design);
    layout->addWidget(m_stage, 2);
    layout->addLayout(makeStepper());
    layout->addSpacing(8);
    layout->addWidget(m_results, 3);
    setFocusProxy(m_stage);

    connect(m_results, &ResultsPane::itemsChosen, this,
            [this](const QString &title, const QList<int> &items) {
                showEvidence(evidenceOfSample(title, m_state.sample, items));
            });
    // Until the first sample has come there is nothing for the controls to act on.
    showMessage(tr("Samples"), {});
}

QLayout *SampleTab::makeHeading()
{
    m_names->setAccessibleName(tr("Sample"));
    m_names->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_blind->setObjectName("blind");
    m_blind->setToolTip(tr("Hide scores, sources, other people's labels, and the results until the end"));
    connect(m_names, &QComboBox::textActivated, this,
            [this](const QString &name) { go(place().withOption("sample", name).withOption("item", {})); });
    connect(m_blind, &QCheckBox::clicked, this, &SampleTab::setBlind);

    auto *more = new QPushButton(tr("This Sample"));
    more->setObjectName("sampleMenu");
    more->setMenu(new QMenu(more));
    QMenu &menu = *more->menu();
    menu.addAction(tr("&Add to the Report"), this,
                   [this] { addToReport(session(), entryOfSample(m_state.sample->name)); });
    menu.addAction(tr("&Hand Out…"), this, [this] {
        go(Place::parse("labels?tab=exchange").withOption("sample", m_state.sample->name));
    });
    menu.addAction(tr("&Go to Where It Was Drawn"), this, [this] { go(storedPlace(m_state.sample->place)); });
    menu.addSeparator();
    menu.addAction(tr("&Remove, Keeping Its Labels"), this, &SampleTab::removeSample);

    auto *row = new QHBoxLayout;
    row->addWidget(m_names, 1);
    row->addWidget(m_blind);
    row->addWidget(more);
    return row;
}

QLayout *SampleTab::makeStepper()
{
    m_previous = m_stage->addAction(theme::icon("back"), tr("Previous Item"), QKeySequence(Qt::Key_Left),
                                    this, [this] { step(-1); });
    m_next = m_stage->addAction(theme::icon("forward"), tr("Next Item"), QKeySequence(Qt::Key_Right), this,
                                [this] { step(1); });
    m_toUnlabelled = addAction(tr("Next Unlabelled"), this, &SampleTab::goToUnlabelled);
    m_position->setObjectName("position");

    auto *row = new QHBoxLayout;
    for (QAction *action : {m_previous, m_next, m_toUnlabelled}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setAccessibleName(action->text());
        row->addWidget(button);
    }
    row->insertWidget(2, m_position, 1);
    return row;
}

Figure SampleTab::figure()
{
    return message().isEmpty() ? m_results->figure() : Figure();
}

TableSource SampleTab::table()
{
    return message().isEmpty() ? sourceOf(itemTable(*m_state.sample, m_state.results.labels)) : TableSource();
}

void SampleTab::refresh()
{
    m_isNewPlace = true;
    load();
}

void SampleTab::applyLabels()
{
    load();
}

void SampleTab::load()
{
    loader().load([wanted = place()](Workspace &workspace, Progress &) { return read(workspace, wanted); },
                  [this](const State &state) { present(state); });
}

SampleTab::State SampleTab::read(Workspace &workspace, const Place &place)
{
    SampleStore store(workspace);
    State state{store.names()};
    if (state.names.isEmpty())
        return state;
    const QString wanted = place.option("sample");
    state.sample = std::make_shared<const Sample>(
        store.read(state.names.contains(wanted) ? wanted : state.names.last()));
    state.results =
        SampleResults::of(workspace, *state.sample, state.sample->isBlind ? currentAuthor().id : QString());
    const LabelFilter filter(workspace, place.option(LabelFilterOption));
    for (int item = 0; item < state.sample->items.size(); ++item) {
        if (filter.accepts(state.sample->items[item].card.target))
            state.passing << item;
    }
    return state;
}

void SampleTab::present(const State &state)
{
    const State before = std::exchange(m_state, state);
    if (!state.sample) {
        showMessage(
            tr("How often is it right?"),
            tr("Go to any measurements, edges, neighbours or lines, and choose Review > Draw a Sample. Label the sample here, one key for each item, and read off the precision with its interval."));
        return;
    }
    const Sample &sample = *state.sample;
    const bool isNew =
        std::exchange(m_isNewPlace, false) || !before.sample || before.sample->name != sample.name;
    if (const QString wanted = place().option("sample", sample.name);
        wanted != sample.name && !before.names.contains(wanted))
        emit session().notice(
            tr("There is no sample called “%1”, so this shows “%2”.").arg(wanted, sample.name));
    m_names->clear();
    m_names->addItems(state.names);
    m_names->setCurrentText(sample.name);
    m_blind->setChecked(sample.isBlind);
    m_design->setText(tr("%1: %2").arg(sample.description, sample.describeDesign()));
    showContent();

    if (isNew) {
        m_undoTrail->forget();
        const int asked = place().option("sample") == sample.name ? place().option("item").toInt() - 1 : -1;
        m_item = -1;
        showItem(state.passing.contains(asked) ? asked
                                               : nextUnlabelled().value_or(state.passing.value(0, -1)));
        // Or the first key would be typed into the search box.
        if (!before.sample || before.sample->name != sample.name)
            m_stage->setFocus();
        return;
    }
    // An item that has just been labelled stays within reach, though it may no longer pass.
    m_state.passing = before.passing;
    if (before.sample->isBlind != sample.isBlind)
        showItem(m_item);
    showResults();
}

void SampleTab::showResults()
{
    const QList<ItemLabels> &labels = m_state.results.labels;
    const auto judged = int(std::ranges::count_if(labels, isJudged));
    const QString where = m_item < 0 ? tr("No item passes the label filter")
                                     : tr("Item %L1 of %L2").arg(m_item + 1).arg(labels.size());
    m_position->setText(tr("%1 · %Ln labelled", nullptr, judged).arg(where));
    m_previous->setEnabled(m_item > m_state.passing.value(0, m_item));
    m_next->setEnabled(!m_state.passing.isEmpty() && m_item < m_state.passing.last());
    m_toUnlabelled->setEnabled(nextUnlabelled().has_value());
    if (m_state.sample->isBlind && judged < labels.size())
        m_results->withhold(tr("The results appear when you have labelled every item."));
    else
        m_results->setResults(m_state.results);
}

void SampleTab::showItem(int item)
{
    m_item = item;
    settle(place()
               .withOption("sample", m_state.sample->name)
               .withOption("item", item < 0 ? QString() : QString::number(item + 1)));
    m_stage->setCard(item < 0 ? ItemCard() : visibleCard(*m_state.sample, item));
    showResults();
    if (item < 0) {
        showEvidence({});
        return;
    }
    EvidenceList list = evidenceOfSample(tr("Item %L1").arg(item + 1), m_state.sample, {item});
    list.summary = tr("R marks it right and W wrong; N writes a note.");
    list.moveOn = [tab = QPointer(this)] {
        if (tab)
            tab->moveOn();
    };
    showEvidence(list);
}

void SampleTab::step(int by)
{
    if (const int item = m_state.passing.value(m_state.passing.indexOf(m_item) + by, -1); item >= 0)
        showItem(item);
}

void SampleTab::moveOn()
{
    m_undoTrail->remember([this, item = m_item] {
        if (isVisible() && message().isEmpty())
            showItem(item);
    });
    step(1);
}

/// Going round from the current item.
std::optional<int> SampleTab::nextUnlabelled() const
{
    const QList<int> &items = m_state.passing;
    const qsizetype current = items.indexOf(m_item);
    for (qsizetype ahead = 1; ahead <= items.size(); ++ahead) {
        if (const int item = items[(current + ahead) % items.size()];
            !isJudged(m_state.results.labels.value(item)))
            return item;
    }
    return std::nullopt;
}

void SampleTab::goToUnlabelled()
{
    showItem(nextUnlabelled().value_or(m_item));
}

void SampleTab::setBlind(bool isBlind)
{
    const auto storing = [sample = m_state.sample](bool value) {
        return [sample, value](Workspace &workspace) {
            Sample changed = *sample;
            changed.isBlind = value;
            SampleStore(workspace).write(changed);
        };
    };
    session().editLabels(isBlind ? tr("Review Blind") : tr("Stop Reviewing Blind"), storing(isBlind),
                         storing(!isBlind));
}

void SampleTab::removeSample()
{
    const std::shared_ptr<const Sample> sample = m_state.sample;
    session().editLabels(
        tr("Remove “%1”").arg(sample->name),
        [sample](Workspace &workspace) { SampleStore(workspace).remove(sample->name); },
        [sample](Workspace &workspace) { SampleStore(workspace).write(*sample); });
}

} // namespace semascope::review
