#include "adjectivepage.h"

#include "observationevidence.h"
#include "optionfield.h"
#include "resulttable.h"
#include "splits.h"
#include "spreadchart.h"
#include "textlabels.h"
#include "unicode.h"

#include <QVBoxLayout>

namespace semascope::quantities {
namespace {

/// They are words of the text, not of the interface, so they are not translated.
QString exampleAdjectives(Dimension dimension)
{
    switch (dimension) {
    case Dimension::Temperature:
        return "cold, cool, mild, warm, hot";
    case Dimension::Speed:
        return "slow, moderate, strong, fast";
    case Dimension::Duration:
        return "brief, short, long, young, old";
    case Dimension::Time:
        return "early, late";
    case Dimension::Currency:
        return "cheap, small, large, expensive";
    case Dimension::Voltage:
        return "low, standard, high";
    default:
        return "tiny, small, big, large, huge, giant";
    }
}

} // namespace

AdjectivePage::AdjectivePage(Session &session)
    : QuantityPage(session),
      m_adjectives(new OptionField("adjectives", tr("Adjectives"), tr("adjectives, with commas"))),
      m_chart(new Chart(tr("Adjectives in order"))),
      m_table(new ResultTable(session, tr("Votes of the shared heads")))
{
    auto *controls = new QHBoxLayout;
    addLabelled(controls, tr("&Order"), m_adjectives, 1);
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(controls);
    layout->addWidget(caption());
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_table, 1);
    setFocusProxy(m_table);

    connect(m_adjectives, &QLineEdit::returnPressed, this,
            [this] { chooseOption("adjectives", m_adjectives->text()); });
    connect(m_table, &ResultTable::rowChosen, this, &AdjectivePage::choosePair);
    connect(m_chart, &Chart::dotChosen, this, [this](int, int dot) {
        const Distribution &adjective = m_scale.steps[dot].distribution;
        offerEvidence(evidenceOf(adjective.word, {adjective}, system()));
    });
}

Figure AdjectivePage::figure()
{
    return m_scale.steps.empty() ? Figure() : m_chart->figure();
}

TableSource AdjectivePage::table()
{
    return sourceOf(m_table->shownTable());
}

void AdjectivePage::refresh()
{
    const Dimension dimension = distribution()->dimension;
    const QString adjectives = place().option("adjectives", exampleAdjectives(dimension));
    m_adjectives->setValue(adjectives);
    load(
        [adjectives, dimension, word = distribution()](const QuantityIndex &index, Progress &) {
            return AdjectiveScale::of(index.inTermsOf(*word), termsInList(adjectives), dimension);
        },
        [this](AdjectiveScale scale) { showScale(std::move(scale)); });
}

void AdjectivePage::clear()
{
    m_scale = {};
    m_pairs.clear();
    m_table->setTable({});
    m_chart->hide();
}

void AdjectivePage::showScale(AdjectiveScale scale)
{
    const int chosen = lacksEvidence() ? 0 : m_table->chosenRow();
    clear();
    QStringList unknown;
    std::vector<WordRow> rows;
    for (AdjectiveScale::Step &step : scale.steps) {
        if (step.distribution.isEmpty()) {
            unknown << step.distribution.word;
        } else {
            rows.push_back(WordRow::of(step.distribution));
            m_scale.steps.push_back(std::move(step));
        }
    }

    Table table{{tr("First"), tr("Second"), tr("Heads: second greater"), tr("first greater"), tr("equal"),
                 tr("Shared heads")},
                {}};
    for (int first = 0; first < std::ssize(rows); ++first) {
        for (int second = first + 1; second < std::ssize(rows); ++second) {
            const auto vote = AdjectiveScale::vote(m_scale.steps[first], m_scale.steps[second]);
            if (!vote.answer())
                continue;
            m_pairs.emplace_back(first, second);
            table.rows << QVariantList{rows[first].word,  rows[second].word,
                                       vote.less.size(),  vote.greater.size(),
                                       vote.equal.size(), (vote.less + vote.greater + vote.equal).join(", ")};
        }
    }
    m_table->setTable(table);

    QStringList sentences{
        m_pairs.isEmpty()
            ? tr("No two of them modify the same noun; a wider “Count for” finds more.")
            : tr("From least to greatest by the vote of the nouns that they share, since overall medians mislead.")};
    if (!unknown.isEmpty())
        sentences << tr("Nothing was found for: %1.").arg(unknown.join(", "));
    caption()->setText(sentences.join(' '));
    if (!rows.empty()) {
        m_chart->setData(spreadChart(rows, ValueFormat(m_scale.steps.front().distribution, system())));
        m_chart->show();
    }
    const QSignalBlocker blocker(lacksEvidence() ? nullptr : m_table);
    m_table->chooseRow(chosen);
}

void AdjectivePage::choosePair(int row)
{
    const AdjectiveScale::Step &first = m_scale.steps[m_pairs[row].first];
    const AdjectiveScale::Step &second = m_scale.steps[m_pairs[row].second];
    const auto isShared = [&](const Observation &each) {
        return first.medians.contains(each.head) && second.medians.contains(each.head);
    };
    std::vector<Distribution> both;
    for (const Distribution *whole : {&first.distribution, &second.distribution})
        both.push_back(whole->table.isEmpty() ? whole->subset(whole->name, isShared) : *whole);
    offerEvidence(
        evidenceOf(tr("%1 and %2, on shared heads").arg(first.distribution.word, second.distribution.word),
                   both, system()));
}

} // namespace semascope::quantities
