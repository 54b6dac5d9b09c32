#include "taxonomypage.h"

#include "edgeevidence.h"
#include "embeddingviewpoint.h"
#include "hypernymimporter.h"
#include "patternset.h"
#include "taxonomydialogs.h"
#include "translate.h"
#include "treeviewpoint.h"
#include "unicode.h"

namespace semascope::taxonomy {
namespace {

/// Unless the place names one, the first source that knows the word.
QString sourceFor(Workspace &workspace, const TaxonomyPage &page, Progress &progress)
{
    const Place &place = page.place;
    if (page.sources.contains(place.option("from")))
        return place.option("from");
    const QString word = place.word();
    const bool isRenamed =
        !word.isEmpty() && Edits::read(workspace).mentions(toQString(normalisedTerm(word)));
    for (const QString &name : page.sources) {
        if (word.isEmpty() || word == "*" || isRenamed ||
            !openSource(workspace, name, place.scope(), progress)->termsOf(normalisedTerm(word)).empty())
            return name;
    }
    return page.sources.first();
}

/// The term that was at the centre. If an undone edit has taken its name away, what it was before; if it is
/// gone, its parent.
TermId formerFocus(const Taxonomy &taxonomy, const TaxonomyPage &shown)
{
    const Taxonomy &old = *shown.taxonomy;
    QStringList names{old.title(shown.focus)};
    for (const Edits::Renaming &renaming : old.edits().renamings) {
        if (renaming.to == names.first())
            names.insert(1, renaming.from);
    }
    if (old.edits().fingerprint != taxonomy.edits().fingerprint)
        names << old.title(old.parent(shown.focus));
    for (const QString &name : std::as_const(names)) {
        if (const TermId term = taxonomy.find(name); term != NoTerm)
            return term;
    }
    return NoTerm;
}

void findFocus(TaxonomyPage &page, const TaxonomyPage &shown)
{
    const Taxonomy &taxonomy = *page.taxonomy;
    const QString word = toQString(normalisedTerm(page.place.word()));
    page.focus = word == "*" ? taxonomy.top() : taxonomy.find(word);
    bool isAsAsked = page.focus != NoTerm || word.isEmpty();
    if (!isAsAsked && shown.taxonomy) {
        page.focus = formerFocus(taxonomy, shown);
        isAsAsked = page.focus != NoTerm && word == shown.taxonomy->title(shown.focus) &&
                    shown.taxonomy->edits().fingerprint != taxonomy.edits().fingerprint;
    }
    if (page.focus == NoTerm)
        page.focus = page.place.options.contains("root") ? taxonomy.top() : taxonomy.example();

    if (!isAsAsked)
        page.notice =
            Tr::tr("“%1” is not a term here, so this shows “%2”.").arg(word, taxonomy.title(page.focus));
    else if (page.place.path.size() < 2)
        page.place = placeOfTerm(page.place, taxonomy, page.focus);
}

void makeViewpoint(TaxonomyPage &page)
{
    if (!page.isEmbedding) {
        page.viewpoint = std::make_shared<TreeViewpoint>(page.taxonomy);
        return;
    }
    std::optional<PlanePoints> stored = storedPlanePoints(*page.taxonomy);
    page.needsTraining = !stored;
    page.viewpoint = std::make_shared<EmbeddingViewpoint>(
        page.taxonomy, stored ? std::move(*stored) : PlanePoints(page.taxonomy->idCount()));
}

} // namespace

TaxonomyChoice choiceOf(const Place &place, const QString &source)
{
    return {source, place.scope(), place.option("root"),
            place.option("terms").split(TermSeparator, Qt::SkipEmptyParts)};
}

TaxonomyPage TaxonomyPage::load(Workspace &workspace, const Place &place, const TaxonomyPage &shown,
                                Progress &progress)
{
    TaxonomyPage page{.place = place,
                      .sources = sourceNames(workspace),
                      .isEmbedding = place.option("mode") == "embedding",
                      .pass = PassState::of(Scope::named(workspace, place.scope())),
                      .patterns = patternText(workspace)};
    if (page.sources.isEmpty())
        return page;

    const QString source = sourceFor(workspace, page, progress);
    if (source != page.sources.first())
        page.place = page.place.withOption("from", source);
    page.taxonomy = openTaxonomy(workspace, choiceOf(place, source), progress);
    const Taxonomy &taxonomy = *page.taxonomy;
    findFocus(page, shown);
    if (page.taxonomy != shown.taxonomy || page.isEmbedding != shown.isEmbedding)
        makeViewpoint(page);
    if (!taxonomy.source().evidenceNames().contains(TextSourceName) || taxonomy.source().isTrained())
        page.pass = {};

    if (const QString from = place.option("from", source); from != source)
        page.notice = Tr::tr("There is no “%1”, so this shows “%2”.").arg(from, sourceTitle(source));
    else if (page.notice.isEmpty())
        page.notice = cycleWarning(taxonomy.source().resource);

    if (const QStringList &path = page.place.path; path.size() > 1) {
        const TermPair edge(toQString(normalisedTerm(path[path.size() - 2])),
                            toQString(normalisedTerm(path.last())));
        page.chosen = taxonomy.link(taxonomy.find(edge.first), taxonomy.find(edge.second));
        page.evidence = evidenceForEdge(workspace, page.place, taxonomy,
                                        page.chosen ? taxonomy.pairOf(*page.chosen) : edge);
    } else {
        page.evidence = evidenceForTerm(workspace, page.place, taxonomy, page.focus);
    }
    return page;
}

} // namespace semascope::taxonomy
