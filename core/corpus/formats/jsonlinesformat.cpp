#include "formats.h"
#include "linereader.h"
#include "prose.h"
#include "tablereader.h"
#include "translate.h"
#include "unicode.h"

#include <QRegularExpression>

#include <simdjson.h>

namespace semascope {
namespace {

/// A JSON object as a table row. The fields of an object inside it are named like "meta.year".
struct JsonRecord
{
    void add(const std::string &name, simdjson::dom::element value)
    {
        if (simdjson::dom::object object; value.get(object) == simdjson::SUCCESS) {
            // Each member repeats the name.
            constexpr std::size_t LongestPrefix = 200;
            const std::string prefix = name.empty() ? name : name.substr(0, LongestPrefix) + '.';
            for (const auto &[key, member] : object)
                add(prefix + std::string(key), member);
        } else {
            names.push_back(name);
            values.push_back(textOf(value));
        }
    }

    /// A list gives a line for each item.
    static std::string textOf(simdjson::dom::element value)
    {
        if (std::string_view text; value.get(text) == simdjson::SUCCESS)
            return std::string(text);
        simdjson::dom::array items;
        if (value.get(items) != simdjson::SUCCESS)
            return value.is_null() ? std::string() : simdjson::minify(value);
        std::string lines;
        for (const simdjson::dom::element item : items)
            lines += (lines.empty() ? "" : "\n") + textOf(item);
        return lines;
    }

    std::vector<std::string> names;
    std::vector<std::string> values;
};

class JsonCorpusReader
{
public:
    JsonCorpusReader(Input &input, ReadContext &context)
        : m_lines(input), m_context(context), m_textNames(namesFor(option::TextField, textFieldNames())),
          m_titleNames(namesFor(option::TitleField, titleFieldNames()))
    {
        if (m_parser.allocate(0, MaxNesting + 1) != simdjson::SUCCESS)
            throw std::bad_alloc();
    }

    void read()
    {
        while (const std::optional<std::string_view> line = m_lines.next()) {
            const std::string_view content = trimmed(*line);
            if (content.empty())
                continue;
            m_line = m_lines.lineNumber();
            const bool opensLongValue =
                m_records == 0 && (content == "{" || (content.starts_with('[') && !content.ends_with(']')));
            if (opensLongValue) {
                const std::string opening(content);
                readValue(opening + m_lines.input().readAll());
            } else {
                readValue(content);
            }
        }
    }

private:
    std::vector<std::string> namesFor(const char *key, const std::vector<std::string> &usual) const
    {
        const QString chosen = m_context.options.value(key);
        return chosen.isEmpty() ? usual : std::vector{chosen.toStdString()};
    }

    Failure failure(const QString &cause) const
    {
        return Failure::atLine(m_lines.input().name(), m_line, cause);
    }

    void readValue(std::string_view json)
    {
        simdjson::dom::element value;
        const simdjson::error_code error = m_parser.parse(json.data(), json.size()).get(value);
        if (error == simdjson::DEPTH_ERROR)
            throw failure(Tr::tr("JSON may be nested 256 deep at most."));
        if (error == simdjson::UTF8_ERROR)
            throw failure(notUtf8Message());
        if (error != simdjson::SUCCESS)
            throw failure(Tr::tr(
                "The JSON that begins here is not valid. Look for a stray comma or comment, or the file may be cut short."));

        if (simdjson::dom::array records; value.get(records) == simdjson::SUCCESS) {
            for (const simdjson::dom::element record : records)
                readRecord(record);
        } else {
            readRecord(value);
        }
    }

    void readRecord(simdjson::dom::element value)
    {
        JsonRecord record;
        record.add(value.is_string() ? "text" : "", value);
        ++m_records;
        if (record.names != m_names)
            findFields(record);
        if (!m_text) {
            QStringList names;
            std::ranges::transform(record.names, std::back_inserter(names), toQString);
            m_context.skipped.add(failure(Tr::tr("No field is called “%1”. Name the text field, one of: %2.")
                                              .arg(toQString(m_textNames.front()), names.join(", "))));
            return;
        }

        Document document{.text = asParagraphs(std::move(record.values[*m_text]), m_context)};
        for (std::size_t field = 0; field < record.names.size(); ++field) {
            if (field == m_title && field != m_text)
                document.title = toQString(record.values[field]);
            else if (field != m_text)
                document.metadata.insert(toQString(record.names[field]),
                                         toQString(record.values[field]).replace('\n', "; "));
        }
        if (document.title.isEmpty())
            document.title = numberedTitle(m_lines.input(), m_records);
        if (document.metadata.value("url").contains("?curid="))
            cleanExtractedArticle(document);
        m_context.addDocument(std::move(document));
    }

    void findFields(const JsonRecord &record)
    {
        m_names = record.names;
        m_title = findColumn(m_names, m_titleNames);
        m_text = findColumn(m_names, m_textNames);
        if (m_records > 1)
            return;
        if (!m_title && !m_context.options.value(option::TitleField).isEmpty())
            m_context.skipped.add(failure(Tr::tr("No field is called “%1”, so the documents are numbered.")
                                              .arg(toQString(m_titleNames.front()))));

        // With no telling name, the first record's longest prose shows where the text is.
        const auto longest = std::ranges::max_element(record.values, {}, &std::string::size);
        if (!m_text && m_context.options.value(option::TextField).isEmpty() &&
            longest != record.values.end() && isProse(*longest)) {
            m_text = std::size_t(longest - record.values.begin());
            m_textNames = {m_names[*m_text]};
        }
    }

    LineReader m_lines;
    ReadContext &m_context;
    simdjson::dom::parser m_parser;
    std::vector<std::string> m_textNames;
    std::vector<std::string> m_titleNames;
    /// The fields of the last record, and which of them hold the text and the title.
    std::vector<std::string> m_names;
    std::optional<std::size_t> m_text;
    std::optional<std::size_t> m_title;
    qint64 m_line = 0;
    qint64 m_records = 0;
};

Confidence recogniseJsonLines(const FileSample &sample)
{
    static const QRegularExpression opening(R"(^\s*(\[\s*)?\{\s*"[^"\n]*"\s*:)");
    static const QRegularExpression textField(R"re("(text|content|body)"\s*:)re",
                                              QRegularExpression::CaseInsensitiveOption);
    const QString head = toQString(sample.head);
    if (head.contains(opening))
        return head.contains(textField) ? Confidence::Likely : Confidence::LastResort;
    return QStringList{"json", "jsonl", "ndjson"}.contains(sample.suffix) ? Confidence::LastResort
                                                                          : Confidence::No;
}

} // namespace

CorpusFormat jsonLinesFormat()
{
    return {"jsonl", Tr::tr("JSON Lines"), recogniseJsonLines,
            [](Input &input, ReadContext &context) { JsonCorpusReader(input, context).read(); }};
}

} // namespace semascope
