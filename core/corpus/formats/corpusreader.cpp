#include "corpusreader.h"

#include "filetree.h"
#include "formats.h"
#include "html.h"
#include "namepattern.h"
#include "translate.h"
#include "unicode.h"

#include <QDir>

namespace semascope {
namespace {

/// Of two that are equally sure of a file, the earlier gets it.
QList<CorpusFormat> corpusFormats()
{
    return {docxFormat(),   epubFormat(),      wetFormat(),      dictdFormat(),         cideFormat(),
            conlluFormat(), mediaWikiFormat(), verticalFormat(), wikiExtractorFormat(), htmlFormat(),
            xmlFormat(),    jsonLinesFormat(), wordTagFormat(),  tableFormat(),         plainTextFormat()};
}

CorpusFormat formatNamed(const QString &name)
{
    QStringList names;
    for (const CorpusFormat &format : corpusFormats()) {
        if (format.name.compare(name, Qt::CaseInsensitive) == 0)
            return format;
        names << format.name;
    }
    throw Failure(Tr::tr("There is no format called “%1”. There are: %2.").arg(name, names.join(", ")));
}

/// The surest format, unless the file is none of ours.
std::optional<CorpusFormat> detectFormat(const FileSample &sample)
{
    if (!foreignFileMessage(sample).isEmpty())
        return std::nullopt;
    std::optional<CorpusFormat> best;
    Confidence bestConfidence = Confidence::No;
    for (const CorpusFormat &format : corpusFormats()) {
        if (const Confidence confidence = format.recognise(sample); confidence > bestConfidence) {
            best = format;
            bestConfidence = confidence;
        }
    }
    return best;
}

/// Reads the files of one walk, and tells each document where it came from.
class CorpusWalk
{
public:
    CorpusWalk(const QString &path, ReadContext &context, const FileObserver &observe)
        : m_path(path), m_context(context), m_observe(observe)
    {
        if (const QString name = context.options.value(option::Format); !name.isEmpty())
            m_format = formatNamed(name);
        if (const QString pattern = context.options.value(option::NamePattern); !pattern.isEmpty())
            m_pattern.emplace(pattern);
    }

    void read(Input &input)
    {
        const std::optional<CorpusFormat> format = prepare(input);
        if (!format)
            return;
        if (m_observe)
            m_observe(input, *format);

        const Metadata origin = originOf(input);
        const auto add = std::exchange(m_context.addDocument, {});
        const auto restore = qScopeGuard([&] { m_context.addDocument = add; });
        bool hasDocuments = false;
        m_context.addDocument = [&](Document &&document) {
            hasDocuments = true;
            document.title = document.title.simplified();
            if (document.title.isEmpty())
                document.title = input.stem();
            document.metadata.removeIf([](Metadata::iterator field) { return field->isEmpty(); });
            document.metadata.insert(origin);
            add(std::move(document));
        };
        const qint64 skippedBefore = m_context.skipped.count;
        format->read(input, m_context);
        if (!hasDocuments && m_context.skipped.count == skippedBefore)
            refuse(input, Tr::tr("There is no text in it."));
    }

private:
    bool isOneOfMany(const Input &input) const { return m_path != "-" && input.name() != m_path; }

    std::nullopt_t refuse(const Input &input, const QString &cause)
    {
        if (!isOneOfMany(input))
            throw Failure::inFile(input.name(), cause);
        m_context.skipped.add(Failure::inFile(input.name(), cause));
        return std::nullopt;
    }

    /// Applies the user's encoding and chooses the format.
    std::optional<CorpusFormat> prepare(Input &input)
    {
        FileSample sample = FileSample::take(input);
        if (const QString message = foreignFileMessage(sample); !message.isEmpty())
            return refuse(input, message);

        const QString encoding = m_context.options.value(option::Encoding);
        const bool mayHoldZeros = encoding.contains("16") || encoding.contains("32");
        if (!encoding.isEmpty() && !isArchive(input) && (mayHoldZeros || !sample.isBinary())) {
            input.decodeText(encoding);
            sample = FileSample::take(input);
        }
        if (trimmed(sample.head).empty() && input.peek(SampleSize).size() < SampleSize)
            return refuse(input, Tr::tr("The file is empty."));
        // A crawl takes the web as it is, stray zero bytes included.
        if (sample.isBinary() && !isArchive(input) && !startsWarcRecord(sample.head))
            return refuse(
                input,
                Tr::tr(
                    "It holds zero bytes, so it is binary data, not a text. If it is UTF-16 text, name that encoding."));

        if (m_format)
            return m_format;
        // Naming a text column says that this is a table, however short its cells.
        std::optional<CorpusFormat> format = detectFormat(sample);
        const bool mayBeTable =
            isTableSuffix(sample.suffix) ? !format : format && format->name == "text" && !isOneOfMany(input);
        if (mayBeTable && !m_context.options.value(option::TextField).isEmpty())
            return tableFormat();
        if (format)
            return format;
        if (isTableSuffix(sample.suffix))
            return refuse(input, noProseColumnMessage());
        return refuse(input, Tr::tr("This is not a text in a format that Semascope reads."));
    }

