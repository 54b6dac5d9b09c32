#include "subcorpus.h"

#include "translate.h"

#include <QJsonArray>

namespace semascope {
namespace {

constexpr auto ConditionsSetting = "conditions";
/// Only a list has this: the names of the corpora that its documents came from.
constexpr auto ListedCorporaSetting = "listedFrom";
constexpr std::string_view ListedHashesBlob = "documents.hashes";

Scope documentsWhere(Workspace &workspace, const QList<Resource> &corpora, const auto &accepts)
{
    Scope scope;
    for (const Resource &corpus : corpora) {
        Scope::Part part{corpus, {}};
        const auto documents = cachedDocuments(workspace, corpus.id);
        for (const DocumentInfo &document : *documents)
            part.documents.push_back(accepts(corpus, document));
        if (std::ranges::count(part.documents, true) > 0)
            scope.parts.push_back(std::move(part));
    }
    return scope;
}

Scope openDocumentList(Workspace &workspace, const Resource &list)
{
    const auto hashes = workspace.cached(list.id, "hashes", 0, [&] {
        return Lexicon(StringList::fromBytes(BlobStore(workspace, list.id).read(ListedHashesBlob)));
    });
    const auto isListed = [&hashes](const Resource &, const DocumentInfo &document) {
        return hashes->find(document.hash.toStdString()).has_value();
    };

    // A copy in some other corpus would be counted twice, so the others are searched only once one is gone.
    const QStringList names = list.settings[ListedCorporaSetting].toVariant().toStringList();
    const QList<Resource> all = workspace.resources(CorpusKind);
    QList<Resource> own = all;
    own.removeIf([&names](const Resource &corpus) { return !names.contains(corpus.name); });
    return documentsWhere(workspace, own.size() == names.size() ? own : all, isListed);
}

} // namespace

Scope Scope::matching(Workspace &workspace, const QList<MetadataCondition> &conditions)
{
    const auto meetsAll = [&conditions](const Resource &corpus, const DocumentInfo &document) {
        return std::ranges::all_of(conditions, [&](const MetadataCondition &condition) {
            return condition.accepts(condition.field == "corpus" ? corpus.name
                                                                 : document.field(condition.field));
        });
    };
    return documentsWhere(workspace, workspace.resources(CorpusKind), meetsAll);
}

QList<MetadataCondition> conditionsOf(const Resource &scope)
{
    if (scope.kind == CorpusKind)
        return {{"corpus", MetadataCondition::Test::Is, scope.name}};
    const QStringList written = scope.settings[ConditionsSetting].toVariant().toStringList();
    QList<MetadataCondition> conditions;
    std::ranges::transform(written, std::back_inserter(conditions), &MetadataCondition::parse);
    return conditions;
}

Resource saveSubcorpus(Workspace &workspace, const QString &name, const QList<MetadataCondition> &conditions)
{
    const qint64 documents = countDocuments(Scope::matching(workspace, conditions));
    if (documents == 0)
        throw Failure(Tr::tr("No document meets these conditions."));

    QStringList written;
    for (const MetadataCondition &condition : conditions)
        written << condition.toString();
    const Resource resource{.name = name,
                            .kind = SubcorpusKind,
                            .origin = written.join(", "),
                            .settings = {{ConditionsSetting, QJsonArray::fromStringList(written)}}};
    return PendingResource(workspace, resource, PendingResource::IfTaken::Replace).commit(documents);
}

Resource saveDocumentList(Workspace &workspace, const QString &name, const Scope &documents,
                          const QString &origin)
{
    Lexicon hashes;
    QJsonArray corpora;
    for (const Scope::Part &part : documents.parts) {
        corpora << part.corpus.name;
        const auto stored = cachedDocuments(workspace, part.corpus.id);
        for (const DocumentInfo &document : *stored) {
            if (part.contains(document.number))
                hashes.intern(document.hash.toStdString());
        }
    }
    if (hashes.size() == 0)
        throw Failure(Tr::tr("A sub-corpus needs at least one document."));

    PendingResource list(workspace,
                         {.name = name,
                          .kind = SubcorpusKind,
                          .origin = origin,
                          .settings = {{ListedCorporaSetting, corpora}}},
                         PendingResource::IfTaken::Replace);
    BlobStore(workspace, list.id()).append(ListedHashesBlob, hashes.strings().bytes());
    return list.commit(countDocuments(openDocumentList(workspace, list.resource())));
}

Scope openSubcorpus(Workspace &workspace, const Resource &subcorpus)
{
    return subcorpus.settings.contains(ListedCorporaSetting)
               ? openDocumentList(workspace, subcorpus)
               : Scope::matching(workspace, conditionsOf(subcorpus));
}

qint64 countDocuments(const Scope &scope)
{
    qint64 count = 0;
    for (const Scope::Part &part : scope.parts)
        count += part.documents.empty() ? part.corpus.items : std::ranges::count(part.documents, true);
    return count;
}

void recountSubcorpora(Workspace &workspace)
{
    for (const Resource &subcorpus : workspace.resources(SubcorpusKind)) {
        const qint64 count = countDocuments(openSubcorpus(workspace, subcorpus));
        if (count != subcorpus.items)
            workspace.database().run("UPDATE resources SET items = ? WHERE id = ?", count, subcorpus.id);
    }
}

} // namespace semascope
