#include "reviewview.h"

namespace semascope::review {

ReviewView::ReviewView(Session &session) : View(session) {}

void ReviewView::refresh() {}

} // namespace semascope::review
