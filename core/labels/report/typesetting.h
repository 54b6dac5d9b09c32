#pragma once

#include "itemcard.h"
#include "table.h"

namespace semascope {

/// Text that LaTeX prints as it is, on one line.
QString latexText(const QString &text);
/// A `tabular` with the rules of the booktabs package, and numbers to the right.
QString latexTable(const Table &table);

/// As text for a word processor, or for one of the two LaTeX packages that linguists use.
enum class ExampleStyle { Plain, Gb4e, Linguex };
/// "plain", "gb4e" and "linguex".
QStringList exampleStyleNames();

/// Each with a number, its finding marked, and its source in brackets.
QString numberedExamples(const QList<ItemCard> &cards, ExampleStyle style);
/// The same for a word processor that takes HTML.
QString numberedExamplesAsHtml(const QList<ItemCard> &cards);

/// The card's text with its finding in bold, and what goes with that underlined.
QString markedHtml(const ItemCard &card);

} // namespace semascope
