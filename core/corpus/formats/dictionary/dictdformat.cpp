#include "formats.h"
#include "gcidemarkup.h"
#include "linereader.h"
#include "translate.h"
#include "unicode.h"

#include <QRegularExpression>

namespace semascope {
namespace {

/// How many of an entry's lines go to its headwords, pronunciations, inflections and etymology.
qsizetype countHeadLines(const QStringList &lines)
{
    static const QRegularExpression firstSense(R"(^\s*(1\.|\(a\)) )");
    static const QRegularExpression unfinished(R"(([,;&]|\b(or|pl\.( [A-Z]\w*\.)?))$)");
    static const QRegularExpression continuation(
        R"(\\|^\s*(\[|&|\([^)]*["*?`\[]|(n|a|v|t|i|p|pl|pr|adj|adv|imp|prep|conj|interj|pron|sing)\.(?! \p{Lu}\p{Ll}* \p{Ll})))");
    qsizetype depth = 0;
    qsizetype backslashes = 0;
    for (qsizetype index = 1; index < lines.size(); ++index) {
        const QString &last = lines[index - 1];
        for (const QChar character : last)
            depth +=
                int(QStringView(u"[({").contains(character)) - int(QStringView(u"])}").contains(character));
        backslashes += last.count('\\');
        const QString &line = lines[index];
        if (line.trimmed().isEmpty() || line.contains(firstSense) || gcide::findSourceTag(line))
            return index;
        if (depth <= 0 && backslashes % 2 == 0 && !last.contains(unfinished) && !line.contains(continuation))
            return index;
    }
    return lines.size();
}

class DictdReader
{
public:
    DictdReader(Input &input, ReadContext &context)
        : m_lines(input, LineReader::InvalidUtf8::Keep), m_context(context),
          m_only1913(!context.options.value(option::Only1913).isEmpty())
    {
        const std::string_view head = input.peek(SampleSize);
        m_isGcide = head.find("1913 Webster") != std::string_view::npos ||
                    head.find("GCIDE") != std::string_view::npos;
        if (m_only1913 && !m_isGcide)
            throw Failure::inFile(input.name(),
                                  Tr::tr("This dictionary does not mark any text as that of 1913."));
    }

    void read()
    {
        bool inFrontMatter = false;
        std::size_t bytes = 0;
        while (const std::optional<std::string_view> line = m_lines.next()) {
            if (startsEntry(*line)) {
                // GCIDE's notice about itself has lines at the margin too, but none with a pronunciation.
                inFrontMatter = line->starts_with("00-database") || line->starts_with("00database") ||
                                (inFrontMatter && m_isGcide && line->find('\\') == std::string_view::npos);
                finishEntry();
                m_entryLine = m_lines.lineNumber();
                bytes = 0;
            }
            checkDocumentSize(m_lines.input(), bytes += line->size() + 1);
            if (!inFrontMatter && m_entryLine > 0)
                m_entry << toQString(*line);
        }
        finishEntry();
    }

private:
    bool startsEntry(std::string_view line) const
    {
        // A long headword wraps to the margin.
        if (m_isGcide && m_entry.size() == 1)
            return false;
        return !line.empty() && line.front() != ' ' && line.front() != '\t' && !line.starts_with("[1913");
    }

    void finishEntry()
    {
        const QStringList lines = std::exchange(m_entry, {});
        if (lines.isEmpty())
            return;
        const qsizetype headLines = m_isGcide ? countHeadLines(lines) : 1;
        const QString text = proseOf(lines.mid(headLines));
        if (text.contains(QChar::ReplacementCharacter)) {
            m_context.skipped.add(Failure::atLine(m_lines.input().name(), m_entryLine, notUtf8Message()));
        } else if (!text.isEmpty()) {
            m_context.addDocument(
                {gcide::withCharacters(lines.first().section('\\', 0, 0)),
                 m_isGcide ? describe(lines.first(headLines).join(' ').simplified()) : Metadata(),
                 text.toStdString()});
        }
    }

    static Metadata describe(const QString &head)
    {
        static const QRegularExpression partOfSpeech(R"([\\),] (n|v|a|adj|adv|prep|conj|interj|pron)\.)");
        static const QRegularExpression subject(R"( \((\p{Lu}[\p{L} &.]+)\)$)");
        static const QHash<QString, QString> names{
            {"n", "noun"},      {"v", "verb"},           {"a", "adjective"},      {"adj", "adjective"},
            {"adv", "adverb"},  {"prep", "preposition"}, {"conj", "conjunction"}, {"interj", "interjection"},
            {"pron", "pronoun"}};
        return {{"part of speech", names.value(partOfSpeech.match(head).captured(1))},
                {"subject", subject.match(head).captured(1)}};
    }

    QString proseOf(const QStringList &lines) const
    {
        static const QRegularExpression subsense(R"(^\s+\([a-z]\) )");
        QStringList kept;
        QStringList uncredited;
        QString paragraph;
        const auto endParagraph = [&] {
            if (QStringView(paragraph).trimmed().isEmpty())
                return;
            const QString prose =
                m_isGcide ? gcide::toProse(paragraph) : paragraph.simplified().remove('{').remove('}');
            if (!prose.isEmpty())
                uncredited << prose;
            paragraph.clear();
        };

        for (const QString &line : lines) {
            if (!paragraph.isEmpty() &&
                (line.trimmed().isEmpty() || (line.contains('(') && line.contains(subsense))))
                endParagraph();
            const std::optional<gcide::SourceTag> tag = m_isGcide ? gcide::findSourceTag(line) : std::nullopt;
            if (const QStringView content = QStringView(line).left(tag ? tag->begin : line.size()).trimmed();
                !content.isEmpty())
                paragraph.append(content).append(' ');
            if (tag) {
                endParagraph();
                if (!m_only1913 || tag->source == gcide::Source::Webster1913)
                    kept << uncredited;
                uncredited.clear();
                paragraph = line.mid(tag->end) + ' ';
            }
        }
        if (!m_only1913) {
            endParagraph();
            kept << uncredited;
        }
        return kept.join('\n');
    }

    LineReader m_lines;
    ReadContext &m_context;
    bool m_only1913;
    bool m_isGcide = false;
    QStringList m_entry;
    qint64 m_entryLine = 0;
};

Confidence recogniseDictd(const FileSample &sample)
{
    const std::string_view head = trimmed(sample.head);
    return head.starts_with("00-database") || head.starts_with("00database") ? Confidence::Certain
                                                                             : Confidence::No;
}

} // namespace

CorpusFormat dictdFormat()
{
    return {"dictd", Tr::tr("dictd dictionary"), recogniseDictd,
            [](Input &input, ReadContext &context) { DictdReader(input, context).read(); }};
}

} // namespace semascope
