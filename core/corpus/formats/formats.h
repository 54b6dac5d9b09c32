#pragma once

#include "corpusformat.h"

namespace semascope {

/// The keys of ReadContext::options.
namespace option {
constexpr auto Format = "format";
constexpr auto Encoding = "encoding";
constexpr auto TextField = "text-field";
constexpr auto TitleField = "title-field";
constexpr auto DocumentUnit = "document";
constexpr auto Columns = "columns";
constexpr auto NamePattern = "name-pattern";
constexpr auto Verbatim = "verbatim";
constexpr auto Only1913 = "only-1913";
} // namespace option

/// How deep XML elements, JSON values and wiki templates may nest.
constexpr int MaxNesting = 256;

CorpusFormat dictdFormat();
CorpusFormat jsonLinesFormat();
CorpusFormat plainTextFormat();

/// Throws if the document being read has grown past MaxRecordBytes.
void checkDocumentSize(const Input &input, std::size_t bytes);

/// For one of a file's many documents that has no title of its own.
QString numberedTitle(const Input &input, qint64 number);

} // namespace semascope
