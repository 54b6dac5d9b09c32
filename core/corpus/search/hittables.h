#pragma once

#include "collocates.h"
#include "hitgroups.h"
#include "table.h"
#include "trend.h"

namespace semascope {

// The summaries of a search as the window shows them and the command line prints them. The latter puts its
// own untranslated names over the columns.

Table frequencyTable(const HitGroups &groups, const std::vector<FrequencyRow> &rows);
Table collocateTable(const std::vector<Collocate> &collocates);
/// Only the documents with a hit, most hits first.
std::vector<DocumentHits> rankDocuments(std::vector<DocumentHits> documents);
Table dispersionTable(const std::vector<DocumentHits> &documents);
Table trendTable(const Trend &trend);

} // namespace semascope
