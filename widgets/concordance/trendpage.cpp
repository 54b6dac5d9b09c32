#include "trendpage.h"

#include "chart.h"
#include "hittables.h"
#include "resourcechoices.h"
#include "resulttable.h"
#include "theme.h"

#include <QVBoxLayout>

namespace semascope::concordance {
namespace {

constexpr std::size_t MostCategoriesDrawn = 12;

/// A year or a date if the documents have one; else a field that divides them into a few groups; else the
/// corpus.
QString likeliestField(const std::vector<DocumentHits> &documents, const QStringList &fields)
{
    for (const char *name : {"year", "date"}) {
        if (const QStringList found = fields.filter(name, Qt::CaseInsensitive); !found.isEmpty())
            return std::ranges::min(found, {}, &QString::size);
    }
    for (const QString &field : fields) {
        QSet<QString> values;
        for (auto document = documents.begin();
             document != documents.end() && std::size_t(values.size()) <= MostCategoriesDrawn; ++document)
            values << document->field(field);
        if (values.size() > 1 && std::size_t(values.size()) <= MostCategoriesDrawn)
            return field;
    }
    return "corpus";
}

QString describeRate(const QString &name, double rate)
{
    return TrendPage::tr("%1: %2 per million words").arg(name, QLocale().toString(rate, 'f', 1));
}

} // namespace

struct TrendPage::Rates
{
    Rates(Workspace &workspace, const SearchResult &found, QString field, Progress &progress)
        : hits(found.hits), documents(hitsByDocument(workspace, found.scope, *hits))
    {
        if (field.isEmpty())
            field = likeliestField(documents, metadataFields(workspace, found.scope));
        trend = Trend::make(documents, field, progress);
        if (trend.leftOut > 0)
            remarks << TrendPage::tr("Left out for lack of a value: %Ln document(s).", nullptr,
                                     int(trend.leftOut));
        chart.x = {.title = field, .isWhole = true};
        chart.y.title = TrendPage::tr("Hits per million words");
        addDots(addBars());
        // A crowd of dots hides the bars, so the intervals go over it.
        chart.series << ChartData::Series{.colour = theme::Sky,
                                          .whiskers = std::exchange(chart.series.first().whiskers, {})};
    }

    /// Returns the members of the groups that are drawn.
    std::vector<Trend::Member> addBars()
    {
        const auto groups =
            std::span(trend.groups)
                .first(trend.isContinuous ? trend.groups.size()
                                          : std::min(MostCategoriesDrawn, trend.groups.size()));
        if (groups.size() < trend.groups.size())
            remarks << TrendPage::tr("The %1 largest of %L2 groups are drawn.")
                           .arg(groups.size())
                           .arg(trend.groups.size());
        ChartData::Series bars{.name = TrendPage::tr("Group, with 95% interval"), .colour = theme::Sky};
        std::vector<Trend::Member> members;
        for (const Trend::Group &group : groups) {
            const double middle = (group.from + group.to) / 2;
            bars.bars.append({group.from, group.to, group.rate(), describeRate(group.label, group.rate())});
            if (group.interval)
                bars.whiskers << QLineF(middle, group.interval->first, middle, group.interval->second);
            if (!trend.isContinuous || group.to - group.from < 0.5)
                chart.x.ticks.append({middle, group.label});
            chart.y.max = std::max(chart.y.max, group.interval ? group.interval->second : group.rate());
            members.insert(members.end(), group.members.begin(), group.members.end());
        }
        chart.series << bars;
        return members;
    }

