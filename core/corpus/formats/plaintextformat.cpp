#include "formats.h"
#include "linereader.h"
#include "prose.h"
#include "translate.h"
#include "unicode.h"

#include <QRegularExpression>

namespace semascope {
namespace {

/// The lines of a file, less the header and licence around a Project Gutenberg book.
class BookLines
{
public:
    BookLines(Input &input, bool verbatim) : m_lines(input)
    {
        constexpr std::size_t LongestHeader = 30'000;
        static const QRegularExpression start(
            R"((\*\*\* ?START OF TH(E|IS) PROJECT GUTENBERG|\*END\*? ?THE SMALL PRINT))",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression field(R"((Title|Author|Translator|Language): +(.+))");
        m_isBook = !verbatim && toQString(input.peek(LongestHeader)).contains(start);
        while (const auto line = m_isBook ? m_lines.next() : std::nullopt) {
            const QString text = toQString(*line).trimmed();
            if (const QRegularExpressionMatch found = field.match(text); found.hasMatch())
                m_metadata.insert(found.captured(1).toLower(), found.captured(2));
            if (text.contains(start)) {
                m_inCredits = !text.endsWith('*');
                break;
            }
        }
    }

    const Metadata &metadata() const { return m_metadata; }
    qint64 lineNumber() const { return m_lines.lineNumber(); }

    std::optional<std::string_view> next()
    {
        std::optional<std::string_view> line = m_lines.next();
        if (!m_isBook)
            return line;
        while (line && isCredit(trimmed(*line)))
            line = m_lines.next();
        if (!line || isEnd(*line))
            return std::nullopt;
        // Underscores stand for italics.
        m_line = *line;
        std::erase(m_line, '_');
        return m_line;
    }

private:
    /// The volunteers who made the file are named in a paragraph before the book begins.
    bool isCredit(std::string_view line)
    {
        static const QRegularExpression credit(
            "^(This )?(E-?(text|book) )?(was )?(produced|prepared|transcribed) (by|from)",
            QRegularExpression::CaseInsensitiveOption);
        if (m_hasBegun)
            return false;
        m_inCredits = !line.empty() && (m_inCredits || toQString(line).contains(credit));
        m_hasBegun = !line.empty() && !m_inCredits;
        return !m_hasBegun;
    }

    static bool isEnd(std::string_view line)
    {
        static const QRegularExpression end(R"(^\W*End of (the |this )?Project Gutenberg)",
                                            QRegularExpression::CaseInsensitiveOption);
        return line.find('G') != std::string_view::npos && toQString(line).contains(end);
    }

    LineReader m_lines;
    Metadata m_metadata;
    std::string m_line;
    bool m_isBook = false;
    bool m_inCredits = false;
    bool m_hasBegun = false;
};

Confidence recognisePlainText(const FileSample &sample)
{
    static const QStringList otherSuffixes{"csv", "tsv", "vec", "css", "js"};
    const auto isControl = [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < 0x1A); };
    const bool isText =
        !sample.isBinary() &&
        std::size_t(std::ranges::count_if(sample.head, isControl)) * 100 <= sample.head.size();
    return isText && !otherSuffixes.contains(sample.suffix) ? Confidence::LastResort : Confidence::No;
}

void readPlainText(Input &input, ReadContext &context)
{
    const QString unit = context.options.value(option::DocumentUnit).toLower();
    const bool byLine = unit == "line";
    const bool byParagraph = unit == "paragraph";
    if (!byLine && !byParagraph && !unit.isEmpty() && unit != "file")
        throw Failure(Tr::tr("A document is a “file”, a “paragraph” or a “line”, not “%1”.").arg(unit));

    const bool verbatim = !context.options.value(option::Verbatim).isEmpty();
    BookLines lines(input, verbatim);
    Metadata metadata = lines.metadata();
    const QString title = metadata.contains("title") ? metadata.take("title") : input.stem();

    std::string text;
    qint64 paragraphs = 0;
    const auto add = [&](const QString &name, std::string_view part) {
        if (!trimmed(part).empty())
            context.addDocument({name, metadata, std::string(trimmed(part))});
    };
    const auto flush = [&] {
        std::string prose = asParagraphs(std::exchange(text, {}), context);
        if (!verbatim)
            prose = withoutFootnoteMarks(std::move(prose));
        if (!byParagraph) {
            add(byLine ? title + ' ' + QString::number(lines.lineNumber()) : title, prose);
            return;
        }
        for (const std::string_view paragraph : split(prose, '\n')) {
            if (!trimmed(paragraph).empty())
                add(title + ' ' + QString::number(++paragraphs), paragraph);
        }
    };

    // Paragraphs are found a stretch at a time: enough to tell how it is wrapped, and no more in memory.
    constexpr std::size_t StretchBytes = std::size_t(1) << 20;
    while (const std::optional<std::string_view> line = lines.next()) {
        checkDocumentSize(input, text.size() + line->size());
        text.append(*line) += '\n';
        const bool canCut = trimmed(*line).empty() || text.size() > 16 * StretchBytes;
        if (byLine || (byParagraph && text.size() > StretchBytes && canCut))
            flush();
    }
    flush();
}

} // namespace

CorpusFormat plainTextFormat()
{
    return {"text", Tr::tr("Plain text"), recognisePlainText, readPlainText};
}

} // namespace semascope
