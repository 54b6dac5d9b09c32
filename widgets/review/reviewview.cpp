#include "reviewview.h"

#include "bookmarkstab.h"
#include "reporttab.h"
#include "sampletab.h"

namespace semascope::review {

ReviewView::ReviewView(Session &session) : TabbedView(session, tr("What to review"))
{
    addPage({}, tr("Samples"), new SampleTab(session));
    addPage("bookmarks", tr("Bookmarks"), new BookmarksTab(session));
    addPage("report", tr("Report"), new ReportTab(session));
}

bool isReportPlace(const Place &place)
{
    return place.view == "review" && place.option("tab") == "report";
}

} // namespace semascope::review
