#pragma once

#include "importer.h"
#include "tablereader.h"

namespace semascope::crowd {

/// Has \a read take a delimited table in the given encoding, or the first sheet of an Excel workbook.
void readSpreadsheet(Input &input, const QString &encoding, SkippedRows &skipped,
                     const std::function<void(TableReader &)> &read);

/// The first rows of a sample's first file, if it is a table.
std::vector<TableReader::Row> firstRowsOf(const FileSample &sample);

/// Without the apostrophe that keeps a spreadsheet from taking the cell for a formula.
std::string_view unguarded(std::string_view cell);

} // namespace semascope::crowd
