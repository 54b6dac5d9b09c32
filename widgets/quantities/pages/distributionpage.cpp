#include "distributionpage.h"

#include "clockface.h"
#include "comparison.h"
#include "comparisonevidence.h"
#include "labelfilter.h"
#include "observationevidence.h"
#include "optionfield.h"
#include "quantityestimate.h"
#include "splits.h"
#include "textlabels.h"
#include "theme.h"

#include <QStackedLayout>
#include <QToolButton>
#include <QVBoxLayout>

namespace semascope::quantities {
namespace {

void removeLinks(QVBoxLayout *links)
{
    while (const std::unique_ptr<QLayoutItem> item{links->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
}

} // namespace

struct DistributionPage::Overlay
{
    static Overlay of(const QuantityIndex &index, const Distribution &word, const Place &place,
                      UnitSystem system, Progress &progress);

    /// None if there is nothing to draw.
    std::optional<DistributionPlot> plot;
    std::optional<std::pair<double, double>> interval;
    QStringList notes;
    QList<Evidence> comparisons;
};

DistributionPage::Overlay DistributionPage::Overlay::of(const QuantityIndex &index, const Distribution &word,
                                                        const Place &place, UnitSystem system,
                                                        Progress &progress)
{
    Overlay overlay{.interval = medianInterval(word)};
    const Split split = splitNamed(place.option("split"));
    std::vector<Distribution> series =
        splitDistribution(index, word, split, termsInList(place.option("words")));
    if (series.empty() && !word.isEmpty()) {
        series = {word};
        overlay.notes << tr(
            "Type words that occur in its sentences, such as “summer, winter”, to split it by them.");
    }
    ObservationFilter filter = index.filter();
    filter.currency = word.currency.toStdString();
    const QuantityIndex inOneCurrency = index.with(filter);
    const StandIn standIn = estimatesFor(inOneCurrency, profile::EstimateUse::Missing, progress);
    for (const QString &other : termsInList(place.option("versus"))) {
        series.push_back(inOneCurrency.distribution(other, word.dimension));
        const Distribution compared = standIn(series.back());
        overlay.notes << questionAndAnswer(word, compared);
        overlay.comparisons << evidenceOfComparison(word, compared);
    }
    std::erase_if(series, [&](const Distribution &each) {
        return each.isEmpty() || (!word.isEmpty() && each.currency != word.currency);
    });
    if (const int extra = int(series.size()) - theme::SeriesCount; extra > 0) {
        series.resize(theme::SeriesCount);
        overlay.notes << tr("The picture has no room for the last %n distribution(s).", nullptr, extra);
    }
    if (word.remainder.currencies.size() > 1)
        overlay.notes << tr("Only %1 is shown. The filters offer other currencies.").arg(word.currency);
    overlay.notes << dominanceWarning(index.workspace(), word);
    if (!series.empty())
        overlay.notes << overlay.plot.emplace(std::move(series), system, place.option("axis") != "linear")
                             .outlierNote();
    overlay.notes.removeAll(QString());
    return overlay;
}

DistributionPage::DistributionPage(Session &session)
    : QuantityPage(session),
      m_versus(new OptionField("versus", tr("Compare with"), tr("other words, with commas"))),
      m_companions(new OptionField("words", tr("Co-occurring words"), tr("summer, winter"))),
      m_notes(new TextLabel), m_chart(new Chart(tr("Distribution"))), m_clock(new ClockFace),
      m_nothing(new TextLabel(TextLabel::Style::Muted)), m_figures(new QStackedLayout),
      m_peakLinks(new QVBoxLayout), m_remainderLinks(new QVBoxLayout), m_peakLoader(session)
{
    layOut();
    for (OptionField *field : {m_versus, m_companions})
        connect(field, &OptionField::chosen, this, &DistributionPage::chooseOption);
    for (OptionBox *box : {m_split, m_axis})
        connect(box, &OptionBox::placeChosen, this, &DistributionPage::go);
    connect(m_chart, &Chart::barChosen, this, [this](int series, int number) {
        const ChartData::Bar &bar = m_chart->data().series[series].bars[number];
        chooseRange(bar.from, bar.to, series);
    });
    connect(m_chart, &Chart::dotChosen, this, &DistributionPage::chooseDot);
    const auto chooseInAll = [this](double from, double to) { chooseRange(from, to, std::nullopt); };
    connect(m_chart, &Chart::rangeChosen, this, chooseInAll);
    connect(m_clock, &ClockFace::rangeChosen, this, chooseInAll);
}

void DistributionPage::layOut()
{
    m_chart->setBrushable(true);
    m_notes->setObjectName("notes");
    m_nothing->setAlignment(Qt::AlignCenter);
    m_nothing->setMargin(40);

    m_peakLinks->setSpacing(0);
    m_remainderLinks->setSpacing(0);
    setFocusProxy(m_chart);

    auto *controls = new QHBoxLayout;
    addLabelled(controls, tr("C&ompare with"), m_versus, 1);
    m_split = addOptionBox(controls, splitOption(), splitOption().title);
    controls->addWidget(m_companions, 1);
    m_axis =
        addOptionBox(controls, {"axis", tr("Axis"), {{"log", tr("logarithmic")}, {"linear", tr("linear")}}});

    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(controls);
    layout->addWidget(caption());
    layout->addWidget(m_notes);
    layout->addLayout(m_figures, 1);
    layout->addLayout(m_peakLinks);
    layout->addLayout(m_remainderLinks);
    // Only now that they will have a parent, or the first would open as a window.
    m_figures->addWidget(m_chart);
    m_figures->addWidget(m_clock);
    m_figures->addWidget(m_nothing);
}

Figure DistributionPage::figure()
{
    if (!m_plot)
        return {};
    return m_figures->currentWidget() == m_clock ? Figure::of(m_clock) : m_chart->figure();
}

TableSource DistributionPage::table()
{
    return sourceOf(m_plot ? m_plot->table() : Table());
}

void DistributionPage::refresh()
{
    m_versus->setValue(place().option("versus"));
    m_split->reflect(place());
    m_companions->setValue(place().option("words"));
    m_companions->setVisible(m_split->currentIndex() == int(Split::Companion));
    m_axis->reflect(place());
    m_axis->setVisible(isLogarithmic(distribution()->dimension));
    m_peakLoader.cancel();
    load([word = distribution(), place = place(), system = system()](
             const QuantityIndex &index,
             Progress &progress) { return Overlay::of(index, *word, place, system, progress); },
         [this](const Overlay &overlay) { draw(overlay); });
}

void DistributionPage::clear()
{
    m_plot.reset();
    m_notes->hide();
    m_nothing->clear();
    m_figures->setCurrentWidget(m_nothing);
    removeLinks(m_peakLinks);
    removeLinks(m_remainderLinks);
}

QString DistributionPage::describe(const Overlay &overlay) const
{
    const Distribution &word = *distribution();
    if (word.isEmpty())
        return {};
    const ValueFormat format(word, system());
    const auto &at = word.summary.percentiles;
    QString median = tr("Median %1").arg(format.text(word.median()));
    if (overlay.interval)
        median = tr("%1 (95% interval %2)")
                     .arg(median, format.range(overlay.interval->first, overlay.interval->second));
    QStringList sentences{tr("%1; %2.").arg(median, supportText(word))};
    constexpr std::size_t EnoughForQuartiles = 4;
    if (word.values.size() >= EnoughForQuartiles)
        sentences << tr("Middle half %1; 5th to 95th percentile %2.")
                         .arg(format.range(at[1], at[3]), format.range(at[0], at[4]));
    const auto isAmount = [](const Observation &each) { return each.attribute == AmountAttribute; };
    if (!word.observations.empty() && std::ranges::all_of(word.observations, isAmount))
        sentences << tr("All are amounts of it, as in “5 kg of …”.");
    return sentences.join('\n');
}

void DistributionPage::draw(const Overlay &overlay)
{
    const Distribution &word = *distribution();
    if (lacksEvidence() || !overlay.plot) {
        clear();
        m_selection.reset();
    }
    m_plot = overlay.plot;
    caption()->setText(describe(overlay));
    m_notes->setText(overlay.notes.join('\n'));
    m_notes->setVisible(!overlay.notes.isEmpty());
    offerRemainder();
    if (!m_plot) {
        const bool isFiltered = place().options.contains(LabelFilterOption);
        m_nothing->setText(
            (isFiltered ? tr("No %1 of “%2” passes the label filter.")
                        : tr("No %1 was found for “%2”.\nTry another dimension, or a wider “Count for”."))
                .arg(titleOf(word.dimension), word.word));
        return;
    }

    if (word.dimension == Dimension::Time) {
        m_clock->setPlot(*m_plot);
        m_figures->setCurrentWidget(m_clock);
    } else {
        m_chart->setData(m_plot->chartData());
        m_figures->setCurrentWidget(m_chart);
    }
    setFocusProxy(m_figures->currentWidget());
    if (m_selection) {
        m_chart->setSelection(m_selection->first, m_selection->second);
        m_clock->setSelection(m_selection->first, m_selection->second);
    }
    if (lacksEvidence())
        offerEvidence(afterComparisons(
            overlay.comparisons,
            evidenceOf(tr("%1: %2").arg(word.word, titleOf(word.dimension)), m_plot->series(), system())));
    // Naming the peaks reads the words of every sentence, for which the picture need not wait.
    m_peakLoader.load(
        [word = distribution(), options = place().options](Workspace &workspace, Progress &) {
            return findPeaks(QuantityIndex(workspace, options), *word);
        },
        [this](const std::vector<Peak> &peaks) { showPeaks(peaks); });
}

void DistributionPage::addLink(QVBoxLayout *links, const QString &text, const std::function<void()> &action)
{
    auto *link = new QToolButton;
    link->setText(QString(text).replace('&', "&&"));
    link->setAutoRaise(true);
    link->setIcon(theme::icon("forward"));
    link->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    link->setCursor(Qt::PointingHandCursor);
    link->setMinimumWidth(1);
    connect(link, &QToolButton::clicked, this, action);
    links->addWidget(link);
}

void DistributionPage::showPeaks(const std::vector<Peak> &peaks)
{
    removeLinks(m_peakLinks);
    const ValueFormat format(*distribution(), system());
    for (const Peak &peak : peaks) {
        const QString title = tr("Peak at %1").arg(format.text(peak.median));
        const QString counted = tr("%1 (%L2)").arg(title).arg(peak.end - peak.first);
        const QString text =
            peak.words.isEmpty() ? counted : tr("%1: %2").arg(counted, peak.words.join(", "));
        addLink(m_peakLinks, text, [this, word = distribution(), peak, title] {
            const auto isInPeak = [&](const Observation &each) {
                return &each >= &word->observations[peak.first] && &each <= &word->observations[peak.end - 1];
            };
            if (m_plot) {
                m_selection = {m_plot->axis().positionOf(word->values[peak.first]),
                               m_plot->axis().positionOf(word->values[peak.end - 1])};
                m_chart->setSelection(m_selection->first, m_selection->second);
                m_clock->setSelection(m_selection->first, m_selection->second);
            }
            offerEvidence(evidenceOf(title, {word->subset(word->name, isInPeak)}, system()));
        });
    }
}

void DistributionPage::offerRemainder()
{
    removeLinks(m_remainderLinks);
    const auto offer = [this](const QString &text, const std::vector<Observation> &observations) {
        if (observations.empty())
            return;
        addLink(m_remainderLinks, text, [this, text, word = distribution(), &observations] {
            Distribution aside{.word = word->word, .dimension = word->dimension};
            aside.setObservations(observations);
            offerEvidence(evidenceOf(text, {aside}, system()));
        });
    };
    const Distribution::Remainder &remainder = distribution()->remainder;
    offer(tr("%Ln left out by the filters (young, parts, amounts, compounds)", nullptr,
             int(remainder.filtered.size())),
          remainder.filtered);
    offer(tr("%Ln left out as marked wrong", nullptr, int(remainder.markedWrong.size())),
          remainder.markedWrong);
}

void DistributionPage::chooseRange(double from, double to, std::optional<int> series)
{
    if (!m_plot)
        return;
    m_selection = {from, to};
    std::vector<Distribution> parts = m_plot->between(from, to);
    if (series)
        parts = {parts[*series]};
    const QString range = m_plot->axis().rangeText(from, to);
    offerEvidence(
        evidenceOf(parts.size() == 1 ? tr("%1: %2").arg(parts.front().name, range) : range, parts, system()));
}

void DistributionPage::chooseDot(int series, int dot)
{
    if (!m_plot)
        return;
    m_selection.reset();
    const Distribution &whole = m_plot->series()[series];
    const Observation &chosen = whole.observations[dot];
    offerEvidence(evidenceOf(
        tr("%1: %2").arg(whole.name, m_plot->axis().format().range(chosen.low, chosen.high)),
        {whole.subset(whole.name, [&chosen](const Observation &each) { return &each == &chosen; })},
        system()));
}

} // namespace semascope::quantities
