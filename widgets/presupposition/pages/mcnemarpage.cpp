#include "mcnemarpage.h"

#include "cellmatrix.h"
#include "examplebrowser.h"
#include "theme.h"

#include <QHBoxLayout>

namespace semascope::presupposition {

struct McNemarPage::Compared
{
    QStringList models;
    JudgeComparison comparison;
    ExampleBrowser::Listing listing;
};

QString describeTest(const JudgeComparison &comparison)
{
    const double p = comparison.pValue();
    if (p < 0.001)
        return McNemarPage::tr("McNemar's p is below %L1: the gap is not chance.").arg(0.001);
    return (p < 0.05 ? McNemarPage::tr("McNemar's p is %L1: the gap is unlikely to be chance.")
                     : McNemarPage::tr("McNemar's p is %L1: the gap may be chance."))
        .arg(p, 0, 'g', 2);
}

McNemarPage::McNemarPage(Session &session)
    : StudyPage(session), m_second(addOption(summaryRow(), "against", tr("Second model"))),
      m_matrix(new CellMatrix(tr("Agreement of the models"),
                              {theme::Sky, theme::Green, theme::Purple, theme::Orange})),
      m_browser(addBrowser(m_matrix))
{
    connect(m_matrix, &CellMatrix::cellChosen, this,
            [this](int cell) { go(place().withOption("cell", JudgeComparison::cellNames()[cell])); });
}

Figure McNemarPage::figure()
{
    return Figure::of(m_matrix);
}

TableSource McNemarPage::table()
{
    return m_browser->table();
}

ItemSource McNemarPage::reviewItems()
{
    return m_browser->items(tr("Examples in the cell “%1”")
                                .arg(JudgeComparison::cellNames()[chosenCell(JudgeComparison::cellNames())]));
}

void McNemarPage::refresh()
{
    const int cell = chosenCell(JudgeComparison::cellNames());
    const auto compare = [cell, against = place().option("against")](Workspace &workspace, const Study &study,
                                                                     const StudyFilter &filter,
                                                                     Progress &progress) {
        Compared compared{study.modelNames(workspace)};
        QStringList others = compared.models;
        others.removeAll(study.modelName);
        if (others.isEmpty())
            return compared;
        const Study second =
            study.withModel(workspace, against.isEmpty() ? others.last() : against, progress);
        compared.comparison = JudgeComparison::of(
            study, second, filterExamples(workspace, study, study.heldOut, filter, progress));
        compared.listing = {study, compared.comparison.cells[cell], second};
        return compared;
    };
    loadStudy(compare, [this, cell](Compared compared) { showCompared(std::move(compared), cell); });
}

void McNemarPage::showCompared(Compared compared, int cell)
{
    if (!compared.listing.second) {
        showMessage(tr("There is only one model"),
                    tr("Train a second one, or import the predictions of your own, to compare it with the "
                       "built-in model."),
                    tr("Go to Models"), [this] { go(place().withOption("tab", "models")); });
        return;
    }
    m_second->setChoices(modelChoices(compared.models));
    settle(place().withOption("against", compared.listing.second->modelName));

    const JudgeComparison &comparison = compared.comparison;
    const auto accuracy = [&comparison](std::size_t alone) {
        return 100.0 * double(comparison.count(0) + comparison.count(alone)) / double(comparison.total());
    };
    setSummary(comparison.total() == 0 ? tr("No example passes these filters and has an answer from both.")
                                       : tr("The first is right on %L1% and the second on %L2%. %3")
                                             .arg(accuracy(1), 0, 'f', 1)
                                             .arg(accuracy(2), 0, 'f', 1)
                                             .arg(describeTest(comparison)));
    m_matrix->setCells(comparison,
                       {{tr("First right"), tr("First wrong")},
                        {tr("Second right"), tr("Second wrong")},
                        {tr("both"), tr("only the first"), tr("only the second"), tr("neither")}},
                       cell);
    m_browser->present(std::move(compared.listing), place());
}

} // namespace semascope::presupposition