    void addDots(std::vector<Trend::Member> members)
    {
        const auto rateOf = [this](const Trend::Member &member) {
            return perMillion(qint64(documents[member.document].hitCount), documents[member.document].words);
        };
        std::vector<double> rates(members.size());
        std::ranges::transform(members, rates.begin(), rateOf);
        std::ranges::sort(rates);
        // One hit in a tiny document is an enormous rate, which must not flatten everything else.
        const double highestDot =
            rates.empty() ? 0
                          : std::min(rates.back(), std::max(3 * chart.y.max, rates[rates.size() * 98 / 100]));
        chart.y.max = 1.08 * std::max({chart.y.max, 1e-3, highestDot});

        constexpr std::ptrdiff_t MostDotsAtZero = 2000;
        if (std::ranges::count(rates, 0.0) > MostDotsAtZero) {
            std::erase_if(members, [&](const Trend::Member &member) { return rateOf(member) == 0; });
            remarks << TrendPage::tr("Documents without a hit are counted but not drawn.");
        }
        if (!rates.empty() && rates.back() > chart.y.max)
            remarks << TrendPage::tr("Dots on the top edge lie above it.");

        ChartData::Series dots{.name = TrendPage::tr("Document"), .colour = theme::Vermilion};
        std::ranges::stable_sort(members, {}, &Trend::Member::x);
        for (const Trend::Member &member : members) {
            documentOfDot.push_back(member.document);
            dots.dots.append({{member.x, std::min(rateOf(member), chart.y.max)},
                              describeRate(documents[member.document].info.title, rateOf(member))});
        }
        chart.series << dots;
    }

    std::shared_ptr<const Hits> hits;
    std::vector<DocumentHits> documents;
    Trend trend;
    ChartData chart;
    std::vector<std::size_t> documentOfDot;
    QStringList remarks;
};

TrendPage::TrendPage(Session &session)
    : ResultPage(session), m_field(addOption(options(), "field", tr("By"), {})),
      m_chart(new Chart(tr("Hits per million words"))), m_table(new ResultTable(session, tr("Rates")))
{
    TrendPage::setFields({});
    body().addWidget(m_chart, 5);
    body().addWidget(m_table, 2);
    setFocusProxy(m_chart);

    connect(m_chart, &Chart::barChosen, this, [this](int, int bar) { showGroup(bar); });
    connect(m_chart, &Chart::dotChosen, this, [this](int, int dot) { showDocument(dot); });
    connect(m_table, &ResultTable::rowChosen, this, &TrendPage::showGroup);
}

void TrendPage::setFields(const QStringList &fields)
{
    m_field->setChoices(OptionBox::Choices{{"", tr("what suits best")}, {"corpus", tr("corpus")}} +
                        choicesOf(fields));
}

void TrendPage::compute()
{
    const auto measure = [found = result(), field = place().option("field")](Workspace &workspace,
                                                                             Progress &progress) {
        return std::make_shared<const Rates>(workspace, found, field, progress);
    };
    load(measure, [this](const std::shared_ptr<const Rates> &rates) {
        m_rates = rates;
        draw();
        m_table->setTable(trendTable(rates->trend));
        m_table->chooseRow(0);
    });
}

void TrendPage::draw()
{
    ChartData data = m_rates->chart;
    if (!m_rates->trend.isContinuous) {
        for (ChartData::Tick &tick : data.x.ticks)
            tick.label = fontMetrics().elidedText(tick.label, Qt::ElideMiddle,
                                                  (width() - 140) / int(data.x.ticks.size()) - 6);
    }
    m_chart->setData(data);
    setRemark(m_rates->remarks.join(' '));
}

void TrendPage::showGroup(int group)
{
    const Trend::Group &chosen = m_rates->trend.groups[group];
    m_chart->setSelection(chosen.from, chosen.to);
    showHits(chosen.label, [rates = m_rates, group] {
        Hits hits;
        for (const Trend::Member &member : rates->trend.groups[group].members)
            std::ranges::copy(rates->documents[member.document].among(*rates->hits),
                              std::back_inserter(hits));
        return hits;
    });
}

void TrendPage::showDocument(int dot)
{
    const DocumentHits &document = m_rates->documents[m_rates->documentOfDot[dot]];
    showHits(document.info.title, [document, hits = m_rates->hits] {
        return Hits(document.among(*hits).begin(), document.among(*hits).end());
    });
}

Figure TrendPage::figure()
{
    return m_chart->figure();
}

TableSource TrendPage::table()
{
    return sourceOf(m_table->shownTable());
}

} // namespace semascope::concordance
