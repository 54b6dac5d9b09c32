#pragma once

#include "typesetting.h"

namespace semascope {

class Session;

// These put text for a paper on the clipboard, and have the session say so.

/// \a rowCount is that of the whole table, if this is only its start.
void copyAsLatex(Session &session, const Table &table, qint64 rowCount = 0);
void copyAsExamples(Session &session, const QList<ItemCard> &cards, ExampleStyle style);

} // namespace semascope
