#include "scope.h"

#include "translate.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace semascope {
namespace {

/// In the order of MetadataCondition::Test.
QStringList conditionOperators()
{
    return {"=", "!=", "~", ">=", "<="};
}

int compareValues(const QString &left, const QString &right)
{
    bool leftIsNumber = false;
    bool rightIsNumber = false;
    const double difference = left.toDouble(&leftIsNumber) - right.toDouble(&rightIsNumber);
    if (leftIsNumber && rightIsNumber)
        return int(difference > 0) - int(difference < 0);
    return left.compare(right, Qt::CaseInsensitive);
}

} // namespace

MetadataCondition MetadataCondition::parse(const QString &text)
{
    static const QRegularExpression form(R"(^(.+?)(!=|>=|<=|=|~)(.*)$)");
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        throw Failure(
            Tr::tr("“%1” is not a condition. Write one like year>=1900, gender=F or title~lion.").arg(text));
    return {match.captured(1).trimmed(), Test(conditionOperators().indexOf(match.captured(2))),
            match.captured(3).trimmed()};
}

QString MetadataCondition::toString() const
{
    return field + conditionOperators().at(int(test)) + value;
}

bool MetadataCondition::accepts(const QString &fieldValue) const
{
    switch (test) {
    case Test::Is:
        return compareValues(fieldValue, value) == 0;
    case Test::IsNot:
        return compareValues(fieldValue, value) != 0;
    case Test::Contains:
        return fieldValue.contains(value, Qt::CaseInsensitive);
    case Test::AtLeast:
        return !fieldValue.isEmpty() && compareValues(fieldValue, value) >= 0;
    case Test::AtMost:
        // The date 2019-06-01 is within "at most 2019".
        return !fieldValue.isEmpty() &&
               (compareValues(fieldValue, value) <= 0 || fieldValue.startsWith(value + '-'));
    }
    return false;
}

Resource saveSubcorpus(Workspace &workspace, const QString &name, const QList<MetadataCondition> &conditions)
{
    qint64 documents = 0;
    for (const Scope::Part &part : Scope::matching(workspace, conditions).parts)
        documents += std::ranges::count(part.documents, true);
    if (documents == 0)
        throw Failure(Tr::tr("No document meets these conditions."));

    QStringList written;
    for (const MetadataCondition &condition : conditions)
        written << condition.toString();
    const Resource resource{.name = name,
                            .kind = SubcorpusKind,
                            .origin = written.join(", "),
                            .settings = {{"conditions", QJsonArray::fromStringList(written)}}};
    return PendingResource(workspace, resource, PendingResource::IfTaken::Replace).commit(documents);
}

Scope Scope::named(Workspace &workspace, const QString &name)
{
    Scope scope;
    if (name.isEmpty()) {
        for (const Resource &corpus : workspace.resources(CorpusKind))
            scope.parts.push_back({corpus, {}});
    } else if (const auto resource = workspace.find(name); resource && resource->kind == SubcorpusKind) {
        QList<MetadataCondition> conditions;
        for (const QJsonValueConstRef written : resource->settings["conditions"].toArray())
            conditions << MetadataCondition::parse(written.toString());
        scope = matching(workspace, conditions);
    } else {
        scope.parts.push_back({workspace.require(name, CorpusKind), {}});
    }
    return scope;
}

Scope Scope::matching(Workspace &workspace, const QList<MetadataCondition> &conditions)
{
    Scope scope;
    for (const Resource &corpus : workspace.resources(CorpusKind)) {
        Part part{corpus, {}};
        const auto documents = cachedDocuments(workspace, corpus.id);
        for (const DocumentInfo &document : *documents) {
            part.documents.push_back(std::ranges::all_of(conditions, [&](const MetadataCondition &condition) {
                return condition.accepts(condition.field == "corpus" ? corpus.name
                                                                     : document.field(condition.field));
            }));
        }
        if (std::ranges::count(part.documents, true) > 0)
            scope.parts.push_back(std::move(part));
    }
    return scope;
}

bool Scope::contains(ResourceId corpus, std::uint32_t document) const
{
    return std::ranges::any_of(
        parts, [&](const Part &part) { return part.corpus.id == corpus && part.contains(document); });
}

} // namespace semascope
