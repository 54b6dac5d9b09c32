#include "labelsview.h"

namespace semascope::labels {

LabelsView::LabelsView(Session &session) : View(session) {}

void LabelsView::refresh() {}

} // namespace semascope::labels
