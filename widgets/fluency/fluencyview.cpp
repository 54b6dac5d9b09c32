#include "fluencyview.h"

namespace semascope::fluency {

FluencyView::FluencyView(Session &session) : View(session) {}

void FluencyView::refresh() {}

} // namespace semascope::fluency
