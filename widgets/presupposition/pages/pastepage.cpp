#include "pastepage.h"

#include "contextnotes.h"
#include "contextreader.h"
#include "proseview.h"
#include "resulttable.h"
#include "textlabels.h"

#include <QSplitter>
#include <QVBoxLayout>

namespace semascope::presupposition {
namespace {

/// A longer text stays on the page, but not in the place.
constexpr int LongestTextInPlace = 1000;
constexpr auto DefaultLeastPercent = "3";

/// Not translated, as the model reads English.
constexpr auto ExampleStory =
    "Nora knocked at the door of the old mill and waited. Nobody came. She knocked, louder this time, and the "
    "dog behind the wall began to bark.\n"
    "The miller had been ill all winter, and in April he was too weak to leave his bed. His daughter keeps the "
    "accounts. She drives the cart to market. She had promised an answer by noon, but it has not arrived.";

} // namespace

PastePage::PastePage(Session &session)
    : TriggerPage(session), m_finder(session), m_explainer(session), m_prose(new ProseView(tr("Your text"))),
      m_notes(new ContextNotes), m_table(new ResultTable(session, tr("Places where a trigger would fit")))
{
    QHBoxLayout *options = addRow();
    options->addWidget(new TextLabel(TextLabel::Style::Muted, tr("Type or paste any English text.")), 1);
    m_models = addOption(options, "model", tr("Model"));
    OptionBox::Choices levels;
    for (const int percent : {3, 1, 10, 25, 50})
        levels.emplace_back(levels.isEmpty() ? QString() : QString::number(percent), tr("%L1%").arg(percent));
    addOption(options, "least", tr("Mark from"), levels);
    m_shades = addShadingBox(options);

    m_prose->setReadOnly(false);
    m_prose->setFrameShape(QFrame::StyledPanel);
    m_prose->setProse(ExampleStory);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    auto *top = new QWidget;
    auto *column = new QVBoxLayout(top);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_prose, 1);
    column->addWidget(m_notes);
    auto *halves = new QSplitter(Qt::Vertical);
    halves->addWidget(top);
    halves->addWidget(m_table);
    halves->setChildrenCollapsible(false);
    halves->setSizes({380, 190});
    body().addWidget(halves, 1);
    setFocusProxy(m_prose);

    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(150));
    connect(&m_pause, &QTimer::timeout, this, &PastePage::findPlaces);
    connect(m_shades, &OptionBox::placeChosen, this, &PastePage::go);
    connect(m_prose, &ProseView::proseEdited, this, &PastePage::takeEdit);
    connect(m_prose, &ProseView::clickedAt, this, &PastePage::chooseAt);
    connect(m_table, &ResultTable::rowChosen, this, &PastePage::explain);
    connect(m_notes, &ContextNotes::antecedentRequested, this,
            [this] { m_prose->reveal(m_prose->marks().antecedent); });
    connect(&m_finder, &Loader::failed, m_notes, &ContextNotes::say);
    connect(&m_explainer, &Loader::failed, m_notes, &ContextNotes::say);
}

Figure PastePage::figure()
{
    return Figure::of(m_prose);
}

TableSource PastePage::table()
{
    return sourceOf(m_table->shownTable());
}

void PastePage::refresh()
{
    m_models->setChoices(modelChoices(triggerModelNames(session().resources())));
    m_models->reflect(place().withOption("model", readingModel()));
    m_shades->reflect(place());
    if (const QString text = place().option("text"); !text.isEmpty() && text != m_prose->toPlainText())
        m_prose->setProse(text);
    findPlaces();
}

void PastePage::takeEdit()
{
    const QString text = m_prose->toPlainText();
    settle(place().withOption("text", text.size() <= LongestTextInPlace ? text : QString()));
    m_shades->reflect(place());
    m_finder.cancel();
    m_explainer.cancel();
    m_found.reset();
    m_table->setTable({});
    m_prose->setMarks({});
    m_pause.start();
}

void PastePage::findPlaces()
{
    const auto find = [text = m_prose->toPlainText(), model = readingModel()](Workspace &workspace,
                                                                              Progress &progress) {
        return std::make_shared<const FittingPlaces>(FittingPlaces::of(workspace, text, model, progress));
    };
    m_finder.load(find, [this](const std::shared_ptr<const FittingPlaces> &found) { showPlaces(found); });
}

void PastePage::showPlaces(const std::shared_ptr<const FittingPlaces> &found)
{
    m_found = found;
    Table rows{{tr("In running text, %"), tr("Trigger"), tr("Governor"), tr("Place")}, {}};
    for (const FittingPlace &fit : found->places)
        rows.rows << QVariantList{
            100.0 * fit.probability, fit.isWritten ? tr("%1 (written)").arg(fit.trigger) : fit.trigger,
            QString::fromStdString(found->discourse.word(fit.governor).form), fit.phrase};
    m_table->setTable(rows, 2);
    setMarks({}, -1);
    if (found->places.empty())
        m_notes->say(tr("No word here could take a trigger."));
    else
        m_table->chooseRow(0);
}

void PastePage::explain(int row)
{
    const auto assess = [found = m_found, row, model = readingModel(),
                         shading = Assessment::shadingNamed(place().option("shade"))](Workspace &workspace,
                                                                                      Progress &) {
        const FittingPlace &fit = found->places[row];
        return AssessedContext::ofTyped(workspace, found->discourse, fit.governor, fit.trigger, model,
                                        shading);
    };
    m_explainer.load(assess, [this, row](const AssessedContext &context) {
        ProseMarks marks = ProseMarks::of(context);
        marks.focus = 0;
        setMarks(marks, row);
        m_notes->present(context);
        if (!m_prose->hasFocus())
            m_prose->reveal(marks.governor);
    });
}

void PastePage::chooseAt(int offset)
{
    const std::optional<WordPlace> word = m_found ? m_found->discourse.wordAt(offset) : std::nullopt;
    if (!word)
        return;
    const auto fit = std::ranges::find(m_found->places, *word, &FittingPlace::governor);
    if (fit != m_found->places.end())
        m_table->chooseRow(int(fit - m_found->places.begin()));
}

void PastePage::setMarks(ProseMarks marks, int chosen)
{
    const double least = place().option("least", DefaultLeastPercent).toDouble() / 100;
    for (int row = 0; row < std::ssize(m_found->places) && m_found->places[row].probability >= least; ++row) {
        const FittingPlace &fit = m_found->places[row];
        const bool isTaken = std::ranges::count(marks.carets, fit.offset, &ProseMarks::Caret::offset) > 0;
        if (row != chosen && !fit.isWritten && !isTaken)
            marks.carets.push_back({fit.offset, fit.trigger, true});
    }
    m_prose->setMarks(std::move(marks));
}

} // namespace semascope::presupposition
