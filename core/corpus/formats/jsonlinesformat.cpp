#include "jsonlinesformat.h"

#include "linereader.h"
#include "translate.h"
#include "unicode.h"

#include <simdjson.h>

namespace semascope {
namespace {

Confidence recogniseJsonLines(const FileSample &sample)
{
    return trimmed(sample.head).starts_with('{') ? Confidence::Likely : Confidence::No;
}

void readJsonLines(Input &input, ReadContext &context)
{
    simdjson::dom::parser parser;
    for (LineReader lines(input); const auto line = lines.next();) {
        if (trimmed(*line).empty())
            continue;
        simdjson::dom::object record;
        if (parser.parse(line->data(), line->size()).get(record) != simdjson::SUCCESS)
            throw lines.failure(Tr::tr("This is not a complete JSON object. The file may be cut short."));

        Document document;
        for (const auto &[key, value] : record) {
            const std::string_view text = value.is_string() ? value.get_string().value_unsafe() : "";
            if (key == "text")
                document.text = text;
            else if (key == "title")
                document.title = toQString(text);
        }
        context.addDocument(std::move(document));
    }
}

} // namespace

CorpusFormat jsonLinesFormat()
{
    return {"jsonl", Tr::tr("JSON Lines"), recogniseJsonLines, readJsonLines};
}

} // namespace semascope
