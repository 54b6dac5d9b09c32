#include "annotatorspage.h"

#include "answergrid.h"
#include "chart.h"
#include "resulttable.h"
#include "textlabels.h"
#include "theme.h"

#include <QPushButton>
#include <QVBoxLayout>

#include <cmath>

namespace semascope::labels {

using crowd::AnnotatorProfile;

struct AnnotatorsPage::Profiles
{
    StudyPointer study;
    std::vector<AnnotatorProfile> byAnnotator;
    /// The annotator in each row of the table.
    std::vector<std::uint32_t> rows;
    Table table;
};

AnnotatorsPage::AnnotatorsPage(Session &session)
    : LabelsPage(session), m_table(new ResultTable(session, tr("Annotators"))),
      m_volumes(new Chart(tr("Skill against volume"))),
      m_detailTitle(new TextLabel(TextLabel::Style::Heading)), m_grid(new AnswerGrid),
      m_answers(new Chart(tr("The annotator's answers against the reference"))),
      m_leaveOut(makeButton("leaveOut", tr("&Leave Out"),
                            [this] { setLeftOut({m_chosen}, !m_profiles->study->isLeftOut[m_chosen]); })),
      m_leaveOutFlagged(makeButton("leaveOutFlagged", {}, [this] { setLeftOut(flaggedAnnotators(), true); })),
      m_delete(makeButton("deleteLabels", tr("&Delete Their Labels"), [this] { deleteLabels(); }))
{
    m_delete->setToolTip(tr(
        "Takes all this annotator's labels out of the workspace, and so out of every view. It can be undone."));
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {m_leaveOut, m_leaveOutFlagged, m_delete}) {
        button->setEnabled(false);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto *detail = new QVBoxLayout;
    detail->addWidget(m_detailTitle);
    detail->addWidget(m_grid, 1);
    detail->addWidget(m_answers, 1);
    m_answers->hide();
    auto *figures = new QHBoxLayout;
    figures->addWidget(m_volumes, 3);
    figures->addLayout(detail, 2);
    body().addLayout(figures, 5);
    body().addWidget(m_table, 4);
    body().addLayout(buttons);
    setFocusProxy(m_table);

    connect(m_table, &ResultTable::rowChosen, this, &AnnotatorsPage::showAnnotator);
    connect(m_volumes, &Chart::dotChosen, this,
            [this](int series, int dot) { m_table->chooseRow(m_rowsOfDots[series][dot]); });
    connect(m_answers, &Chart::dotChosen, this, [this](int, int dot) {
        showEvidence(
            evidenceOfVotes(m_profiles->study, m_profiles->byAnnotator[m_chosen].comparisons[dot].item));
    });
    connect(m_grid, &AnswerGrid::cellChosen, this, [this](std::uint32_t reference, std::uint32_t answer) {
        const crowd::Judgements &judgements = m_profiles->study->everyone;
        showComparisons(tr("%1 said “%2” where it is “%3”")
                            .arg(judgements.annotators[m_chosen], judgements.labels[answer],
                                 judgements.labels[reference]),
                        [=](const AnnotatorProfile::Comparison &pair) {
                            return pair.reference == reference && pair.answer == answer;
                        });
    });
}

void AnnotatorsPage::compute()
{
    const auto profile = [shown = study(), before = m_profiles](Workspace &, Progress &progress) {
        if (before && before->study == shown)
            return before;
        Profiles profiles{shown, crowd::profileAnnotators(shown->everyone, shown->isLeftOut, progress)};
        profiles.rows = crowd::annotatorsByVolume(*shown, profiles.byAnnotator);
        profiles.table =
            headed(crowd::annotatorTable(*shown, profiles.byAnnotator), {{"annotator", tr("Annotator")},
                                                                         {"items", tr("Items")},
                                                                         {"accuracy", tr("Accuracy")},
                                                                         {"bias", tr("Bias")},
                                                                         {"kappa", tr("Kappa")},
                                                                         {"r", tr("Pearson's r")},
                                                                         {"sensitivity", tr("Sensitivity")},
                                                                         {"specificity", tr("Specificity")}});
        profiles.table.columns << tr("Flag");
        const QStringList flags{{}, tr("near random"), tr("contrary")};
        for (qsizetype row = 0; row < profiles.table.rows.size(); ++row) {
            const std::uint32_t annotator = profiles.rows[row];
            QStringList parts{shown->isLeftOut[annotator] ? tr("left out") : QString(),
                              flags[int(profiles.byAnnotator[annotator].flag)]};
            parts.removeAll(QString());
            profiles.table.rows[row] << (parts.isEmpty() ? QVariant() : parts.join(", "));
        }
        return std::make_shared<const Profiles>(std::move(profiles));
    };
    loader().load(profile,
                  [this](const std::shared_ptr<const Profiles> &profiles) { showProfiles(profiles); });
}

void AnnotatorsPage::showProfiles(const std::shared_ptr<const Profiles> &profiles)
{
    const bool isNew = std::exchange(m_profiles, profiles) != profiles;
    const crowd::Judgements &judgements = profiles->study->everyone;
    const std::uint32_t gold = judgements.goldCount();
    setRemark(
        gold == judgements.itemCount() ? tr("Each annotator is compared with the gold labels.")
        : gold > 0
            ? tr("Each annotator is compared with gold where there is any, and elsewhere with the others.")
        : judgements.isNumeric() ? tr("Each annotator is compared with the mean of the others.")
                                 : tr("Each annotator is compared with the majority of the others."));
    const int flagged = int(flaggedAnnotators().size());
    m_leaveOutFlagged->setText(tr("Leave Out the %Ln &Near Random", nullptr, flagged));
    m_leaveOutFlagged->setEnabled(true);
    m_leaveOutFlagged->setVisible(flagged > 0);
    m_leaveOut->setEnabled(!profiles->rows.empty());
    m_delete->setEnabled(!profiles->rows.empty());
    m_delete->setVisible(!profiles->study->subject.isTable);
    m_grid->setVisible(!judgements.isNumeric());
    m_answers->setVisible(judgements.isNumeric());
    if (isNew)
        plotAnnotators();

    const auto named =
        std::ranges::find(profiles->rows, place().option("annotator"),
                          [&](std::uint32_t annotator) { return judgements.annotators[annotator]; });
    fill(*m_table, profiles->table, named == profiles->rows.end() ? 0 : int(named - profiles->rows.begin()));
}

void AnnotatorsPage::plotAnnotators()
{
    const crowd::CrowdStudy &shown = *m_profiles->study;
    ChartData data{.x = {tr("Items labelled")},
                   .y = {shown.everyone.isNumeric() ? tr("Pearson's r") : tr("Kappa")},
                   .series = {{tr("counted"), theme::Blue},
                              {tr("flagged"), theme::Vermilion},
                              {tr("left out"), theme::Yellow}}};
    m_rowsOfDots = QList<QList<int>>(data.series.size());
    qint64 most = 1;
    qint64 fewest = std::numeric_limits<qint64>::max();
    for (int row = int(m_profiles->rows.size()) - 1; row >= 0; --row) {
        const std::uint32_t annotator = m_profiles->rows[row];
        const AnnotatorProfile &profile = m_profiles->byAnnotator[annotator];
        if (!profile.skill)
            continue;
        const int series = shown.isLeftOut[annotator] ? 2 : int(profile.flag != AnnotatorProfile::Flag::None);
        data.series[series].dots << ChartData::Dot{{std::log10(double(profile.volume)), *profile.skill},
                                                   shown.everyone.annotators[annotator]};
        m_rowsOfDots[series] << row;
        most = std::max(most, profile.volume);
        fewest = std::min(fewest, profile.volume);
    }
    for (qsizetype series = data.series.size() - 1; series >= 0; --series) {
        if (m_rowsOfDots[series].isEmpty()) {
            data.series.removeAt(series);
            m_rowsOfDots.removeAt(series);
        }
    }
    constexpr double Margin = 0.3;
    data.x.min = std::log10(double(std::min(fewest, most))) - Margin;
    data.x.max = std::log10(double(most)) + Margin;
    for (qint64 power = 1; power <= 2 * most; power *= 10) {
        for (const qint64 tick : {power, 3 * power}) {
            if (const double at = std::log10(double(tick)); at >= data.x.min && at <= data.x.max)
                data.x.ticks << ChartData::Tick{at, QLocale().toString(tick)};
        }
    }
    m_volumes->setData(data);
    m_volumes->setVisible(!data.series.isEmpty());
}

void AnnotatorsPage::showAnnotator(int row)
{
    m_chosen = m_profiles->rows[row];
    const crowd::CrowdStudy &shown = *m_profiles->study;
    const AnnotatorProfile &profile = m_profiles->byAnnotator[m_chosen];
    const QString name = shown.everyone.annotators[m_chosen];
    settleOption("annotator", name);
    m_detailTitle->setText(name);
    m_leaveOut->setText(shown.isLeftOut[m_chosen] ? tr("&Count Again") : tr("&Leave Out"));
    if (shown.everyone.isNumeric()) {
        ChartData data{.x = {tr("Reference")}, .y = {tr("Answer")}, .series = {ChartData::Series()}};
        for (const AnnotatorProfile::Comparison &pair : profile.comparisons)
            data.series[0].dots << ChartData::Dot{{pair.reference, pair.answer},
                                                  shown.everyone.items[pair.item]};
        m_answers->setData(data);
    } else {
        m_grid->setConfusion(profile, shown.everyone.labels);
    }
    showComparisons(tr("Where %1 differs").arg(name),
                    [](const AnnotatorProfile::Comparison &pair) { return pair.reference != pair.answer; });
}

void AnnotatorsPage::showComparisons(
    const QString &title, const std::function<bool(const AnnotatorProfile::Comparison &)> &isWanted)
{
    const std::vector<AnnotatorProfile::Comparison> &comparisons =
        m_profiles->byAnnotator[m_chosen].comparisons;
    const bool isNumeric = m_profiles->study->everyone.isNumeric();
    std::vector<double> distances;
    distances.reserve(comparisons.size());
    for (const AnnotatorProfile::Comparison &pair : comparisons)
        distances.push_back(!isWanted(pair) ? 0 : isNumeric ? std::abs(pair.answer - pair.reference) : 1);
    std::vector<std::uint32_t> items = missedItems(distances);
    for (std::uint32_t &item : items)
        item = comparisons[item].item;
    offerEvidence(evidenceOfItems(title, m_profiles->study, std::move(items),
                                  tr("of %Ln compared", nullptr, int(comparisons.size())), m_chosen));
}

std::vector<std::uint32_t> AnnotatorsPage::flaggedAnnotators() const
{
    std::vector<std::uint32_t> flagged = m_profiles->rows;
    std::erase_if(flagged, [this](std::uint32_t annotator) {
        return m_profiles->study->isLeftOut[annotator] ||
               m_profiles->byAnnotator[annotator].flag != AnnotatorProfile::Flag::NearRandom;
    });
    return flagged;
}

void AnnotatorsPage::setLeftOut(const std::vector<std::uint32_t> &annotators, bool isLeftOut)
{
    QStringList ids;
    for (const std::uint32_t annotator : annotators)
        ids << m_profiles->study->annotatorIds[annotator];
    const auto change = [ids, subject = m_profiles->study->subject.name](bool isOut) {
        return [=](Workspace &workspace) { crowd::setLeftOut(workspace, subject, ids, isOut); };
    };
    session().editLabels(isLeftOut ? tr("Leave Out Annotators") : tr("Count an Annotator Again"),
                         change(isLeftOut), change(!isLeftOut));
}

void AnnotatorsPage::deleteLabels()
{
    const auto removed = std::make_shared<QList<AuthoredLabel>>();
    session().editLabels(
        tr("Delete an Annotator's Labels"),
        [removed, id = m_profiles->study->annotatorIds[m_chosen]](Workspace &workspace) {
            *removed = LabelStore(workspace).removeAuthor(id);
        },
        [removed](Workspace &workspace) { LabelStore(workspace).merge(*removed); });
}

Figure AnnotatorsPage::figure()
{
    return focusWidget() == m_grid
               ? Figure::of(m_grid)
               : (m_answers->isAncestorOf(focusWidget()) ? m_answers : m_volumes)->figure();
}

TableSource AnnotatorsPage::table()
{
    if (focusWidget() == m_grid && m_profiles && !m_profiles->rows.empty())
        return sourceOf(crowd::confusionTable(*m_profiles->study, m_profiles->byAnnotator, {m_chosen}));
    return sourceOf(m_table->shownTable());
}

} // namespace semascope::labels
