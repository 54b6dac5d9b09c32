#include "contextspage.h"

#include "contextreader.h"
#include "hitgroups.h"
#include "kwictable.h"
#include "labelfilter.h"
#include "passnotice.h"
#include "resulttable.h"
#include "textlabels.h"
#include "triggerchips.h"
#include "triggerdialogs.h"
#include "triggerevidence.h"
#include "triggerlists.h"

#include <QPushButton>
#include <QSplitter>
#include <QVBoxLayout>

namespace semascope::presupposition {
namespace {

/// The clearest of the five.
constexpr auto ExampleTrigger = "again";

/// The value of the option "at".
QString nameOfLine(const TextSpan &hit)
{
    return QString("%1:%2").arg(hit.corpus).arg(hit.begin);
}

} // namespace

struct ContextsPage::Found
{
    Scope scope;
    TriggerSelection selection;
    std::shared_ptr<const Hits> sorted;
};

ContextsPage::ContextsPage(Session &session)
    : TriggerPage(session), m_study(new QPushButton), m_summary(new TextLabel(TextLabel::Style::Muted)),
      m_notice(new PassNotice(session)), m_governors(new ResultTable(session, tr("Governors"))),
      m_lines(new KwicTable(session, TriggerLabelKind)), m_reader(new ContextReader(session))
{
    QHBoxLayout *heading = addRow();
    m_chips = addChips(heading);
    m_study->setObjectName("study");
    heading->addWidget(m_study);
    addOptions();
    body().addWidget(m_notice);

    m_governors->setSelectionMode(QAbstractItemView::SingleSelection);
    auto *tables = new QSplitter;
    tables->addWidget(m_governors);
    tables->addWidget(m_lines);
    tables->setStretchFactor(1, 1);
    tables->setSizes({175, 630});
    auto *halves = new QSplitter(Qt::Vertical);
    halves->addWidget(tables);
    halves->addWidget(m_reader);
    halves->setChildrenCollapsible(false);
    halves->setSizes({185, 345});
    body().addWidget(halves, 1);
    setFocusProxy(m_lines);

    connect(m_study, &QPushButton::clicked, this, [this, &session] {
        askForTrigger(this, session, query(), [this](const QString &added) {
            go(Place{place().view, {added}}.withOption("in", place().scope()));
        });
    });
    connect(m_lines, &KwicTable::rowChosen, this, &ContextsPage::readLine);
    connect(m_lines, &KwicTable::orderChosen, this,
            [this](const QString &order) { go(place().withOption("sort", order).withOption("at", {})); });
    connect(m_governors, &ResultTable::rowChosen, this, [this](int row) {
        const QString governor = row == 0 ? QString() : m_governors->cell(row, 0).toString();
        go(place().withOption("governor", governor).withOption("at", {}));
    });
    connect(m_reader, &ContextReader::placeChosen, this, &ContextsPage::go);
    connect(m_reader, &ContextReader::evidenceChosen, this, &ContextsPage::showEvidence);
}

void ContextsPage::addOptions()
{
    QHBoxLayout *options = addRow();
    const auto addField = [options](QWidget *&field) {
        field = new QWidget;
        options->addWidget(field);
        auto *row = new QHBoxLayout(field);
        row->setContentsMargins({});
        return row;
    };
    addOption(options, "uses", tr("Show"),
              {{"", tr("triggers")}, {"excluded", tr("other uses")}, {"all", tr("all uses")}});
    OptionBox::Choices reasons{{"", tr("any")}};
    for (int reason = 1; reason < exclusionNames().size(); ++reason)
        reasons.emplace_back(exclusionNames()[reason], describe(Exclusion(reason)));
    addOption(addField(m_reasonField), "reason", tr("Reason"), reasons);
    m_readings = addOption(addField(m_readingField), "reading", tr("Labelled"));
    addOption(options, "sort", tr("Sort by"),
              {{"", tr("text order")},
               {"1L", tr("word before")},
               {"match", tr("trigger")},
               {"1R", tr("word after")},
               {"title", tr("document")},
               {"random", tr("chance")}});
    m_summary->setObjectName("uses summary");
    m_summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    options->addWidget(m_summary, 1);
}

Figure ContextsPage::figure()
{
    return Figure::of(m_reader);
}

TableSource ContextsPage::table()
{
    return
        [scope = m_scope, hits = m_lines->hits()](Workspace &workspace, TableSink &sink, Progress &progress) {
            writeTriggers(workspace, scope, *hits, sink, progress);
        };
}

ItemSource ContextsPage::reviewItems()
{
    return m_lines->allLines(trigger().isEmpty() ? tr("All triggers") : tr("“%1”").arg(trigger()),
                             evidenceOfUse);
}

TriggerFilter ContextsPage::filter() const
{
    const TriggerFilter::Uses uses = TriggerFilter::usesNamed(place().option("uses"));
    const bool isExcluded = uses == TriggerFilter::Uses::Excluded;
    return {trigger(),
            place().option("governor"),
            query(),
            uses,
            place().option(LabelFilterOption),
            isExcluded ? QString() : place().option("reading"),
            isExcluded ? place().option("reason") : QString()};
}

void ContextsPage::refresh()
{
    if (lacksCorpus())
        return;
    const auto select = [scopeName = place().scope(), wanted = filter(),
                         order = place().option("sort")](Workspace &workspace, Progress &progress) {
        Found found{Scope::named(workspace, scopeName)};
        found.selection = selectTriggers(workspace, found.scope, wanted, progress);
        found.sorted = std::make_shared<Hits>(sortHits(workspace, found.selection.hits, order, progress));
        return found;
    };
    loader().load(select, [this](const Found &found) { showFound(found); });
}

QString ContextsPage::summaryOf(const TriggerSelection &selection) const
{
    if (selection.hits.empty())
        return tr("None was found. Try another word, or loosen a filter.");
    const QString text = query().isEmpty() ? tr("%1 in %2", "uses in documents")
                                           : tr("%1 in sentences with “%3”, in %2", "uses in documents");
    const QString uses = tr("%Ln use(s)", nullptr, int(selection.hits.size()));
    const QString documents = tr("%Ln document(s)", nullptr, int(selection.documents));
    return query().isEmpty() ? text.arg(uses, documents) : text.arg(uses, documents, query());
}

void ContextsPage::showFound(const Found &found)
{
    const TriggerSelection &selection = found.selection;
    if (place().path.isEmpty() && !place().options.contains("trigger") &&
        selection.byTrigger.contains(ExampleTrigger)) {
        settle(place().withPath({ExampleTrigger}));
        refresh();
        return;
    }
    m_scope = found.scope;
    m_chips->setTriggers(triggers(), trigger(), selection.byTrigger);
    const bool isKnown =
        std::ranges::count(furtherTriggers(), query().toLower().toStdString(), &Trigger::text) > 0;
    m_study->setText(isKnown ? tr("Study “%1”…").arg(query()) : tr("Another Trigger…"));
    m_summary->setText(summaryOf(selection));
    m_notice->setState(PassState::of(found.scope));

    const TriggerInventory inventory = TriggerInventory::of(session().resources(TriggerListKind));
    const Trigger *chosen = inventory.find(trigger().toStdString());
    const QStringList readings = chosen ? chosen->readings : QStringList();
    const bool isExcluded = filter().uses == TriggerFilter::Uses::Excluded;
    m_readings->setChoices(OptionBox::Choices{{"", tr("any way")}} + choicesOf(readings));
    m_readingField->setVisible(!isExcluded && (!readings.isEmpty() || place().options.contains("reading")));
    m_reasonField->setVisible(isExcluded);
    showGovernors(selection.byGovernor);

    showContent();
    showEvidence({});
    m_reader->reflect(place());
    if (found.sorted->empty())
        m_reader->clear();
    const QString at = place().option("at");
    const TextSpan wanted{at.section(':', 0, 0).toLongLong(), at.section(':', 1).toUInt()};
    const auto line = std::ranges::find_if(*found.sorted, [&wanted](const TextSpan &hit) {
        return hit.corpus == wanted.corpus && hit.begin == wanted.begin;
    });
    m_lines->setHits(found.sorted);
    m_lines->setCurrentIndex(m_lines->model()->index(
        line == found.sorted->end() ? 0 : int(line - found.sorted->begin()), KwicModel::Match));
}

void ContextsPage::showGovernors(Table governors)
{
    governors.rows.prepend({tr("(any)"), QVariant()});
    const auto chosen =
        std::ranges::find_if(governors.rows, [wanted = place().option("governor")](const QVariantList &row) {
            return row[0] == wanted;
        });
    const int chosenRow = chosen == governors.rows.end() ? 0 : int(chosen - governors.rows.begin());
    const QSignalBlocker blocker(m_governors);
    if (governors.rows != m_governors->table().rows)
        m_governors->setTable(governors);
    m_governors->chooseRow(chosenRow);
}

void ContextsPage::readLine(int row)
{
    const TextSpan hit = m_lines->hits()->at(row);
    settle(place().withOption("at", row == 0 ? QString() : nameOfLine(hit)));
    m_reader->reflect(place());
    m_reader->read(
        [hit, model = readingModel()](Workspace &workspace, Assessment::Shading shading) {
            return AssessedContext::ofUse(workspace, hit, model, shading);
        },
        readingModel());
    showEvidence(m_lines->evidenceOfRow(row, evidenceOfUse));
}

} // namespace semascope::presupposition