    Metadata originOf(const Input &input)
    {
        Metadata origin;
        const QString path = QDir::fromNativeSeparators(input.name());
        if (isOneOfMany(input)) {
            // Relative, since a workspace gets passed around.
            const QString file = QDir::cleanPath(path).mid(QDir::cleanPath(m_path).size() + 1);
            origin.insert("file", QDir::cleanPath(m_path) == "." ? QDir::cleanPath(path) : file);
            if (const QString folder = origin["file"].section('/', 0, -2); !folder.isEmpty())
                origin.insert("folder", folder);
        }
        if (m_pattern) {
            const Metadata fields = m_pattern->matchPath(path);
            if (fields.isEmpty())
                m_context.skipped.add(Failure::inFile(
                    input.name(),
                    Tr::tr("The name does not fit the pattern, so its text was read without those fields.")));
            origin.insert(fields);
        }
        return origin;
    }

    QString m_path;
    ReadContext &m_context;
    const FileObserver &m_observe;
    std::optional<CorpusFormat> m_format;
    std::optional<NamePattern> m_pattern;
};

} // namespace

QString foreignFileMessage(const FileSample &sample)
{
    const auto startsWithAny = [&sample](std::initializer_list<std::string_view> signatures) {
        return std::ranges::any_of(signatures,
                                   [&](auto signature) { return sample.head.starts_with(signature); });
    };
    if (startsWithAny({"%PDF-"}))
        return Tr::tr("This is a PDF file. Save its text as plain text or docx, and add that.");
    if (startsWithAny({"\x89PNG", "\xFF\xD8\xFF", "GIF87a", "GIF89a"}) || sample.suffix == "svg")
        return Tr::tr("This is a picture, not a text.");
    if (startsWithAny({"SQLite format 3"}))
        return Tr::tr(
            "This is a workspace or another database, not a text. A workspace is opened, not added.");
    if (startsWithAny({"\xD0\xCF\x11\xE0", "{\\rtf"}) ||
        QStringList{"odt", "ods", "xlsx"}.contains(sample.suffix))
        return Tr::tr("Semascope does not read this office format. Save it as docx, CSV or plain text.");
    static const QStringList dataSuffixes{"vec",  "bin",   "npy",    "npz", "csv",  "tsv",
                                          "json", "jsonl", "conllu", "zip", "docx", "epub"};
    if (dataSuffixes.contains(sample.suffix) && looksLikeHtml(sample.head))
        return Tr::tr("This is a web page, not the data that its name promises. Download it again.");
    return {};
}

Confidence recogniseCorpus(const FileSample &sample)
{
    if (const std::optional<CorpusFormat> format = detectFormat(sample))
        return format->recognise(sample);
    // A folder of texts may begin with a cover picture, and a text may be in an encoding yet to be named.
    static const QStringList suffixes{"txt", "xml", "html", "htm", "docx", "epub", "conllu", "vrt", "jsonl"};
    const auto isText = [](const QString &file) { return suffixes.contains(fileSuffix(file)); };
    return std::ranges::any_of(sample.files, isText) ? Confidence::LastResort : Confidence::No;
}

QList<ImportOption> corpusOptions()
{
    using Type = ImportOption::Type;
    ImportOption format{option::Format, Tr::tr("Format"), Type::Choice, {{"", Tr::tr("Detect")}}};
    for (const CorpusFormat &known : corpusFormats())
        format.choices.emplace_back(known.name, known.title);

    return {format,
            encodingOption(),
            {option::DocumentUnit,
             Tr::tr("A document in plain text is"),
             Type::Choice,
             {{"", Tr::tr("A file")}, {"paragraph", Tr::tr("A paragraph")}, {"line", Tr::tr("A line")}}},
            {option::TextField, Tr::tr("Text column or field")},
            {option::TitleField, Tr::tr("Title column or field")},
            {option::Columns,
             Tr::tr("Columns of vertical text"),
             Type::Text,
             {{"", Tr::tr("Detect")},
              {"word tag lemma", "word tag lemma"},
              {"word lemma tag", "word lemma tag"}}},
            {option::NamePattern,
             Tr::tr("Metadata in file names"),
             Type::Text,
             {{"", Tr::tr("None")}, {"{author}_{year}", "{author}_{year}"}, {"{genre}/*", "{genre}/*"}}},
            {option::Titles, Tr::tr("Only titles with one of these, separated by |")},
            {option::Languages, Tr::tr("Of a web crawl, only pages in these languages, such as eng,deu")},
            {option::Verbatim, Tr::tr("Keep line breaks, footnote marks and boilerplate"), Type::Flag},
            {option::Only1913, Tr::tr("Of the GCIDE dictionary, keep only the 1913 text"), Type::Flag}};
}

void readCorpus(const QString &path, ReadContext &context, const FileObserver &observe)
{
    CorpusWalk walk(path, context, observe);
    forEachFile(path, [&walk](Input &input) {
        walk.read(input);
        return true;
    });
}

} // namespace semascope
