#include "lexiconimporter.h"

#include "blobstore.h"
#include "tablereader.h"
#include "translate.h"
#include "unicode.h"

namespace semascope::quantities {
namespace {

constexpr std::string_view LexiconBlob = "table";

struct LexiconFile
{
    QByteArray text;
    qint64 rows = 0;
    SkippedRows skipped;
};

LexiconFile readLexiconFile(const ImportRequest &request)
{
    Input input(request.path);
    input.decodeText(request.options.value(encodingOption().key));
    LexiconFile file{QByteArray::fromStdString(input.readAll())};
    Input copy = Input::fromBytes(input.name(), file.text);
    file.rows = QuantityLexicon(*QuantityLexicon::english()).add(copy, file.skipped);
    if (file.rows == 0) {
        throw file.skipped.nothingUsable(input.name(), Tr::tr("The table has no rows."));
    }
    return file;
}

} // namespace

QString LexiconImporter::title() const
{
    return Tr::tr("Units, number words or cues");
}

Confidence LexiconImporter::recognise(const FileSample &sample) const
{
    constexpr std::size_t TitleLines = 5;
    const std::vector<std::string_view> lines = sample.lines();
    for (std::string_view line : std::span(lines).first(std::min(lines.size(), TitleLines))) {
        std::vector<std::string> cells;
        for (const QString &cell : toQString(line).remove('"').split(QRegularExpression("[\t,;|]")))
            cells.push_back(cell.trimmed().toStdString());
        if (QuantityLexicon::kindOf(cells))
            return Confidence::Certain;
    }
    return Confidence::No;
}

ImportPreview LexiconImporter::preview(const ImportRequest &request) const
{
    const LexiconFile file = readLexiconFile(request);
    ImportPreview preview{
        Tr::tr("%n row(s) for reading measurements. They apply to corpora that are added or "
               "analysed again from now on.",
               nullptr, int(file.rows)),
        {},
        file.skipped};
    Input input = Input::fromBytes(request.path, file.text);
    SkippedRows alreadyCounted;
    for (const TableReader::Row &row : TableReader(input, alreadyCounted).sample()) {
        QStringList cells;
        std::ranges::transform(row, std::back_inserter(cells), toQString);
        if (preview.rows.columns.empty())
            preview.rows.columns = cells;
        else
            preview.rows.rows << QVariant(cells).toList();
    }
    return preview;
}

ImportResult LexiconImporter::add(Workspace &workspace, const ImportRequest &request,
                                  Progress & /*progress*/) const
{
    const LexiconFile file = readLexiconFile(request);
    PendingResource pending(workspace, request.resource(LexiconKind));
    BlobStore(workspace, pending.id()).append(LexiconBlob, file.text.toStdString());
    return {pending.commit(file.rows), file.skipped};
}

std::shared_ptr<const QuantityLexicon> lexiconOf(Workspace &workspace)
{
    const QList<Resource> tables = workspace.resources(LexiconKind);
    if (tables.empty())
        return QuantityLexicon::english();
    auto lexicon = std::make_shared<QuantityLexicon>(*QuantityLexicon::english());
    for (const Resource &table : tables) {
        Input input = Input::fromBytes(
            table.name, QByteArray::fromStdString(BlobStore(workspace, table.id).read(LexiconBlob)));
        SkippedRows reportedWhenAdded;
        lexicon->add(input, reportedWhenAdded);
    }
    return lexicon;
}

QByteArray ownLexiconText(Workspace &workspace)
{
    std::string text;
    for (const Resource &table : workspace.resources(LexiconKind))
        text += BlobStore(workspace, table.id).read(LexiconBlob);
    return QByteArray::fromStdString(text);
}

} // namespace semascope::quantities
