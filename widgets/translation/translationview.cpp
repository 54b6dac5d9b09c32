#include "translationview.h"

namespace semascope::translation {

TranslationView::TranslationView(Session &session) : View(session) {}

void TranslationView::refresh() {}

} // namespace semascope::translation
