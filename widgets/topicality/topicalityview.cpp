#include "topicalityview.h"

namespace semascope::topicality {

TopicalityView::TopicalityView(Session &session) : View(session) {}

void TopicalityView::refresh() {}

} // namespace semascope::topicality
