#include "welcomeview.h"

namespace semascope::welcome {

WelcomeView::WelcomeView(Session &session) : View(session) {}

void WelcomeView::refresh() {}

} // namespace semascope::welcome
