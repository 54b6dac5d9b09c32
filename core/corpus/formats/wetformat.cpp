#include "documentlink.h"
#include "formats.h"
#include "linereader.h"
#include "prose.h"
#include "translate.h"
#include "unicode.h"

#include <QUrl>

#include <algorithm>

// A WET file is a WARC file (ISO 28500) whose "conversion" records hold the text of web pages. A record is a
// version line, named fields up to a blank line, and a block of Content-Length bytes.

namespace semascope {
namespace {

class WetReader
{
public:
    WetReader(Input &input, ReadContext &context)
        : m_input(input), m_lines(input, LineReader::InvalidUtf8::Keep), m_context(context),
          m_wantedLanguages(languagesIn(context.options.value(option::Languages)))
    {
    }

    void read()
    {
        while (const std::optional<std::string_view> line = m_lines.next()) {
            if (line->empty())
                continue;
            m_recordLine = m_lines.lineNumber() + m_linesInBlocks;
            if (!startsWarcRecord(*line))
                throw failure(
                    Tr::tr("A WARC record should begin here. The file is damaged, or has been edited."));
            readFields();
            takeRecord(readBlock());
        }
    }

private:
    static QStringList languagesIn(const QString &list)
    {
        return list.toLower().replace(',', ' ').split(' ', Qt::SkipEmptyParts);
    }

    Failure failure(const QString &cause) const
    {
        return Failure::atLine(m_input.name(), m_recordLine, cause);
    }
    Failure cutShort() const
    {
        return failure(Tr::tr("The file ends inside this record. It may be cut short."));
    }
    Failure tooLong() const { return failure(Tr::tr("One line or record may hold 256 MiB at most.")); }

    /// Only the fields that are used are kept, so that a header of any length takes no room.
    void readFields()
    {
        for (const char *name : {"warc-type", "warc-target-uri", "warc-date",
                                 "warc-identified-content-language", "content-length"})
            m_fields[name].clear();
        for (auto field = m_fields.end();;) {
            std::optional<std::string_view> line = m_lines.next();
            if (!line)
                throw cutShort();
            if (line->empty())
                return;
            const bool continuesField = line->starts_with(' ') || line->starts_with('\t');
            if (!continuesField) {
                const std::size_t colon = line->find(':');
                if (colon == std::string_view::npos)
                    throw m_input.atEnd() ? cutShort()
                                          : failure(Tr::tr("A line of this record's header has no colon."));
                field = m_fields.find(toQString(trimmed(line->substr(0, colon))).toLower());
                line->remove_prefix(colon + 1);
            }
            if (field == m_fields.end())
                continue;
            if (field->size() + line->size() > MaxRecordBytes)
                throw tooLong();
            field->append(*line);
        }
    }

    QString field(const QString &name) const { return toQString(m_fields[name]).simplified(); }

    std::string readBlock()
    {
        const std::optional<qint64> length = parseInteger(trimmed(m_fields["content-length"]));
        if (!length || *length < 0)
            throw failure(Tr::tr("The record has no valid Content-Length."));
        if (*length > qint64(MaxRecordBytes))
            throw tooLong();
        std::string block(m_input.peek(std::size_t(*length)));
        if (std::ssize(block) < *length)
            throw cutShort();
        m_input.skip(block.size());
        m_linesInBlocks += std::ranges::count(block, '\n');
        return block;
    }

    void takeRecord(std::string block)
    {
        const QString type = field("warc-type").toLower();
        if (type == "conversion") {
            m_hasPages = true;
            takePage(std::move(block));
        } else if (!m_hasPages && QStringList{"request", "response", "metadata"}.contains(type)) {
            throw failure(Tr::tr(
                "This WARC file holds a raw crawl or its metadata, not the pages' text. Add the WET file instead."));
        } else if (type != "warcinfo") {
            m_context.skipped.add(failure(Tr::tr("A record of the type “%1” holds no text.").arg(type)));
        }
    }

    void takePage(std::string text)
    {
        // The language that has most of the page comes first.
        const QStringList languages = languagesIn(field("warc-identified-content-language"));
        if (!m_wantedLanguages.isEmpty() && !m_wantedLanguages.contains(languages.value(0))) {
            m_context.skipped.add(failure(
                languages.isEmpty()
                    ? Tr::tr("The page's language is not given.")
                    : Tr::tr("The page's language is “%1”, which was not asked for.").arg(languages[0])));
            return;
        }
        if (!isValidUtf8(text)) {
            m_context.skipped.add(failure(Tr::tr("The page is not UTF-8 text.")));
            return;
        }
        std::ranges::replace(text, '\0', ' ');

        // Version 1.0 of the standard shows the address in angle brackets, and some programs write it so.
        QString address = field("warc-target-uri");
        if (address.startsWith('<') && address.endsWith('>'))
            address = address.sliced(1).chopped(1);
        m_context.addDocument({address,
                               {{LinkField, address},
                                {"host", QUrl(address).host()},
                                {"date", field("warc-date").section('T', 0, 0)},
                                {"language", languages.value(0)},
                                {"other languages", languages.mid(1).join("; ")}},
                               asParagraphs(std::move(text), m_context)});
    }

    Input &m_input;
    LineReader m_lines;
    ReadContext &m_context;
    QStringList m_wantedLanguages;
    /// Of the current record, by lower-case name.
    QMap<QString, std::string> m_fields;
    qint64 m_recordLine = 0;
    /// Which m_lines does not see.
    qint64 m_linesInBlocks = 0;
    bool m_hasPages = false;
};

} // namespace

bool startsWarcRecord(std::string_view text)
{
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    return line.starts_with("WARC/") && parseNumber(trimmed(line.substr(5)));
}

CorpusFormat wetFormat()
{
    return {"wet", Tr::tr("Web crawl text (WET)"),
            [](const FileSample &sample) {
                return startsWarcRecord(sample.head) ? Confidence::Certain : Confidence::No;
            },
            [](Input &input, ReadContext &context) { WetReader(input, context).read(); }};
}

} // namespace semascope
