#include "judgementstore.h"

#include "blobstore.h"
#include "judgementreader.h"
#include "spreadsheetfile.h"
#include "unicode.h"

#include <QFileInfo>

namespace semascope::crowd {
namespace {

void storeStrings(BlobStore &blobs, std::string_view name, const QStringList &strings)
{
    StringList list;
    for (const QString &string : strings)
        list.append(string.toStdString());
    blobs.append(name, list.bytes());
}

QStringList readStrings(BlobStore &blobs, std::string_view name)
{
    const StringList list = StringList::fromBytes(blobs.read(name));
    QStringList strings;
    for (std::uint32_t id = 0; id < list.size(); ++id)
        strings << toQString(list[id]);
    return strings;
}

Judgements loadJudgements(Workspace &workspace, const Resource &table)
{
    BlobStore blobs(workspace, table.id);
    Judgements judgements{.items = readStrings(blobs, "items"),
                          .texts = readStrings(blobs, "texts"),
                          .annotators = readStrings(blobs, "annotators"),
                          .labels = readStrings(blobs, "labels"),
                          .answerCount = std::uint32_t(table.settings["answers"].toInteger()),
                          .gold = blobs.readArray<std::uint32_t>("gold")};
    std::vector<Judgement> list = blobs.readArray<Judgement>("judgements");
    const auto isJudgement = [&judgements](const Judgement &judgement) {
        return judgement.item < judgements.itemCount() && judgement.annotator < judgements.annotatorCount() &&
               judgement.label < judgements.answerCount;
    };
    const auto isGold = [&judgements](std::uint32_t label) {
        return label == NoLabel || label < judgements.labels.size();
    };
    requireIntact(
        judgements.texts.size() == judgements.items.size() &&
        std::ssize(judgements.gold) == judgements.items.size() &&
        judgements.answerCount <= judgements.labels.size() && std::ranges::all_of(list, isJudgement) &&
        std::ranges::is_sorted(list, {}, &Judgement::item) && std::ranges::all_of(judgements.gold, isGold));
    judgements.setList(std::move(list));
    judgements.readNumbers();
    judgements.setScale(scaleNamed(table.settings["scale"].toString()).value_or(Scale::Categories));
    return judgements;
}

} // namespace

std::shared_ptr<const Judgements> storedJudgements(Workspace &workspace, const Resource &table)
{
    return workspace.cached(table.id, "judgements", 0, [&] { return loadJudgements(workspace, table); });
}

QString describeSize(const Judgements &judgements)
{
    std::vector<bool> isActive(judgements.annotatorCount());
    for (const Judgement &judgement : judgements.list)
        isActive[judgement.annotator] = true;
    return Tr::tr("%1 of %2 by %3, %4.", "judgements of items by annotators, as categories")
        .arg(Tr::tr("%Ln judgement(s)", nullptr, int(judgements.list.size())),
             Tr::tr("%Ln item(s)", nullptr, int(judgements.itemCount())),
             Tr::tr("%Ln annotator(s)", nullptr, int(std::count(isActive.begin(), isActive.end(), true))),
             judgements.isNumeric()
                 ? Tr::tr("taken as numbers")
                 : Tr::tr("with %Ln different label(s)", nullptr, int(judgements.answerCount)));
}

QString JudgementsImporter::title() const
{
    return Tr::tr("Judgements by several annotators");
}

Confidence JudgementsImporter::recognise(const FileSample &sample) const
{
    return recogniseJudgements(firstRowsOf(sample));
}

QList<ImportOption> JudgementsImporter::options() const
{
    return judgementOptions();
}

ImportPreview JudgementsImporter::preview(const ImportRequest &request) const
{
    constexpr std::size_t JudgementsRead = 20'000;
    constexpr std::size_t JudgementsShown = 40;
    Progress progress;
    const auto [judgements, layout, skipped] =
        readJudgements(request.path, request.options, progress, JudgementsRead);
    const bool isWhole = judgements.list.size() + std::size_t(skipped.count) < JudgementsRead;
    ImportPreview preview{
        layout + ' ' + (isWhole ? describeSize(judgements) : Tr::tr("Only its start has been read so far.")),
        {{Tr::tr("Item"), Tr::tr("Annotator"), Tr::tr("Label"), Tr::tr("Gold"), Tr::tr("Text")}, {}},
        skipped};
    for (const auto &[item, annotator, label] :
         std::span(judgements.list).first(std::min(JudgementsShown, judgements.list.size())))
        preview.rows.rows << QVariantList{
            judgements.items[item], judgements.annotators[annotator], judgements.labels[label],
            judgements.labels.value(judgements.gold[item]), judgements.texts[item].simplified()};
    return preview;
}

ImportResult JudgementsImporter::add(Workspace &workspace, const ImportRequest &request,
                                     Progress &progress) const
{
    PendingResource pending(workspace, request.resource(kind(), options()));
    const auto [judgements, layout, skipped] = readJudgements(request.path, request.options, progress);

    BlobStore blobs(workspace, pending.id());
    storeStrings(blobs, "items", judgements.items);
    storeStrings(blobs, "texts", judgements.texts);
    storeStrings(blobs, "annotators", judgements.annotators);
    storeStrings(blobs, "labels", judgements.labels);
    blobs.appendArray("gold", judgements.gold);
    blobs.appendArray("judgements", judgements.list);
    progress.throwIfCancelled();
    pending.resource().settings["answers"] = qint64(judgements.answerCount);
    pending.resource().settings["scale"] = nameOf(judgements.scale);
    return {pending.commit(std::ssize(judgements.list)), skipped};
}

} // namespace semascope::crowd
