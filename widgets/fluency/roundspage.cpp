#include "roundspage.h"

#include "chart.h"
#include "fluencyplace.h"
#include "fluencytables.h"
#include "percenttext.h"
#include "resulttable.h"
#include "textlabels.h"
#include "translate.h"

#include <QVBoxLayout>

#include <numbers>

namespace semascope::fluency {
namespace {

QList<Evidence> examplesOf(Workspace &workspace, const QStringList &samples,
                           const std::vector<TextAnchor> &doubted)
{
    QList<Evidence> items;
    for (const QString &sample : samples)
        items << evidenceOfCall(sample, true, Tr::tr("Drawn from the model, and called false."));
    Corpora corpora(workspace);
    const QList<Resource> resources = workspace.resources(CorpusKind);
    for (const TextAnchor &anchor : doubted) {
        for (const Resource &resource : resources) {
            const Hits copies = corpora[resource.id].locate(anchor);
            if (copies.empty())
                continue;
            const Evidence inText = evidenceInText(corpora[resource.id], copies.front(), {});
            items << evidenceOfCall(inText.text, true, Tr::tr("Real, but called false."));
            items.last().source = inText.source;
            items.last().span = inText.span;
            break;
        }
    }
    return items;
}

} // namespace

RoundsPage::RoundsPage(Session &session)
    : View(session), m_evidenceLoader(session), m_headline(new TextLabel(TextLabel::Style::Heading)),
      m_details(new TextLabel(TextLabel::Style::Muted)), m_table(new ResultTable(session, tr("Rounds"))),
      m_chart(new Chart(tr("What the round went by"))), m_explanation(new TextLabel)
{
    m_headline->setObjectName("headline");
    m_chart->setMinimumHeight(190);
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins({});
    layout->addWidget(m_headline);
    layout->addWidget(m_details);
    layout->addWidget(m_table, 2);
    layout->addWidget(m_chart, 3);
    layout->addWidget(m_explanation);
    setFocusProxy(m_table);

    connect(m_table, &ResultTable::rowChosen, this, &RoundsPage::showRound);
    connect(m_chart, &Chart::barChosen, this, [this](int, int bar) { explain(Cue(bar)); });
}

void RoundsPage::refresh()
{
    loader().load(
        [wanted = place()](Workspace &workspace, Progress &) {
            return ModelRecord::of(workspace, modelOf(workspace, wanted).id);
        },
        [this](const ModelRecord &record) {
            m_record = record;
            showRecord();
        });
}

void RoundsPage::showRecord()
{
    const Perplexity &test = m_record.test;
    const Refinement &refinement = m_record.refinement;
    if (refinement.rounds.empty()) {
        m_table->setTable({});
        const QString figure = test.tokens == 0
                                   ? tr("That is too little to hold any out for refining or testing.")
                                   : tr("Its perplexity on held-out text is %L1.").arg(test.base, 0, 'f', 1);
        showMessage(tr("This is a plain trigram, with no rounds"), m_record.describeText() + ' ' + figure);
        return;
    }
    showContent();
    m_headline->setText(
        tr("Refining took the perplexity from %L1 to %L2: %3 lower (%4 to %5)")
            .arg(test.base, 0, 'f', 1)
            .arg(test.refined, 0, 'f', 1)
            .arg(percentText(test.reduction()), percentText(test.low), percentText(test.high)));
    m_details->setText(QStringList{
        m_record.describeText(),
        tr("It was tested on %L1 held-out tokens in %Ln passage(s), which the 95% interval resamples.",
           nullptr, int(test.passages))
            .arg(test.tokens),
        tr("Each round learns to tell real sentences from the model's own, and makes what it calls false less likely.")}
                           .join(' '));

    Table shown{{tr("Round"), tr("Samples called false, %"), tr("Real called false, %"), tr("Bits gained"),
                 tr("Went most by")},
                {}};
    for (const Round &round : refinement.rounds) {
        shown.rows << QVariantList{shown.rows.size() + 1, 100 * round.samplesCalledFalse,
                                   100 * round.realCalledFalse, round.penalty().gain / std::numbers::ln2,
                                   titleOf(round.mainCue())};
    }
    m_table->setTable(shown, 2);
    m_table->chooseRow(0);
}

void RoundsPage::showRound(int index)
{
    const Round &round = m_record.refinement.rounds[index];
    ChartData chart{{.title = tr("What set real sentences apart in round %1").arg(index + 1),
                     .min = -0.5,
                     .max = CueCount - 0.5},
                    {tr("Share of the gap, %")},
                    {{}}};
    for (std::size_t cue = 0; cue < CueCount; ++cue) {
        const auto at = double(cue);
        chart.x.ticks << ChartData::Tick{at, titleOf(Cue(cue))};
        chart.series[0].bars << ChartData::Bar{at - 0.35, at + 0.35,
                                               100 * std::max(0.0, round.cueShares[cue]),
                                               percentText(round.cueShares[cue])};
    }
    m_chart->setData(chart);
    m_explanation->setText(explanationOf(round.mainCue()));

    m_evidenceLoader.load(
        [samples = round.falseSamples, doubted = m_record.doubted[index]](Workspace &workspace, Progress &) {
            return examplesOf(workspace, samples, doubted);
        },
        [this, index](const QList<Evidence> &items) {
            showEvidence(
                EvidenceList::of(tr("Called false in round %1").arg(index + 1), items,
                                 tr("The first few samples, and then the first few real sentences")));
        });
}

void RoundsPage::explain(Cue cue)
{
    const double share = m_record.refinement.rounds[m_table->chosenRow()].cueShares[std::size_t(cue)];
    m_explanation->setText(
        share > 0 ? explanationOf(cue)
                  : tr("In this round, the cue “%1” only offsets the others.").arg(titleOf(cue)));
}

Figure RoundsPage::figure()
{
    return m_chart->figure();
}

TableSource RoundsPage::table()
{
    return sourceOf(roundsTable(m_record.refinement));
}

} // namespace semascope::fluency
