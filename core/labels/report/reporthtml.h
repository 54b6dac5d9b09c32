#pragma once

#include "reportentry.h"

namespace semascope {

/// One page that needs no other file, in the part of HTML that Qt can also print. After the entries come the
/// schemes, the annotators, and the sources with their settings and seeds.
QString reportHtml(Workspace &workspace, const QList<ReportEntry> &entries, const QString &title = {});

} // namespace semascope
