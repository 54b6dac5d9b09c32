#include "rulespage.h"

#include "chart.h"
#include "resulttable.h"
#include "ruleextraction.h"
#include "rulequery.h"
#include "textlabels.h"
#include "theme.h"
#include "translationdialogs.h"
#include "translationlabels.h"
#include "unicode.h"
#include "verdictcolumn.h"

#include <QCheckBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::translation {
namespace {

constexpr std::size_t ListedRules = 2000;

} // namespace

struct RulesPage::Outcome
{
    std::shared_ptr<const RuleMatches> matches;
    Table table;
    QHash<QString, Verdict> verdicts;
};

RulesPage::RulesPage(Session &session)
    : TranslationPage(session), m_questions(new QComboBox), m_missedOnly(new QCheckBox(tr("Only ◆"))),
      m_chart(new Chart(tr("Orders in the translation"))), m_table(new ResultTable(session, tr("Rules"))),
      m_verdicts(new VerdictColumn(*m_table, 3))
{
    m_questions->setObjectName("question");
    m_questions->setAccessibleName(tr("Construction"));
    m_questions->setMaxVisibleItems(20);
    m_questions->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_questions->setMinimumContentsLength(23);
    m_questions->setToolTip(plainToolTip(
        tr("Or type your own in the search box, with words, labels such as NP/obj, or these names: %1.")
            .arg(RuleQuery::names().join(", "))));
    m_missedOnly->setObjectName("missed");
    m_missedOnly->setAccessibleName(tr("Only the rules that the best parses alone would miss"));
    m_missedOnly->setToolTip(m_missedOnly->accessibleName());
    options().addWidget(m_questions);
    options().addSpacing(8);
    addOption(
        &options(), "size", tr("Rules"),
        {{"", tr("all")}, {RuleFilter::Minimal, tr("minimal")}, {RuleFilter::Composed, tr("composed")}});
    options().addWidget(m_missedOnly);
    options().addStretch();
    auto *extract = new QPushButton(tr("Extract Again…"));
    options().addWidget(extract);

    m_chart->setFixedHeight(10 * fontMetrics().height());
    body().addWidget(m_chart);
    body().addWidget(m_table, 1);
    setFocusProxy(m_table);

    connect(extract, &QPushButton::clicked, this,
            [this] { askToExtractRules(this->session(), this, parallel()); });
    connect(m_questions, &QComboBox::activated, this, [this] {
        go(place()
               .withPath(m_questions->currentData().toStringList())
               .withOption("tab", "rules")
               .withOption("order", {})
               .withOption("rule", {}));
    });
    connect(m_missedOnly, &QCheckBox::clicked, this,
            [this](bool isOn) { go(place().withOption("missed", isOn ? "yes" : "")); });
    connect(m_chart, &Chart::barChosen, this, [this](int, int bar) {
        const QString key = m_orders[bar].key;
        go(place()
               .withOption("order", key == place().option("order") ? QString() : key)
               .withOption("rule", {}));
    });
    connect(m_table, &ResultTable::rowChosen, this, &RulesPage::showRule);
    connect(m_table, &ResultTable::rowActivated, this,
            [this](int row) { go(place().withOption("tab", "sentences").withOption("rule", lineOf(row))); });
}

RuleFilter RulesPage::filterOf(const Place &place)
{
    return {place.path.join('/'), place.option("size"), place.option("order"),
            place.option(LabelFilterOption), !place.option("missed").isEmpty()};
}

QString RulesPage::lineOf(int row) const
{
    return ruleLine(m_matches->set->texts[m_matches->rules[std::size_t(row)]]);
}

void RulesPage::listQuestions()
{
    QStringList questions = RuleQuery::examples();
    if (!query().isEmpty() && !questions.contains(query()))
        questions.prepend(query());
    m_questions->clear();
    for (const QString &question : std::as_const(questions))
        m_questions->addItem(question, QStringList{question});
    m_questions->addItem(tr("everything"), QStringList());
    m_questions->setCurrentIndex(int(query().isEmpty() ? questions.size() : questions.indexOf(query())));
}

void RulesPage::compute()
{
    if (!rulesOf(parallel().resource, session().resources())) {
        m_matches.reset();
        showMessage(
            tr("No rules have been extracted yet"),
            tr("Rules say how the translation puts a construction of the source, such as adjective + noun. To find them, Semascope parses the source sentences and follows the links between their words."),
            tr("Extract Rules…"), [this] { askToExtractRules(session(), this, parallel()); });
        return;
    }
    listQuestions();
    m_missedOnly->setChecked(filterOf(place()).isMissedOnly);
    loader().load([resource = parallel().resource, wanted = filterOf(place())](
                      Workspace &workspace,
                      Progress &progress) { return search(workspace, resource, wanted, progress); },
                  [this](const Outcome &outcome) { showOutcome(outcome); });
}

RulesPage::Outcome RulesPage::search(Workspace &workspace, const Resource &parallel, const RuleFilter &filter,
                                     Progress &progress)
{
    Outcome outcome{std::make_shared<RuleMatches>(searchRules(workspace, parallel, filter, progress)),
                    {{tr("Source"), tr("Translation"), "◆", tr("Marked"), tr("Count")}, {}}};
    const RuleMatches &matches = *outcome.matches;
    outcome.verdicts = LabelStore(workspace).verdicts(RuleLabelKind);
    for (const std::uint32_t rule :
         std::span(matches.rules).first(std::min(ListedRules, matches.rules.size()))) {
        const std::string_view text = matches.set->texts[rule];
        const RuleCounts &counts = matches.set->counts[rule];
        outcome.table.rows << QVariantList{
            toQString(RuleSides(text).source), toQString(RuleSides(text).target),
            counts.isMissedByBestParse() ? QVariant(QString("◆")) : QVariant(), QVariant(), counts.count};
    }
    return outcome;
}

