#include "plantedcorepage.h"

#include "chart.h"
#include "resulttable.h"
#include "textlabels.h"
#include "topicplace.h"
#include "topictables.h"

#include <QVBoxLayout>

namespace semascope::topicality {
namespace {

constexpr int PlantingTrials = 5;

} // namespace

PlantedCorePage::PlantedCorePage(Session &session)
    : View(session), m_remark(new TextLabel(TextLabel::Style::Muted)),
      m_chart(new Chart(tr("Precision by method"))), m_table(new ResultTable(session, tr("Methods")))
{
    m_remark->setObjectName("remark");
    auto *sources = new QHBoxLayout;
    m_planted = addOption(sources, "plant", tr("Hide"), {});
    m_noise = addOption(sources, "noise", tr("Among"), {});
    addOption(sources, "share", tr("Share"), {{"", tr("30%")}, {"0.1", tr("10%")}, {"0.5", tr("50%")}});
    sources->addStretch();
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins({});
    layout->addLayout(sources);
    layout->addWidget(m_remark);
    layout->addWidget(m_chart, 2);
    layout->addWidget(m_table, 1);
    setFocusProxy(m_table);

    connect(m_chart, &Chart::barChosen, this, [this](int, int bar) { m_table->chooseRow(bar); });
    connect(m_table, &ResultTable::rowChosen, this, &PlantedCorePage::showMistakes);
}

QString PlantedCorePage::plantedName() const
{
    if (const QString name = place().option("plant", place().scope()); !name.isEmpty())
        return name;
    return scopeChoices(session()).last().first;
}

void PlantedCorePage::refresh()
{
    showContent();
    showEvidence({});
    m_planted->setChoices(scopeChoices(session()).mid(1));
    m_planted->reflect(place().withOption("plant", plantedName()));
    m_noise->setChoices(scopeChoices(session(), tr("all other text")));
    m_result = {};
    showResult();
    m_remark->setText(tr("Testing…"));

    // A failure is a remark, so that the options stay in reach.
    const auto work = [wanted = place(), name = plantedName()](Workspace &workspace, Progress &progress) {
        try {
            Planting planting{Scope::named(workspace, name), Scope::named(workspace, wanted.option("noise")),
                              Scope::named(workspace, wanted.option("against"))};
            planting.share = wanted.option("share", QString::number(planting.share)).toDouble();
            return std::pair(runPlanting(workspace, planting, PlantingTrials, 1, progress), QString());
        } catch (const Failure &failure) {
            return std::pair(PlantingResult(), failure.message());
        }
    };
    loader().load(work, [this](std::pair<PlantingResult, QString> outcome) {
        m_result = std::move(outcome.first);
        showResult();
        m_remark->setText(
            !outcome.second.isEmpty()
                ? outcome.second
                : tr("In each of %1 trials, %L2 of %Ln document(s) were planted. Precision is their share of the first %L2.",
                     nullptr, int(m_result.documents))
                      .arg(PlantingTrials)
                      .arg(m_result.planted));
    });
}

void PlantedCorePage::showResult()
{
    Table shown{{tr("Method"), tr("Precision"), tr("Lowest"), tr("Highest"), tr("Chance")}, {}};
    ChartData chart{{.min = -0.5, .max = 2.5}, {.title = tr("Precision"), .max = 1}, {{}}};
    for (const QVariantList &row : plantingTable(m_result).rows) {
        const auto at = double(shown.rows.size());
        const QString title = methodChoices().at(shown.rows.size()).second;
        shown.rows << QVariantList{title} + row.mid(1, 4);
        chart.x.ticks << ChartData::Tick{at, title};
        chart.series[0].bars << ChartData::Bar{at - 0.3, at + 0.3, row[1].toDouble(), title};
        chart.series[0].whiskers << QLineF(at, row[2].toDouble(), at, row[3].toDouble());
    }
    m_chart->setData(chart);
    m_table->setTable(shown, 2);
    m_table->chooseRow(0);
}

void PlantedCorePage::showMistakes(int method)
{
    const auto topic = std::make_shared<const Topic>(Topic{
        {plantedName()}, {Method(method)}, m_result.firstCollection, m_result.firstClusterings[method]});
    QList<std::pair<std::uint32_t, QString>> mistakes;
    for (qint64 rank = 0; rank < m_result.documents; ++rank) {
        const std::uint32_t index = topic->clustering.order[rank];
        const Collection::Document &document = topic->collection->documents[index];
        const bool isPlanted = m_result.firstPlanted.contains(document.corpus, document.number);
        if (isPlanted != (rank < m_result.planted))
            mistakes.emplace_back(
                index, (isPlanted ? tr("Planted, but ranked %L1.") : tr("Not planted, but ranked %L1."))
                           .arg(rank + 1));
    }
    const auto fetch = [topic, mistakes](Workspace &workspace, qint64 first, qint64 count) {
        QList<Evidence> items;
        for (const auto &[document, remark] : mistakes.mid(first, count)) {
            items << evidenceOfDocument(workspace, *topic, document);
            items.last().remark = (remark + ' ' + items.last().remark).trimmed();
        }
        return items;
    };
    showEvidence({m_table->cell(method, 0).toString(),
                  tr("%Ln mistake(s) in the first trial", nullptr, int(mistakes.size())), mistakes.size(),
                  fetch});
}

Figure PlantedCorePage::figure()
{
    return m_chart->figure();
}

TableSource PlantedCorePage::table()
{
    return sourceOf(plantingTable(m_result));
}

} // namespace semascope::topicality
