#include "pairsimporter.h"

#include "blobstore.h"
#include "labelfile.h"
#include "translate.h"
#include "unicode.h"

#include <QRegularExpression>

namespace semascope::mapping {
namespace {

constexpr std::string_view PairsBlob = "pairs";

std::vector<WordPair> readPairFile(const QString &path, const QString &encoding, SkippedRows &skipped)
{
    Input input(path);
    input.decodeText(encoding);
    const FileSample sample = FileSample::take(input);
    const std::vector<std::string_view> lines = sample.lines();
    const auto isOneWord = [](std::string_view line) {
        return trimmed(line).find_first_of(" \t,;|") == std::string_view::npos;
    };
    if (std::size_t(std::ranges::count_if(lines, isOneWord)) * 2 <= lines.size())
        return readPairs(input, skipped);

    std::vector<WordPair> pairs;
    for (const std::string &label : readWordList(input))
        pairs.push_back({label, label});
    return pairs;
}

} // namespace

std::vector<WordPair> loadPairs(Workspace &workspace, const QString &fileOrName, SkippedRows &skipped)
{
    // The resource goes first, or a stranger could have a file read by naming a resource after it.
    const std::optional<Resource> stored = workspace.find(fileOrName);
    if (!stored || stored->kind != PairsKind)
        return readPairFile(fileOrName, {}, skipped);

    const StringList words = StringList::fromBytes(BlobStore(workspace, stored->id).read(PairsBlob));
    std::vector<WordPair> pairs;
    for (std::uint32_t at = 0; at + 1 < words.size(); at += 2)
        pairs.push_back({std::string(words[at]), std::string(words[at + 1])});
    return pairs;
}

Resource storePairs(Workspace &workspace, PendingResource &pending, const std::vector<WordPair> &pairs)
{
    StringList words;
    for (const WordPair &pair : pairs) {
        words.append(pair.first);
        words.append(pair.second);
    }
    BlobStore(workspace, pending.id()).append(PairsBlob, words.bytes());
    return pending.commit(std::ssize(pairs));
}

QString PairsImporter::kind() const
{
    return PairsKind;
}

QString PairsImporter::title() const
{
    return Tr::tr("Dictionary, for mapping");
}

// Two columns of words could as well be an is-a table, so only a name or a header can tell.
Confidence PairsImporter::recognise(const FileSample &sample) const
{
    static const QRegularExpression name(R"((^|[._ ])([a-z]{2})[-_]([a-z]{2})([._ -]|$))");
    static const QRegularExpression separator("[\t,; ]");
    const std::vector<std::string_view> lines = sample.lines();
    const auto hasTwoCells = [](std::string_view line) {
        return std::ranges::count_if(trimmed(line), [](char byte) {
                   return std::string_view("\t,; ").find(byte) != std::string_view::npos;
               }) == 1;
    };
    if (sample.isBinary() || sample.files.size() > 1 ||
        std::size_t(std::ranges::count_if(lines, hasTwoCells)) * 2 <= lines.size())
        return Confidence::No;

    const QRegularExpressionMatch codes = name.match(fileStem(sample.path).toLower());
    const auto isLanguage = [&](int group) {
        return QLocale::codeToLanguage(codes.captured(group)) != QLocale::AnyLanguage;
    };
    const QString header = toQString(lines.front()).toLower();
    const QStringList cells = header.split(separator);
    static const QRegularExpression isOurs(R"(\b(translation|english|gold|src)\b)");
    const bool hasOurHeader =
        header.contains(isOurs) && isPairHeader(cells.value(0).toStdString(), cells.value(1).toStdString());
    return hasOurHeader || (isLanguage(2) && isLanguage(3)) ? Confidence::Certain : Confidence::No;
}

QList<ImportOption> PairsImporter::options() const
{
    return {encodingOption()};
}

ImportPreview PairsImporter::preview(const ImportRequest &request) const
{
    constexpr std::size_t PreviewPairs = 20;
    ImportPreview preview{.rows = {{Tr::tr("From"), Tr::tr("To")}, {}}};
    const std::vector<WordPair> pairs =
        readPairFile(request.path, request.options["encoding"], preview.skipped);
    for (const WordPair &pair : std::span(pairs).first(std::min(PreviewPairs, pairs.size())))
        preview.rows.rows << QVariantList{toQString(pair.first), toQString(pair.second)};
    preview.summary = Tr::tr("%Ln pair(s) to train or test a mapping on.", nullptr, int(pairs.size()));
    return preview;
}

ImportResult PairsImporter::add(Workspace &workspace, const ImportRequest &request, Progress &) const
{
    PendingResource pending(workspace, request.resource(kind()));
    SkippedRows skipped;
    const std::vector<WordPair> pairs = readPairFile(request.path, request.options["encoding"], skipped);
    return {storePairs(workspace, pending, pairs), skipped};
}

} // namespace semascope::mapping
