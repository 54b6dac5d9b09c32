#include "presuppositionview.h"

#include "hitgroups.h"
#include "kwictable.h"
#include "optionbox.h"
#include "passnotice.h"
#include "resulttable.h"
#include "textlabels.h"
#include "translate.h"
#include "triggerstore.h"
#include "unicode.h"

#include <QSplitter>
#include <QTabBar>
#include <QVBoxLayout>

namespace semascope::presupposition {
namespace {

constexpr auto AllTriggers = "all";
/// The clearest of the five.
constexpr auto ExampleTrigger = "again";

/// The trigger's sentence and the two before it, where what it takes for granted has often been said.
Evidence contextOf(Workspace &workspace, const TextSpan &hit)
{
    Corpus corpus(workspace, hit.corpus);
    const std::shared_ptr<const TriggerTable> table =
        TriggerTable::of(workspace, workspace.resource(hit.corpus));
    const TriggerTable::Row *row = table->at(hit.begin);
    const bool isGoverned = row && row->governor != row->begin;
    Evidence evidence = evidenceInText(
        corpus, hit, TriggerLabelKind,
        isGoverned ? QList{TextSpan{hit.corpus, row->governor, row->governor + 1}} : QList<TextSpan>(), 2);
    if (row && row->exclusion != Exclusion::None)
        evidence.remark = Tr::tr("Not counted as a trigger: %1.").arg(describe(row->exclusion));
    else if (isGoverned)
        evidence.remark = Tr::tr("“%1” modifies “%2”.")
                              .arg(toQString(table->words[row->trigger]),
                                   toQString(corpus.stringAt(Layer::Form, row->governor)));
    return evidence;
}

} // namespace

struct PresuppositionView::Found
{
    Scope scope;
    TriggerSelection selection;
    std::shared_ptr<const Hits> sorted;
};

PresuppositionView::PresuppositionView(Session &session)
    : View(session), m_title(new TextLabel(TextLabel::Style::Title)),
      m_summary(new TextLabel(TextLabel::Style::Muted)), m_notice(new PassNotice(session)),
      m_tabs(new QTabBar), m_governors(new ResultTable(session, tr("Governors"))),
      m_lines(new KwicTable(session, TriggerLabelKind))
{
    const TriggerFinder finder;
    m_tabs->addTab({});
    for (const Trigger &trigger : finder.triggers()) {
        m_triggers << toQString(trigger.text);
        m_tabs->setTabData(m_tabs->addTab({}), m_triggers.last());
    }
    m_tabs->setAccessibleName(tr("Triggers"));
    m_tabs->setExpanding(false);
    m_summary->setObjectName("summary");
    m_governors->setSelectionMode(QAbstractItemView::SingleSelection);

    auto *options = new QHBoxLayout;
    m_options = {
        new OptionBox(
            "uses", tr("Show"),
            {{"", tr("uses that presuppose")}, {"excluded", tr("other uses")}, {"all", tr("all uses")}},
            options),
        new OptionBox("marked", tr("Marked"), verdictChoices(), options),
        new OptionBox("sort", tr("Sort by"),
                      {{"", tr("order of the text")},
                       {"1L", tr("the word before")},
                       {"match", tr("the trigger")},
                       {"1R", tr("the word after")},
                       {"title", tr("document")},
                       {"random", tr("chance")}},
                      options)};
    options->addStretch();

    auto *tables = new QSplitter;
    tables->addWidget(m_governors);
    tables->addWidget(m_lines);
    tables->setStretchFactor(1, 1);
    tables->setSizes({175, 630});
    auto *layout = new QVBoxLayout(content());
    for (QWidget *widget : std::initializer_list<QWidget *>{m_title, m_summary, m_notice, m_tabs})
        layout->addWidget(widget);
    layout->addLayout(options);
    layout->addWidget(tables, 1);
    setFocusProxy(m_lines);

    for (const OptionBox *box : std::as_const(m_options))
        connect(box, &OptionBox::placeChosen, this, &PresuppositionView::go);
    connect(m_tabs, &QTabBar::currentChanged, this, &PresuppositionView::chooseTrigger);
    connect(m_lines, &KwicTable::rowChosen, this, &PresuppositionView::showContext);
    connect(m_lines, &KwicTable::orderChosen, this,
            [this](const QString &order) { go(place().withOption("sort", order)); });
    connect(m_governors, &ResultTable::rowChosen, this, [this](int row) {
        go(place().withOption("governor", row == 0 ? QString() : m_governors->cell(row, 0).toString()));
    });
}

Figure PresuppositionView::figure()
{
    return Figure::of(m_lines->viewport());
}

TableSource PresuppositionView::table()
{
    return
        [scope = m_scope, hits = m_lines->hits()](Workspace &workspace, TableSink &sink, Progress &progress) {
            writeTriggers(workspace, scope, *hits, sink, progress);
        };
}

TriggerFilter PresuppositionView::filter() const
{
    const QString word = place().word();
    const QString trigger = isTrigger(word) ? word : place().option("trigger");
    return {trigger == AllTriggers ? QString() : trigger.toLower(), place().option("governor"),
            isTrigger(word) ? QString() : word, TriggerFilter::usesNamed(place().option("uses")),
            place().option("marked")};
}

void PresuppositionView::chooseTrigger(int tab)
{
    const QString trigger = m_tabs->tabData(tab).toString();
    const Place next = place().withOption("governor", {}).withOption("trigger", {});
    const QString word = filter().sentenceHas;
    if (word.isEmpty() && tab > 0)
        go(next.withPath({trigger}));
    else
        go(next.withPath({word}).withOption("trigger", tab > 0 ? trigger : AllTriggers));
}

void PresuppositionView::refresh()
{
    if (session().resources(CorpusKind).isEmpty()) {
        showMissingData(
            tr("There is no text to look in yet"),
            tr("Add a corpus, and each “too”, “again”, “also”, “still” and “yet” appears here in its context."));
        return;
    }
    const auto select = [scopeName = place().scope(), wanted = filter(),
                         order = place().option("sort")](Workspace &workspace, Progress &progress) {
        Found found{Scope::named(workspace, scopeName)};
        found.selection = selectTriggers(workspace, found.scope, wanted, progress);
        found.sorted = std::make_shared<Hits>(sortHits(workspace, found.selection.hits, order, progress));
        return found;
    };
    loader().load(select, [this](const Found &found) { showFound(found); });
}

void PresuppositionView::showFound(const Found &found)
{
    const TriggerFilter wanted = filter();
    const TriggerSelection &selection = found.selection;
    if (place().path.isEmpty() && !place().options.contains("trigger") &&
        selection.byTrigger.contains(ExampleTrigger)) {
        settle(place().withPath({ExampleTrigger}));
        refresh();
        return;
    }
    m_scope = found.scope;

    QString title = wanted.trigger.isEmpty() ? tr("All triggers") : tr("“%1”").arg(wanted.trigger);
    if (!wanted.governor.isEmpty())
        title = tr("%1 modifying “%2”").arg(title, wanted.governor);
    m_title->setText(wanted.sentenceHas.isEmpty()
                         ? title
                         : tr("%1 in sentences with “%2”").arg(title, wanted.sentenceHas));
    m_summary->setText(selection.hits.empty()
                           ? tr("None was found. Try another word, or loosen a filter.")
                           : tr("%1 in %2", "uses in documents")
                                 .arg(tr("%Ln use(s)", nullptr, int(selection.hits.size())),
                                      tr("%Ln document(s)", nullptr, int(selection.documents))));
    m_notice->setState(PassState::of(found.scope));
    for (OptionBox *box : std::as_const(m_options))
        box->reflect(place());

    const QSignalBlocker tabBlocker(m_tabs);
    const auto tabText = [](const QString &name, qint64 count) {
        return name + "  " + QLocale().toString(count);
    };
    m_tabs->setTabText(0, tabText(tr("all"), std::accumulate(selection.byTrigger.begin(),
                                                             selection.byTrigger.end(), qint64(0))));
    for (int tab = 1; tab < m_tabs->count(); ++tab)
        m_tabs->setTabText(tab, tabText(m_triggers[tab - 1], selection.byTrigger.value(m_triggers[tab - 1])));
    m_tabs->setCurrentIndex(int(m_triggers.indexOf(wanted.trigger)) + 1);

    Table governors = selection.byGovernor;
    governors.rows.prepend({tr("(any)"), QVariant()});
    const auto chosen = std::ranges::find_if(
        governors.rows, [&wanted](const QVariantList &row) { return row[0] == wanted.governor; });
    const int chosenRow = chosen == governors.rows.end() ? 0 : int(chosen - governors.rows.begin());
    const QSignalBlocker governorBlocker(m_governors);
    if (governors.rows != m_governors->table().rows)
        m_governors->setTable(governors);
    m_governors->chooseRow(chosenRow);

    showContent();
    showEvidence({});
    m_lines->setHits(found.sorted);
}

void PresuppositionView::showContext(int row)
{
    showEvidence(m_lines->evidenceOfRow(row, contextOf));
}

} // namespace semascope::presupposition
