#include "wordview.h"

namespace semascope::word {

WordView::WordView(Session &session) : View(session) {}

void WordView::refresh() {}

} // namespace semascope::word
