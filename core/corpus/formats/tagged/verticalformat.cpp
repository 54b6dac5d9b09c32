#include "formats.h"
#include "linereader.h"
#include "markuptag.h"
#include "tokencollector.h"
#include "translate.h"
#include "unicode.h"
#include "verticalcolumns.h"

namespace semascope {
namespace {

/// The tag that is the whole of a line. "<" can be a token too.
std::optional<MarkupTag> structureIn(std::string_view line)
{
    line = trimmed(line);
    const std::optional<MarkupTag> tag = MarkupTag::at(line);
    return tag && tag->source.size() == line.size() ? tag : std::nullopt;
}

std::vector<VerticalColumns::Row> tokenRowsIn(const FileSample &sample)
{
    std::vector<VerticalColumns::Row> rows;
    for (const std::string_view line : sample.lines()) {
        if (structureIn(line))
            continue;
        for (std::string_view &cell : rows.emplace_back(split(line, '\t')))
            cell = trimmed(cell);
    }
    return rows;
}

class VerticalReader
{
public:
    VerticalReader(Input &input, ReadContext &context)
        : m_lines(input), m_context(context), m_collector(input, context)
    {
        const FileSample sample = FileSample::take(input);
        const QString names = context.options.value(option::Columns);
        m_columns =
            names.isEmpty() ? VerticalColumns::detected(tokenRowsIn(sample)) : VerticalColumns::named(names);
        m_hasSentenceTags = sample.head.find("</s>") != std::string::npos;
        m_usualSpace = sample.head.find("<g/>") != std::string::npos ? TokenCollector::Space::Yes
                                                                     : TokenCollector::Space::Guess;
    }

    void read()
    {
        while (const std::optional<std::string_view> line = m_lines.next()) {
            if (const std::optional<MarkupTag> tag = structureIn(*line))
                readStructure(*tag);
            else if (!trimmed(*line).empty())
                readToken(*line);
            else if (!m_hasSentenceTags)
                m_collector.endSentence();
        }
        if (!m_openDocuments.isEmpty() || m_inSentence)
            throw m_lines.failure(Tr::tr("The file ends before its last closing tag. It may be cut short."));
        m_collector.endDocument();
    }

private:
    void readToken(std::string_view line)
    {
        const VerticalColumns::Row row = split(line, '\t');
        if (row.size() < m_columns.count())
            m_context.skipped.add(
                m_lines.failure(Tr::tr("Only %1 of %2 columns are here. The token is kept without the rest.")
                                    .arg(row.size())
                                    .arg(m_columns.count())));
        m_collector.addWord(m_columns.wordFrom(row),
                            std::exchange(m_isGlued, false) ? TokenCollector::Space::No : m_usualSpace);
    }

    void readStructure(const MarkupTag &tag)
    {
        if (tag.name == "g") {
            m_isGlued = true;
        } else if (tag.name == "s" || tag.name == "sentence") {
            m_inSentence = !tag.isClosing && !tag.isEmpty;
            if (m_inSentence)
                m_collector.beginSentence(tag.attributes().value("id").toStdString());
            else
                m_collector.endSentence();
        } else if (tag.name == "p" || tag.name == "head" || tag.name == "paragraph" || tag.name == "u") {
            m_collector.endParagraph();
        } else if ((tag.name == "doc" || tag.name == "text") && !tag.isEmpty) {
            readDocumentTag(tag);
        }
    }

    /// A text inside a document has the attributes of both.
    void readDocumentTag(const MarkupTag &tag)
    {
        m_collector.endDocument();
        m_inSentence = false;
        m_openDocuments.removeIf([&tag](const auto &open) { return open.first == tag.name; });
        if (!tag.isClosing)
            m_openDocuments.emplace_back(tag.name, tag.attributes());
        m_documents += m_openDocuments.size() == 1 && !tag.isClosing ? 1 : 0;

        Metadata fields;
        for (const auto &[name, attributes] : std::as_const(m_openDocuments))
            fields.insert(attributes);
        const QString title = takeTitle(fields, m_context);
        m_collector.describe(title.isEmpty() ? numberedTitle(m_lines.input(), m_documents) : title, fields);
    }

    LineReader m_lines;
    ReadContext &m_context;
    TokenCollector m_collector;
    VerticalColumns m_columns;
    QList<std::pair<std::string, Metadata>> m_openDocuments;
    qint64 m_documents = 0;
    TokenCollector::Space m_usualSpace = TokenCollector::Space::Guess;
    bool m_hasSentenceTags = false;
    bool m_inSentence = false;
    bool m_isGlued = false;
};

Confidence recogniseVertical(const FileSample &sample)
{
    if (sample.suffix == "vrt" || sample.suffix == "vert")
        return Confidence::Certain;
    const std::vector<VerticalColumns::Row> rows = tokenRowsIn(sample);
    const auto isToken = [&rows](const VerticalColumns::Row &row) {
        return row.size() == rows.front().size() && !row[0].empty() &&
               row[0].find_first_of(" >") == std::string_view::npos;
    };
    if (rows.size() < 2 || std::size_t(std::ranges::count_if(rows, isToken)) * 10 < rows.size() * 9)
        return Confidence::No;
    if (rows.size() < sample.lines().size())
        return rows.front().size() > 1 || sample.head.find("</s>") != std::string::npos ? Confidence::Certain
                                                                                        : Confidence::No;

    // A tagger's output has no structure, but unlike a table of terms it has full stops among its tokens.
    const auto isFullStop = [](const VerticalColumns::Row &row) {
        return row.size() > 1 && row[0] == "." && !parseNumber(row[1]);
    };
    return std::size_t(std::ranges::count_if(rows, isFullStop)) * 100 >= rows.size() ? Confidence::Likely
                                                                                     : Confidence::No;
}

} // namespace

CorpusFormat verticalFormat()
{
    return {"vertical", Tr::tr("Vertical text"), recogniseVertical,
            [](Input &input, ReadContext &context) { VerticalReader(input, context).read(); }};
}

} // namespace semascope
