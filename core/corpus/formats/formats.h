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
constexpr auto Titles = "titles";
constexpr auto Languages = "languages";
constexpr auto Only1913 = "only-1913";
} // namespace option

/// How deep XML elements, JSON values and wiki templates may nest.
constexpr int MaxNesting = 256;

/// How much of a file's start a reader looks at to learn its conventions.
constexpr std::size_t SampleSize = std::size_t(1) << 16;

CorpusFormat cideFormat();
CorpusFormat conlluFormat();
CorpusFormat dictdFormat();
CorpusFormat docxFormat();
CorpusFormat epubFormat();
CorpusFormat htmlFormat();
CorpusFormat jsonLinesFormat();
CorpusFormat mediaWikiFormat();
CorpusFormat plainTextFormat();
CorpusFormat tableFormat();
CorpusFormat verticalFormat();
CorpusFormat wetFormat();
CorpusFormat wikiExtractorFormat();
CorpusFormat wordTagFormat();
CorpusFormat xmlFormat();

/// Whether the first line is like "WARC/1.0".
bool startsWarcRecord(std::string_view text);

bool isTableSuffix(const QString &suffix);
QString noProseColumnMessage();

/// Drops the title that WikiExtractor repeats as the first line, and the markup that it leaves behind.
void cleanExtractedArticle(Document &article);

/// Takes out the field that the user named as the title, or else the one most likely to be it.
QString takeTitle(Metadata &fields, const ReadContext &context);

/// Throws if the document being read has grown past MaxRecordBytes.
void checkDocumentSize(const Input &input, std::size_t bytes);

/// For one of a file's many documents that has no title of its own.
QString numberedTitle(const Input &input, qint64 number);

} // namespace semascope
