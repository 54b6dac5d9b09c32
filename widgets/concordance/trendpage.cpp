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
    std::shared_ptr<const Hits> hits;
    std::vector<DocumentHits> documents;
    QString field;
    Trend trend;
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
        Rates rates{found.hits, hitsByDocument(workspace, found.scope, *found.hits)};
        rates.field =
            field.isEmpty() ? likeliestField(rates.documents, metadataFields(workspace, found.scope)) : field;
        rates.trend = Trend::make(rates.documents, rates.field, progress);
        return std::make_shared<const Rates>(std::move(rates));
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
    const Trend &trend = m_rates->trend;
    const auto groups = std::span(trend.groups)
                            .first(trend.isContinuous ? trend.groups.size()
                                                      : std::min(MostCategoriesDrawn, trend.groups.size()));
    ChartData data{.x = {.title = m_rates->field}, .y = {.title = tr("Hits per million words")}};
    ChartData::Series bars{.name = tr("Group, with 95% interval"), .colour = theme::Sky};
    std::vector<Trend::Member> members;
    std::vector<double> rates;
    double highest = 0;
    const auto rateOf = [this](const Trend::Member &member) {
        return perMillion(qint64(m_rates->documents[member.document].hitCount),
                          m_rates->documents[member.document].words);
    };
    for (const Trend::Group &group : groups) {
        const double middle = (group.from + group.to) / 2;
        bars.bars.append({group.from, group.to, group.rate(), describeRate(group.label, group.rate())});
        if (group.interval)
            bars.whiskers << QLineF(middle, group.interval->first, middle, group.interval->second);
        if (!trend.isContinuous || group.to - group.from < 0.5)
            data.x.ticks.append(
                {middle, fontMetrics().elidedText(
                             group.label, Qt::ElideMiddle,
                             trend.isContinuous ? width() : (width() - 140) / int(groups.size()))});
        highest = std::max(highest, group.interval ? group.interval->second : group.rate());
        members.insert(members.end(), group.members.begin(), group.members.end());
    }

    // One hit in a tiny document is an enormous rate, which must not flatten everything else.
    std::ranges::transform(members, std::back_inserter(rates), rateOf);
    std::ranges::sort(rates);
    data.y.max =
        1.08 * std::max({highest, 1e-3,
                         rates.empty() ? 0
                                       : std::min(rates.back(),
                                                  std::max(3 * highest, rates[rates.size() * 98 / 100]))});
    data.x.isWhole = true;

    constexpr std::size_t MostDotsAtZero = 2000;
    const bool hidesZeros = std::size_t(std::ranges::count(rates, 0.0)) > MostDotsAtZero;
    ChartData::Series dots{.name = tr("Document"), .colour = theme::Vermilion};
    m_dots.clear();
    std::ranges::stable_sort(members, {}, &Trend::Member::x);
    for (const Trend::Member &member : members) {
        if (hidesZeros && rateOf(member) == 0)
            continue;
        m_dots.push_back(member.document);
        dots.dots.append({{member.x, std::min(rateOf(member), data.y.max)},
                          describeRate(m_rates->documents[member.document].info.title, rateOf(member))});
    }
    data.series = {bars, dots};
    m_chart->setData(data);

    QStringList remarks;
    if (trend.leftOut > 0)
        remarks << tr("Left out for lack of a value: %Ln document(s).", nullptr, int(trend.leftOut));
    if (groups.size() < trend.groups.size())
        remarks << tr("The %1 largest of %L2 groups are drawn.").arg(groups.size()).arg(trend.groups.size());
    if (hidesZeros)
        remarks << tr("Documents without a hit are counted but not drawn.");
    if (!rates.empty() && rates.back() > data.y.max)
        remarks << tr("Dots on the top edge lie above it.");
    setRemark(remarks.join(' '));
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
    const DocumentHits &document = m_rates->documents[m_dots[dot]];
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