void RulesPage::showOutcome(const Outcome &outcome)
{
    m_matches = outcome.matches;
    const std::size_t count = m_matches->rules.size();
    QStringList summary{
        count == 0
            ? tr("No rule matches. Ask for neighbouring word classes or words, as in “adjective + noun” or “very + adjective”.")
            : tr("%Ln rule(s), of which the best parses alone would miss %L1 (◆).", nullptr, int(count))
                  .arg(m_matches->missedCount)};
    if (const auto order = std::ranges::find(m_matches->orders, place().option("order"), &RuleOrder::key);
        order != m_matches->orders.end())
        summary << tr("Only those for “%1”; click its bar again for all.").arg(order->description);
    else if (!m_matches->orders.isEmpty())
        summary.prepend(tr("Most often %2 (%L1%).")
                            .arg(qRound(100 * m_matches->orders.first().share))
                            .arg(m_matches->orders.first().description));
    if (count > ListedRules)
        summary << tr("%L1 are listed; Export gives all.").arg(ListedRules);
    const std::optional<Resource> rules = rulesOf(parallel().resource, session().resources());
    setSummary(summary.join(' '), rules ? describeExtraction(*rules).join('\n') : QString());
    showOrders(m_matches->orders);

    m_table->setTable(outcome.table);
    m_verdicts->setVerdicts(m_matches->corpusName, outcome.verdicts);
    int row = std::max(0, int(outcome.table.rows.size()) - 1);
    while (row > 0 && lineOf(row) != place().option("rule"))
        --row;
    if (count > 0)
        m_table->chooseRow(row);
    else
        showEvidence({});
}

void RulesPage::showOrders(const QList<RuleOrder> &orders)
{
    constexpr double HalfBar = 0.3;
    m_orders = orders;
    m_chart->setVisible(!orders.isEmpty());
    ChartData data{.x = {.min = -0.5, .max = double(orders.size()) - 0.5},
                   .y = {.title = tr("% of phrases")},
                   .series = {{.colour = theme::Blue}}};
    for (const RuleOrder &order : orders) {
        const auto at = double(data.x.ticks.size());
        const QString share = QLocale().toString(100 * order.share, 'f', 1);
        data.x.ticks << ChartData::Tick{at, order.description};
        data.series[0].bars << ChartData::Bar{
            at - HalfBar, at + HalfBar, 100 * order.share,
            tr("%1: %2%, a count of %3")
                .arg(order.description, share, QLocale().toString(order.count, 'f', 1))};
    }
    if (orders.isEmpty())
        return;
    m_chart->setData(data);
    if (const auto chosen = std::ranges::find(orders, place().option("order"), &RuleOrder::key);
        chosen != orders.end())
        m_chart->setSelection(double(chosen - orders.begin()) - HalfBar,
                              double(chosen - orders.begin()) + HalfBar);
}

void RulesPage::showRule(int row)
{
    settleOption("rule", row == 0 ? QString() : lineOf(row));
    evidenceLoader().load(
        [parallel = parallel(), set = m_matches->set,
         rule = m_matches->rules[std::size_t(row)]](Workspace &workspace, Progress &progress) {
            const std::string_view text = set->texts[rule];
            const auto lines = std::make_shared<PairLines>(PairLines::ofRule(
                parallel, text, findRuleUses(workspace, parallel.resource, text, progress)));
            const QString summary =
                tr("The rule, and then its %Ln phrase(s)", nullptr, int(lines->hits.size())) + " · " +
                tr("%Ln sentence pair(s)", nullptr, int(set->counts[rule].pairs));
            return evidenceOfLines(tr("Where the rule fits"), summary, lines,
                                   evidenceOfRule(parallel.resource.name, *set, rule));
        },
        [this](const EvidenceList &evidence) { showEvidence(evidence); });
}

void RulesPage::applyLabels()
{
    if (!m_matches || loader().isLoading())
        return;
    labelLoader().load(
        [resource = parallel().resource, wanted = filterOf(place())](Workspace &workspace,
                                                                     Progress &progress) {
            return std::pair(LabelStore(workspace).verdicts(RuleLabelKind),
                             searchRules(workspace, resource, wanted, progress).orders);
        },
        [this](const std::pair<QHash<QString, Verdict>, QList<RuleOrder>> &labelled) {
            m_verdicts->setVerdicts(m_matches->corpusName, labelled.first);
            showOrders(labelled.second);
        });
}

Figure RulesPage::figure()
{
    return m_orders.isEmpty() ? Figure() : m_chart->figure();
}

TableSource RulesPage::table()
{
    if (!m_matches)
        return {};
    return [matches = m_matches](Workspace &workspace, TableSink &sink, Progress &progress) {
        writeRules(workspace, *matches, sink, progress);
    };
}

ItemSource RulesPage::reviewItems()
{
    if (!m_matches)
        return {};
    return [matches = m_matches, title = tr("Rules")](Workspace &, Progress &) {
        return listOfItems(title, {}, std::ssize(matches->rules), [matches](std::size_t index) {
            return evidenceOfRule(matches->corpusName, *matches->set, matches->rules[index]);
        });
    };
}

} // namespace semascope::translation
