#include "estimatepage.h"

#include "comparison.h"
#include "estimateevidence.h"
#include "resulttable.h"
#include "splits.h"
#include "spreadchart.h"
#include "textlabels.h"
#include "theme.h"

#include <QVBoxLayout>

namespace semascope::quantities {

EstimatePage::EstimatePage(Session &session)
    : QuantityPage(session), m_headline(new TextLabel(TextLabel::Style::Heading)),
      m_chart(new Chart(tr("Estimated distribution"))),
      m_basis(new ResultTable(session, tr("Words that it rests on")))
{
    m_headline->setObjectName("estimate");
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addWidget(m_headline);
    layout->addWidget(caption());
    layout->addWidget(m_chart, 5);
    layout->addWidget(m_basis, 4);
    layout->addStretch();
    setFocusProxy(m_basis);

    connect(m_chart, &Chart::dotChosen, this, [this](int, int dot) {
        m_basis->chooseRow(dot);
        chooseBasis(dot);
    });
    connect(m_chart, &Chart::barChosen, this,
            [this] { offerEvidence(evidenceOfEstimate(m_estimate, place(), system())); });
    connect(m_basis, &ResultTable::rowChosen, this, &EstimatePage::chooseBasis);
    connect(m_basis, &ResultTable::rowActivated, this, [this](int row) {
        const profile::QuantityEstimate::Basis &basis = m_estimate.basis[std::size_t(row)];
        openWord(basis.like.word, basis.measured);
    });
}

Figure EstimatePage::figure()
{
    return m_estimate.isEmpty() ? Figure() : m_chart->figure();
}

TableSource EstimatePage::table()
{
    return sourceOf(m_estimate.table());
}

void EstimatePage::refresh()
{
    load(
        [word = distribution(), others = termsInList(place().option("versus"))](const QuantityIndex &index,
                                                                                Progress &progress) {
            const auto estimate = profile::QuantityEstimate::of(index, word->word, word->dimension, progress);
            const StandIn standIn = estimatesFor(index, profile::EstimateUse::Missing, progress);
            QStringList comparisons;
            for (const QString &other : others)
                comparisons << questionAndAnswer(estimate.distribution,
                                                 standIn(index.distribution(other, word->dimension)));
            return std::pair(estimate, comparisons);
        },
        [this](std::pair<profile::QuantityEstimate, QStringList> found) {
            showEstimate(std::move(found.first), found.second);
        });
}

void EstimatePage::clear()
{
    m_estimate = {};
    m_headline->hide();
    m_chart->hide();
    m_basis->hide();
}

void EstimatePage::showEstimate(profile::QuantityEstimate estimate, const QStringList &comparisons)
{
    const Distribution &measured = *distribution();
    if (estimate.isEmpty()) {
        clear();
        caption()->setText(
            tr("No measured word is known to be like “%1”. Estimates rest on a taxonomy, on word vectors, or on "
               "the words that the texts list it with.")
                .arg(measured.word));
        if (lacksEvidence() && !estimate.rejected.empty())
            offerEvidence(evidenceOfEstimate(estimate, place(), system()));
        return;
    }
    m_estimate = std::move(estimate);
    const Distribution &guess = m_estimate.distribution;
    const ValueFormat format(guess, system());
    m_headline->setText(tr("Estimated, not measured: about %1").arg(format.text(guess.median())));
    QStringList sentences{
        measured.isEmpty() ? tr("No %1 was found for “%2”.").arg(titleOf(guess.dimension), guess.word)
                           : tr("Its own measurements, whose median is %1, are left aside here.")
                                 .arg(format.text(measured.median())),
        tr("The estimate rests on %Ln word(s) like it, above all %1; the middle half of it is %2.", nullptr,
           int(m_estimate.basis.size()))
            .arg(m_estimate.mainWords(3).join(", "),
                 format.range(guess.summary.percentiles[1], guess.summary.percentiles[3]))};
    if (!m_estimate.isTelling())
        sentences << tr("They are not much like it, so this says little.");
    caption()->setText((QStringList{sentences.join(' ')} + comparisons).join('\n'));

    Table rows{{tr("Rests on"), tr("Share (%)"), tr("Suggests"), tr("Measurements"), tr("Why it counts")},
               {}};
    for (const profile::QuantityEstimate::Basis &basis : m_estimate.basis)
        rows.rows << QVariantList{basis.like.word, 100 * basis.share, format.text(basis.value), basis.count,
                                  likenessText(basis.like)};
    m_basis->setTable(rows, 2);
    drawChart();
    for (QWidget *widget : std::initializer_list<QWidget *>{m_headline, m_chart, m_basis})
        widget->show();
    if (lacksEvidence())
        offerEvidence(evidenceOfEstimate(m_estimate, place(), system()));
}

void EstimatePage::drawChart()
{
    const Distribution &guess = m_estimate.distribution;
    const ValueFormat format(guess, system());
    const ValueAxis axis(format, true, guess.values, true);
    ChartData::Series bars{.name = guess.name, .colour = theme::Sky};
    for (std::size_t bin = 0; const int count : axis.countBins(guess.values)) {
        const double from = axis.edges()[bin];
        const double to = axis.edges()[++bin];
        bars.bars << ChartData::Bar{from, to, 100.0 * count / double(guess.values.size()),
                                    axis.rangeText(from, to)};
    }
    ChartData::Series words{.name = tr("words that it rests on"), .colour = theme::Vermilion};
    for (const profile::QuantityEstimate::Basis &basis : m_estimate.basis)
        words.dots << ChartData::Dot{{axis.positionOf(basis.value), 100 * basis.share},
                                     tr("%1: %2").arg(basis.like.word, format.text(basis.value))};
    m_chart->setData({chartAxisOf(axis),
                      {.title = tr("Share of the estimate (%)")},
                      {bars, words},
                      {{axis.positionOf(guess.median()),
                        tr("estimated median %1").arg(format.text(guess.median())), theme::Blue}}});
}

void EstimatePage::chooseBasis(int index)
{
    const profile::QuantityEstimate::Basis &basis = m_estimate.basis[std::size_t(index)];
    showEvidenceOfWords({basis.like.word}, basis.measured,
                        {{"window", {}}, {"attribute", ObservationFilter::Own}});
}

} // namespace semascope::quantities
