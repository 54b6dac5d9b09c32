#include "confusionpage.h"

#include "cellmatrix.h"
#include "contextnotes.h"
#include "examplebrowser.h"
#include "theme.h"
#include "triggerevidence.h"

#include <QHBoxLayout>

namespace semascope::presupposition {
namespace {

QString summaryOfConfusion(const Study &study, const Confusion &confusion, Confusion::Truth truth)
{
    if (confusion.total() == 0)
        return truth == Confusion::Truth::CouldOccur
                   ? ConfusionPage::tr(
                         "No example has been marked yet. Mark some right or wrong, or take the quiz.")
                   : ConfusionPage::tr("No example passes these filters.");
    StudiedExamples all;
    for (const StudiedExamples &cell : confusion.cells)
        all.insert(all.end(), cell.begin(), cell.end());
    return ConfusionPage::tr("Right on %1 of %2 (95% interval: %3 to %4).")
        .arg(percentText(double(confusion.right()) / double(confusion.total())), describeExamples(study, all),
             percentText(confusion.lowAccuracy), percentText(confusion.highAccuracy));
}

} // namespace

ConfusionPage::ConfusionPage(Session &session)
    : StudyPage(session), m_matrix(new CellMatrix(tr("Confusion matrix"),
                                                  {theme::Sky, theme::Orange, theme::Orange, theme::Sky})),
      m_browser(addBrowser(m_matrix))
{
    addOption(summaryRow(), "truth", tr("Against what"),
              {{"", tr("did occur")}, {"could", tr("could occur")}});
    connect(m_matrix, &CellMatrix::cellChosen, this,
            [this](int cell) { go(place().withOption("cell", Confusion::cellNames()[cell])); });
}

Figure ConfusionPage::figure()
{
    return Figure::of(m_matrix);
}

TableSource ConfusionPage::table()
{
    return m_browser->table();
}

ItemSource ConfusionPage::reviewItems()
{
    return m_browser->items(
        tr("Examples in the cell “%1”").arg(Confusion::cellNames()[chosenCell(Confusion::cellNames())]));
}

void ConfusionPage::refresh()
{
    const int cell = chosenCell(Confusion::cellNames());
    const bool isCould = place().option("truth") == "could";
    const auto truth = isCould ? Confusion::Truth::CouldOccur : Confusion::Truth::DidOccur;
    const auto count = [cell, truth](Workspace &workspace, const Study &study, const StudyFilter &filter,
                                     Progress &progress) {
        const Confusion confusion = Confusion::of(
            workspace, study, filterExamples(workspace, study, study.heldOut, filter, progress), truth);
        return std::pair(confusion, ExampleBrowser::Listing(study, confusion.cells[cell]));
    };
    loadStudy(count, [this, cell, truth, isCould](std::pair<Confusion, ExampleBrowser::Listing> counted) {
        setSummary(summaryOfConfusion(study(), counted.first, truth));
        m_matrix->setCells(counted.first,
                           {isCould ? QStringList{tr("Could stand"), tr("Could not")}
                                    : QStringList{tr("Written"), tr("Not written")},
                            {tr("Model: yes"), tr("Model: no")},
                            {tr("found"), tr("missed"), tr("false alarms"), tr("rightly none")}},
                           cell);
        m_browser->present(std::move(counted.second), place());
    });
}

} // namespace semascope::presupposition
