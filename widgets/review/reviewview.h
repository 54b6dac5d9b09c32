#pragma once

#include "tabbedview.h"

namespace semascope::review {

/// Samples, bookmarks and the contents of the report.
class ReviewView : public TabbedView
{
    Q_OBJECT

public:
    explicit ReviewView(Session &session);

protected:
    void refresh() override { showPage(); }
};

/// Whether the place shows the contents of the report.
bool isReportPlace(const Place &place);

} // namespace semascope::review
