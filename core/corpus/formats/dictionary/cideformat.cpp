#include "entities.h"
#include "formats.h"
#include "gcidemarkup.h"
#include "linereader.h"
#include "translate.h"
#include "unicode.h"

#include <QRegularExpression>

namespace semascope {
namespace {

/// What "<eacute/" and its like stand for. A letter with a mark that has no name elsewhere is given bare.
QString cideCharacter(const QString &name)
{
    if (name == "br")
        return " ";
    if (const QString character = entityCharacter(name); !character.isEmpty())
        return character;
    if (const QString character = gcide::withCharacters('[' + name + ']'); !character.startsWith('['))
        return character;
    static const QRegularExpression marked(R"(\A(\p{L}{1,2}?)(cr|mac|um|dot|sdot|sl|cir|til|it|ced|dd)\z)");
    return marked.match(name).captured(1);
}

QString withoutCideMarkup(QString text)
{
    static const QRegularExpression aside(R"(<(pr|qau|au|ety|mark)>.*?</\1>)");
    static const QRegularExpression tag(R"(</?\w+>|<([\w?]+)/)");
    text.remove(aside);
    QString plain;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : tag.globalMatch(text)) {
        plain += QStringView(text).sliced(end, match.capturedStart() - end);
        if (match.capturedLength(1) > 0)
            plain += cideCharacter(match.captured(1));
        end = match.capturedEnd();
    }
    return (plain + text.mid(end)).simplified();
}

/// GCIDE as its editors keep it: paragraphs of tags that are not XML, an entry beginning at each headword.
class CideReader
{
public:
    CideReader(Input &input, ReadContext &context)
        : m_lines(input, LineReader::InvalidUtf8::Keep), m_context(context),
          m_only1913(!context.options.value(option::Only1913).isEmpty())
    {
    }

    void read()
    {
        QString paragraph;
        while (const std::optional<std::string_view> line = m_lines.next()) {
            // The few bytes above ASCII in the older editions are Latin-1.
            paragraph +=
                isValidUtf8(*line) ? toQString(*line) : QString::fromLatin1(line->data(), std::ssize(*line));
            paragraph += ' ';
            checkDocumentSize(m_lines.input(), m_entry.text.size() + std::size_t(paragraph.size()));
            if (line->find("</p>") != std::string_view::npos)
                readParagraph(std::exchange(paragraph, {}));
        }
        finishEntry();
    }

private:
    void readParagraph(QString paragraph)
    {
        static const QRegularExpression comment("<!?--.*?-->");
        static const QRegularExpression headword("<(ent|hw)>(.*?)</\\1>");
        static const QRegularExpression stress("[\"*`]");
        static const QRegularExpression prose("<(def|q|note|cd)>(.*?)</\\1>");
        static const QRegularExpression credit("<source>(.*?)</source>");
        static const QRegularExpression laterCredit("<source>(?!1913 Webster<|Webster 1913 Suppl\\.<)");
        paragraph.remove(comment);
        if (const QRegularExpressionMatch head = headword.match(paragraph); head.hasMatch()) {
            finishEntry();
            m_entry.title = withoutCideMarkup(head.captured(2)).remove(stress);
        }
        if (m_entry.title.isEmpty() ||
            (m_only1913 && (!paragraph.contains(credit) || paragraph.contains(laterCredit))))
            return;
        for (const QRegularExpressionMatch &match : prose.globalMatch(paragraph)) {
            if (const QString text = gcide::toProse(withoutCideMarkup(match.captured(2))); !text.isEmpty())
                m_entry.text += (m_entry.text.empty() ? "" : "\n") + text.toStdString();
        }
    }

    void finishEntry()
    {
        if (Document entry = std::exchange(m_entry, {}); !entry.text.empty())
            m_context.addDocument(std::move(entry));
    }

    LineReader m_lines;
    ReadContext &m_context;
    bool m_only1913;
    Document m_entry;
};

bool isCide(std::string_view head)
{
    const auto has = [head](std::string_view text) { return head.find(text) != std::string_view::npos; };
    return trimmed(head).starts_with('<') && has("<hw>") && has("<def>") && has("[<source>");
}

Confidence recogniseCide(const FileSample &sample)
{
    return isCide(sample.head) ? Confidence::Certain : Confidence::No;
}

void readCide(Input &input, ReadContext &context)
{
    // The archive also holds a description of the tags, whose examples are no entries.
    if (isCide(input.peek(SampleSize)))
        CideReader(input, context).read();
}

} // namespace

CorpusFormat cideFormat()
{
    return {"cide", Tr::tr("GCIDE source files"), recogniseCide, readCide};
}

} // namespace semascope
