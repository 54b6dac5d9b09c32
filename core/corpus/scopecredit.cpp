#include "scopecredit.h"

namespace semascope {

QString describeScope(const Scope &scope, const QString &scopeName)
{
    QStringList names;
    for (const Scope::Part &part : scope.parts)
        names << part.corpus.name;
    return scopeName.isEmpty() ? names.join(", ") : scopeName;
}

QString licencesOf(const Scope &scope)
{
    QStringList licences;
    for (const Scope::Part &part : scope.parts)
        licences << part.corpus.licence;
    licences.removeAll(QString());
    licences.removeDuplicates();
    return licences.join("; ");
}

} // namespace semascope
