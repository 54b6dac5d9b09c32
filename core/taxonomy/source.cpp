#include "source.h"

#include "hypernymimporter.h"
#include "labelstore.h"
#include "matchstore.h"
#include "passstate.h"
#include "patternset.h"
#include "scopefingerprint.h"
#include "translate.h"

#include <QJsonArray>

namespace semascope::taxonomy {
namespace {

std::shared_ptr<const Source> openText(Workspace &workspace, const QString &scopeName, Progress &progress)
{
    const Scope scope = Scope::named(workspace, scopeName);
    std::size_t version = qHashMulti(0, scopeName, patternText(workspace));
    for (const Scope::Part &part : scope.partsWithFindings())
        version = qHashMulti(version, fingerprintOf(part), PassState::of(part.corpus).findingsVersion());
    for (const Label &label : LabelStore(workspace).labels(MatchLabelKind, Label::VerdictField)) {
        if (toVerdict(label.value) == Verdict::Wrong)
            version = qHash(label.target.item, version);
    }
    return workspace.cached(0, "taxonomy/text", qint64(version), [&] {
        return Source{.resource = Resource{.name = TextSourceName},
                      .version = qint64(version),
                      .models = ModelSet{std::make_shared<const IsaGraph>(
                          graphOfMatches(workspace, scope, 1, progress))},
                      .isNoisy = true};
    });
}

} // namespace

QStringList Source::evidenceNames() const
{
    return isTrained() ? resource.settings["from"].toVariant().toStringList() : QStringList{resource.name};
}

std::vector<TermId> Source::termsOf(std::string_view word) const
{
    std::vector<TermId> terms = glossary.sensesOf(word);
    if (const TermId named = graph().find(word); terms.empty() && named != NoTerm)
        terms.push_back(named);
    return terms;
}

QStringList sourceNames(Workspace &workspace)
{
    QStringList names;
    for (const Resource &resource : workspace.resources(TaxonomyKind))
        names.prepend(resource.name);
    for (const Resource &resource : workspace.resources(HypernymsKind))
        names << resource.name;
    if (hasMatches(workspace, Scope::named(workspace, {})))
        names << TextSourceName;
    return names;
}

QString sourceTitle(const QString &name)
{
    return name == TextSourceName ? Tr::tr("Patterns in the text") : name;
}

std::shared_ptr<const Source> openSource(Workspace &workspace, const QString &name, const QString &scope,
                                         Progress &progress)
{
    const QStringList names = sourceNames(workspace);
    const QString chosen = name.isEmpty() ? names.value(0) : name;
    if (chosen == TextSourceName)
        return openText(workspace, scope, progress);
    if (names.isEmpty())
        throw Failure(Tr::tr("The workspace has no is-a pairs. Add a corpus, a table of pairs or WordNet."));
    if (!names.contains(chosen))
        throw Failure(Tr::tr("There is no taxonomy or table of is-a pairs called “%1”. There are: %2.")
                          .arg(name, names.join(", ")));

    const Resource resource = workspace.require(chosen);
    return workspace.cached(0, "taxonomy/source/" + chosen, resource.id, [&] {
        BlobStore blobs(workspace, resource.id);
        Source source{resource, resource.id, LazyModels::open(workspace, resource), {}, hasCounts(resource)};
        source.glossary = Glossary::load(blobs, source.graph().termCount());
        return source;
    });
}

} // namespace semascope::taxonomy
