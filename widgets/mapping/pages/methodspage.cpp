#include "methodspage.h"

#include "curvechart.h"
#include "resulttable.h"
#include "textlabels.h"

#include <QComboBox>
#include <QPushButton>
#include <QVBoxLayout>

namespace semascope::mapping {
namespace {

enum TableChoice { TriedSettings, AllMethods };

} // namespace

MethodsPage::MethodsPage(Session &session)
    : MappingPage(session), m_job(session), m_description(new TextLabel), m_tables(new QComboBox),
      m_measures(new QComboBox), m_compare(new QPushButton(tr("Compare All Methods"))),
      m_chart(new Chart(tr("Learning curves"))), m_table(new ResultTable(session, tr("Methods")))
{
    m_description->setObjectName("description");
    m_tables->setAccessibleName(tr("Which methods"));
    m_tables->addItems({tr("Tried on validation pairs"), tr("All methods on the test pairs")});
    m_measures->setAccessibleName(tr("What the curves show"));
    m_measures->addItems({tr("Precision"), tr("Pollution"), tr("Loss")});
    m_compare->setObjectName("compare");
    m_compare->setToolTip(tr("Trains every method on this mapping’s pairs. It can take some minutes."));
    auto *controls = new QHBoxLayout;
    controls->addWidget(m_tables);
    controls->addWidget(m_measures);
    controls->addStretch();
    controls->addWidget(m_compare);
    auto *layout = new QVBoxLayout(content());
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(m_description);
    layout->addLayout(controls);
    layout->addWidget(m_chart, 1);
    layout->addWidget(m_table, 1);
    setFocusProxy(m_table);

    connect(m_tables, &QComboBox::activated, this, &MethodsPage::showTable);
    connect(m_measures, &QComboBox::activated, this, &MethodsPage::showCurves);
    connect(m_compare, &QPushButton::clicked, this, &MethodsPage::compareMethods);
    connect(m_table, &ResultTable::rowChosen, this, &MethodsPage::describeRow);
    connect(&m_job, &TrainingJob::runningChanged, m_compare, &QWidget::setDisabled);
    connect(&m_job, &TrainingJob::polled, this, [this] {
        m_chart->setData(curveChart({m_job.curve()}, CurveMeasure(m_measures->currentIndex())));
    });
}

Figure MethodsPage::figure()
{
    return m_chart->figure();
}

TableSource MethodsPage::table()
{
    return sourceOf(m_table->shownTable());
}

void MethodsPage::refresh()
{
    load([](const PageContext &context, Workspace &workspace,
            Progress &) { return MethodComparison::load(workspace, context.mapping().resource.id); },
         [this](const MethodComparison &comparison) {
             const Mapping &mapping = context().mapping();
             m_comparison = comparison;
             m_description->setText(mapping.describe());
             m_tables->setItemText(AllMethods, mapping.test.empty() ? tr("All methods on held-out pairs")
                                                                    : tr("All methods on the test pairs"));
             m_tables->setCurrentIndex(comparison.rows.isEmpty() ? TriedSettings : AllMethods);
             m_tables->setEnabled(!comparison.rows.isEmpty());
             m_compare->setVisible(comparison.rows.isEmpty());
             showTable();
         });
}

void MethodsPage::showTable()
{
    showCurves();
    const Mapping &mapping = context().mapping();
    if (m_tables->currentIndex() == TriedSettings && !mapping.candidates.isEmpty()) {
        showReport(candidatesReport(mapping.candidates));
        return;
    }
    const MethodComparison own{{{mapping.settings, context().evaluation().retriever->settings(),
                                 Figures::of(context().evaluation())}}};
    showReport(comparisonReport(m_tables->currentIndex() == AllMethods ? m_comparison : own));
}

void MethodsPage::showReport(const Report &report)
{
    fill(*m_table, report);
    // The figures must be in sight. The full names are in the tool tips and the evidence.
    for (const int column : {0, 1})
        m_table->setColumnWidth(
            column, std::min(m_table->columnWidth(column), 30 * fontMetrics().averageCharWidth()));
}

void MethodsPage::showCurves()
{
    const bool showsAll = m_tables->currentIndex() == AllMethods && !m_comparison.curves.isEmpty();
    const QList<LearningCurve> curves = showsAll ? m_comparison.curves : QList{context().mapping().curve};
    // A closed form has no loss that falls.
    if (!curves.first().isByEpoch && CurveMeasure(m_measures->currentIndex()) == CurveMeasure::Loss)
        m_measures->setCurrentIndex(int(CurveMeasure::Precision));
    m_chart->setVisible(!curves.first().points.isEmpty() || m_job.isRunning());
    m_measures->setVisible(!m_chart->isHidden());
    m_chart->setData(curveChart(curves, CurveMeasure(m_measures->currentIndex())));
}

void MethodsPage::describeRow(int row)
{
    QList<Evidence> facts;
    const QStringList columns = m_table->shownTable().columns;
    for (int column = 0; column < columns.size(); ++column)
        facts << Evidence{.text = cellText(m_table->cell(row, column)), .source = columns[column]};
    showEvidence(EvidenceList::of(m_tables->currentText(), facts, tr("Shares are in percent.")));
}

void MethodsPage::compareMethods()
{
    m_chart->show();
    m_job.train(
        tr("Comparing methods"),
        [mapping = context().inspection->mapping](Workspace &workspace, Progress &progress,
                                                  LiveCurve *curve) {
            MethodComparison::run(*mapping, progress, curve).store(workspace, mapping->resource.id);
        },
        [this] { refresh(); });
}

} // namespace semascope::mapping
