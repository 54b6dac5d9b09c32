#include "agreementpage.h"

#include "resulttable.h"
#include "textlabels.h"

#include <QVBoxLayout>

namespace semascope::labels {

struct AgreementPage::Figures
{
    StudyPointer study;
    crowd::Agreement agreement;
    std::vector<std::uint32_t> disputed;
    /// Empty without gold.
    std::vector<crowd::MethodResult> methods;
    Table methodTable;
};

AgreementPage::AgreementPage(Session &session)
    : LabelsPage(session), m_measures(new ResultTable(session, tr("Agreement"))),
      m_labels(new ResultTable(session, tr("Agreement by label"))),
      m_methodsTitle(new TextLabel(TextLabel::Style::Heading)),
      m_methods(new ResultTable(session, tr("Methods against gold")))
{
    auto *row = new QHBoxLayout;
    row->addWidget(m_measures, 1);
    row->addWidget(m_labels, 1);
    body().addLayout(row, 2);
    body().addWidget(m_methodsTitle);
    body().addWidget(m_methods, 3);
    setFocusProxy(m_measures);
    connect(m_measures, &ResultTable::rowChosen, this, [this] {
        offerEvidence(evidenceOfItems(tr("Where the annotators differ"), m_figures->study,
                                      m_figures->disputed, tr("the least certain first")));
    });
    connect(m_labels, &ResultTable::rowChosen, this, &AgreementPage::showLabel);
    connect(m_methods, &ResultTable::rowChosen, this, &AgreementPage::showMethod);
}

void AgreementPage::compute()
{
    const auto measure = [shown = study(), before = m_figures](Workspace &, Progress &progress) {
        if (before && before->study == shown)
            return before;
        Figures figures{shown, crowd::Agreement::of(shown->counted), crowd::disputedItems(*shown)};
        if (shown->counted.goldCount() > 0) {
            figures.methods = crowd::compareMethods(*shown, progress);
            figures.methodTable = crowd::methodTable(*shown, figures.methods);
        }
        return std::make_shared<const Figures>(std::move(figures));
    };
    loader().load(measure, [this](const std::shared_ptr<const Figures> &figures) { showFigures(figures); });
}

void AgreementPage::showFigures(const std::shared_ptr<const Figures> &figures)
{
    m_figures = figures;
    const crowd::CrowdStudy &shown = *figures->study;
    const crowd::Agreement &agreement = figures->agreement;
    const bool isNumeric = shown.counted.isNumeric();
    setRemark(
        agreement.items == 0
            ? tr("No item has been labelled by two annotators yet. Hand out a sample, and merge what comes back.")
            : tr("%Ln item(s) with two judgements or more, of which %L1 unanimous. Kappa and alpha are 1 for full agreement and 0 for chance.",
                 nullptr, int(agreement.items))
                  .arg(agreement.unanimous));

    Table methods = headed(figures->methodTable, {{"method", tr("Method")},
                                                  {"accuracy", tr("Accuracy")},
                                                  {"r", tr("Pearson's r")},
                                                  {"right", tr("Right")},
                                                  {"tied", tr("Tied")},
                                                  {"items", tr("Items")}});
    for (qsizetype row = 0; row < methods.rows.size(); ++row)
        methods.rows[row][0] =
            row < std::ssize(figures->methods)
                ? crowd::titleOf(figures->methods[row].combination.method, shown.counted.scale)
                : tr("A single judgement");
    m_methodsTitle->setText(
        methods.rows.isEmpty() ? tr("Choose an annotator as gold to compare the methods of combining.")
        : isNumeric            ? tr("Against gold, with correction cross-validated")
                               : tr("Against gold, with ties shared out and correction cross-validated"));
    m_methods->setEnabled(!methods.rows.isEmpty());
    fill(*m_methods, methods, -1);
    m_labels->setVisible(!isNumeric);
    fill(*m_labels,
         headed(crowd::categoryTable(shown, agreement), {{"label", tr("Label")},
                                                         {"judgements", tr("Given")},
                                                         {"share", tr("Share")},
                                                         {"kappa", tr("Kappa")}}),
         -1);

    Table measures{{tr("Measure"), tr("Value")}, {}};
    const auto add = [&measures](const QString &name, const std::optional<double> &value) {
        measures.rows << QVariantList{name, value ? QVariant(*value) : tr("not defined")};
    };
    add(isNumeric ? tr("Krippendorff's alpha, interval") : tr("Krippendorff's alpha, nominal"),
        agreement.alpha);
    if (!isNumeric) {
        add(tr("Fleiss' kappa"), agreement.kappa);
        add(tr("Share of pairs that agree"), agreement.observed);
    }
    fill(*m_measures, measures);
}

void AgreementPage::showLabel(int row)
{
    const crowd::Judgements &judgements = m_figures->study->counted;
    std::vector<std::uint32_t> items = m_figures->disputed;
    std::erase_if(items, [&](std::uint32_t item) {
        return std::ranges::count(judgements.of(item), std::uint32_t(row), &crowd::Judgement::label) == 0;
    });
    offerEvidence(evidenceOfItems(tr("Where only some say “%1”").arg(judgements.labels[row]),
                                  m_figures->study, std::move(items)));
}

void AgreementPage::showMethod(int row)
{
    const QString title = tr("%1: errors").arg(m_methods->cell(row, 0).toString());
    if (row >= std::ssize(m_figures->methods)) {
        const crowd::Judgements &judgements = m_figures->study->counted;
        std::vector<int> misses(judgements.itemCount());
        for (const auto &[item, annotator, label] : judgements.list)
            misses[item] += int(judgements.gold[item] != crowd::NoLabel && label != judgements.gold[item]);
        offerEvidence(evidenceOfItems(title, m_figures->study, missedItems(misses), tr("the worst first")));
        return;
    }
    // The items should say what this method made of them, which need not be the one chosen above.
    const crowd::MethodResult &result = m_figures->methods[row];
    auto under = std::make_shared<crowd::CrowdStudy>(*m_figures->study);
    under->combination = result.combination;
    offerEvidence(evidenceOfItems(title, under, missedItems(result.score.misses), tr("the worst first")));
}

TableSource AgreementPage::table()
{
    const ResultTable *focused = focusWidget() == m_methods  ? m_methods
                                 : focusWidget() == m_labels ? m_labels
                                                             : m_measures;
    return sourceOf(focused->shownTable());
}

} // namespace semascope::labels
