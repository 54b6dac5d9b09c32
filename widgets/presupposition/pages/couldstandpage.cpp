#include "couldstandpage.h"

#include "examplebrowser.h"
#include "triggerevidence.h"

namespace semascope::presupposition {

Figure CouldStandPage::figure()
{
    return Figure::of(m_browser);
}

TableSource CouldStandPage::table()
{
    return m_browser->table();
}

ItemSource CouldStandPage::reviewItems()
{
    return m_browser->items(tr("Places where a trigger could stand"));
}

void CouldStandPage::refresh()
{
    m_counter.cancel();
    m_places.clear();
    const auto list = [](Workspace &workspace, const Study &study, const StudyFilter &filter,
                         Progress &progress) {
        return ExampleBrowser::Listing(study, findPlacesForTriggers(workspace, study, filter, progress));
    };
    loadStudy(list, [this](ExampleBrowser::Listing listing) {
        m_places = listing.examples;
        setSummary(tr("The model puts a trigger nowhere that the writer did not, within these filters."));
        applyLabels();
        m_browser->present(std::move(listing), place());
    });
}

void CouldStandPage::applyLabels()
{
    if (m_places.empty())
        return;
    const QString found = tr("The writer put no trigger, but the model would: %1, surest first.")
                              .arg(describeExamples(study(), m_places));
    setSummary(found);
    m_counter.load(
        [study = study(), places = m_places](Workspace &workspace, Progress &) {
            return readCouldOccur(workspace, study, places);
        },
        [this, found](const std::map<std::size_t, bool> &marks) {
            const auto accepted = std::ranges::count_if(marks, [](const auto &mark) { return mark.second; });
            if (!marks.empty())
                setSummary(found + ' ' +
                           tr("You accept %L1 of the %Ln marked.", nullptr, int(marks.size())).arg(accepted));
        });
}

} // namespace semascope::presupposition
