#include "comparepage.h"

#include "answertable.h"
#include "mappingcontrols.h"
#include "mappingevidence.h"
#include "percenttext.h"
#include "resourcechoices.h"
#include "session.h"
#include "textlabels.h"

#include <QComboBox>
#include <QVBoxLayout>

namespace semascope::mapping {
namespace {

/// Unless the place names one: the newest other mapping into the same space, or else this one with another
/// retrieval.
InspectionRequest rivalOf(const PageContext &context, Workspace &workspace)
{
    const Mapping &own = context.mapping();
    InspectionRequest rival{context.place.option("against"),
                            {fromKey<Retrieval>(context.place.option("against-retrieval"))},
                            int(context.evaluation().k)};
    if (!rival.mapping.isEmpty())
        return rival;
    rival.mapping = own.resource.name;
    for (const Resource &other : workspace.resources(MappingKind)) {
        if (other.id != own.resource.id && other.uses == own.resource.uses)
            rival.mapping = other.name;
    }
    if (rival.mapping == own.resource.name && !rival.search.retrieval)
        rival.search.retrieval = context.evaluation().retriever->settings().retrieval == Retrieval::Cosine
                                     ? Retrieval::Csls
                                     : Retrieval::Cosine;
    return rival;
}

Neighbourhood neighbourhoodNamed(const PageContext &context, const QString &label, std::size_t occurrence)
{
    const std::optional<VectorRow> row =
        findOccurrence(*context.evaluation().task().source, label.toStdString(), occurrence);
    return row ? Neighbourhood::of(*context.inspection, *row, context.evaluation().k) : Neighbourhood();
}

} // namespace

ComparePage::ComparePage(Session &session)
    : MappingPage(session), m_queryLoader(session), m_rivals(new QComboBox), m_retrievals(new QComboBox),
      m_balance(new TextLabel(TextLabel::Style::Heading)),
      m_changeTable(new ResultTable(session, tr("Fixed and broken"))), m_sides(new QWidget)
{
    m_rivals->setAccessibleName(tr("Mapping to compare with"));
    m_retrievals->setAccessibleName(tr("Retrieval to compare with"));
    m_retrievals->addItem(tr("As trained"), QString());
    addChoices(*m_retrievals, Choices::of<Retrieval>());
    m_balance->setObjectName("balance");
    auto *choices = new QHBoxLayout;
    choices->addWidget(new QLabel(tr("Against")));
    for (QComboBox *box : {m_rivals, m_retrievals}) {
        makeShrinkable(*box);
        choices->addWidget(box, 1);
        connect(box, &QComboBox::activated, this, [this] {
            go(context()
                   .place.withOption("against", m_rivals->currentText())
                   .withOption("against-retrieval", m_retrievals->currentData().toString()));
        });
    }

    auto *sides = new QHBoxLayout(m_sides);
    sides->setContentsMargins({});
    sides->addLayout(makeSide(m_before, tr("Answers before")), 1);
    sides->addLayout(makeSide(m_after, tr("Answers after")), 1);
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addLayout(choices);
    layout->addWidget(m_sides, 5);
    layout->addWidget(m_balance);
    layout->addWidget(m_changeTable, 4);
    setFocusProxy(m_changeTable);
    connect(m_changeTable, &ResultTable::rowChosen, this, &ComparePage::showChange);
}

QLayout *ComparePage::makeSide(Side &side, const QString &accessibleName)
{
    side.title = new TextLabel;
    side.answers = new AnswerTable(session(), accessibleName);
    connect(side.answers, &ResultTable::rowChosen, this,
            [this, &side](int answer) { showAnswer(side, answer); });
    auto *layout = new QVBoxLayout;
    layout->addWidget(side.title);
    layout->addWidget(side.answers, 1);
    return layout;
}

Figure ComparePage::figure()
{
    return Figure::of(m_sides);
}

TableSource ComparePage::table()
{
    return sourceOf(m_changeTable->shownTable());
}

void ComparePage::refresh()
{
    load(
        [](const PageContext &context, Workspace &workspace, Progress &progress) {
            const InspectionRequest request = rivalOf(context, workspace);
            const Place place =
                Place{context.place.view}
                    .withOption("model", request.mapping)
                    .withOption("retrieval",
                                request.search.retrieval ? keyOf(*request.search.retrieval) : QString());
            return PageContext{
                std::make_shared<const Inspection>(Inspection::load(workspace, request, progress)), place};
        },
        [this](const PageContext &rival) { showComparison(rival); });
}

void ComparePage::showComparison(const PageContext &rival)
{
    m_rivals->clear();
    m_rivals->addItems(resourceNames(session().resources(MappingKind)));
    m_rivals->setCurrentText(rival.mapping().resource.name);
    m_retrievals->setCurrentIndex(m_retrievals->findData(rival.place.option("retrieval")));

    const Evaluation &before = rival.evaluation();
    const Evaluation &after = context().evaluation();
    m_before.context = rival;
    m_after.context = context();
    m_before.answers->setTable({});
    m_after.answers->setTable({});
    m_changes = changesBetween(before, after);
    const auto fixed = int(std::ranges::count_if(m_changes, &Change::isFixed));
    m_balance->setText(before.judgedCount() == 0 || after.judgedCount() == 0
                           ? tr("Both need test pairs to tell what was fixed and broken.")
                           : tr("%L1 fixed and %L2 broken: P@1 from %3 to %4")
                                 .arg(fixed)
                                 .arg(int(m_changes.size()) - fixed)
                                 .arg(percentText(before.precisionAt(1)), percentText(after.precisionAt(1))));
    m_changeTable->setTable(changesReport(before, after, m_changes).withTitles());

    QList<PairCard> cards;
    for (const Change &change : m_changes) {
        for (PairCard card : queryCards(after, {change.after})) {
            card.footer = change.isFixed ? tr("Fixed") : tr("Broken");
            cards << card;
        }
    }
    showEvidence(cardList(context(), tr("Fixed and broken"), m_balance->text(), cards));
    showQuery(after.sourceLabel(context().source), occurrenceOf(*after.task().source, context().source));
}

void ComparePage::showChange(int row)
{
    const Evaluation &after = context().evaluation();
    const Change &change = m_changes[std::size_t(row)];
    const VectorRow source = after.queries[change.after].source;
    showQuery(after.sourceLabel(source), occurrenceOf(*after.task().source, source));
    showEvidence(
        cardList(context(), change.isFixed ? tr("Fixed") : tr("Broken"),
                 tr("Before, the first answer was “%1”.").arg(m_changeTable->cell(row, 2).toString()),
                 queryCards(after, {change.after})));
}

void ComparePage::showQuery(const QString &label, std::size_t occurrence)
{
    m_queryLoader.load(
        [before = m_before.context, after = m_after.context, label, occurrence](Workspace &, Progress &) {
            return std::pair(neighbourhoodNamed(before, label, occurrence),
                             neighbourhoodNamed(after, label, occurrence));
        },
        [this, label](const std::pair<Neighbourhood, Neighbourhood> &both) {
            std::tie(m_before.around, m_after.around) = both;
            for (const Side *side : {&m_before, &m_after}) {
                const Evaluation &evaluation = side->context.evaluation();
                const QString heading =
                    side == &m_before ? tr("Before: “%1” by %2, %3") : tr("After: “%1” by %2, %3");
                side->title->setText(heading.arg(label, side->context.mapping().resource.name,
                                                 titleOf(evaluation.retriever->settings().retrieval)));
                side->answers->setAnswers(evaluation, side->around);
            }
        });
}

void ComparePage::showAnswer(const Side &side, int answer)
{
    const Neighbourhood::Answer &chosen = side.around.answers[std::size_t(answer)];
    showEvidence(
        cardList(side.context, side.context.mapping().resource.name, {}, {answerCard(side.around, chosen)}));
}

} // namespace semascope::mapping
