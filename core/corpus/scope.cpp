#include "scope.h"

#include "excerpts.h"
#include "subcorpus.h"
#include "translate.h"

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

Scope Scope::named(Workspace &workspace, const QString &name)
{
    Scope scope;
    const std::optional<Resource> resource = workspace.find(name);
    if (name.isEmpty()) {
        for (const Resource &corpus : workspace.resources(CorpusKind))
            scope.parts.push_back({corpus, {}});
        scope.excerpts = excerptsWithoutOriginal(workspace);
    } else if (resource && resource->kind == SubcorpusKind) {
        scope = openSubcorpus(workspace, *resource);
    } else if (resource && resource->kind == ExcerptsKind) {
        scope.excerpts.push_back({*resource, {}});
    } else {
        scope.parts.push_back({workspace.require(name, CorpusKind), {}});
    }
    return scope;
}

std::vector<Scope::Part> Scope::partsWithFindings() const
{
    std::vector<Part> all = parts;
    all.insert(all.end(), excerpts.begin(), excerpts.end());
    return all;
}

bool Scope::contains(ResourceId corpus, std::uint32_t document) const
{
    const auto holdsIt = [&](const Part &part) {
        return part.corpus.id == corpus && part.contains(document);
    };
    return std::ranges::any_of(parts, holdsIt) || std::ranges::any_of(excerpts, holdsIt);
}

} // namespace semascope
