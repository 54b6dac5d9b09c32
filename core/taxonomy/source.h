#pragma once

#include "glossary.h"
#include "lazymodels.h"

namespace semascope::taxonomy {

/// The kind of resource that training makes.
constexpr auto TaxonomyKind = "taxonomy";
/// Stands for the corpora's Hearst matches where a source is named.
constexpr auto TextSourceName = "@text";

/// Something whose is-a edges can be shown and scored: a trained taxonomy, a table, WordNet, or the matches
/// in the text.
struct Source
{
    /// For the text it has only its name.
    Resource resource;
    /// Changes whenever the graph does.
    qint64 version = 0;
    LazyModels models;
    Glossary glossary;
    /// Whether edges were counted in text, and so may be wrong, as opposed to listed by somebody.
    bool isNoisy = false;

    const IsaGraph &graph() const { return models.graph(); }
    bool isText() const { return resource.id == 0; }
    bool isTrained() const { return resource.kind == TaxonomyKind; }
    /// What a trained taxonomy learnt from; for any other source, itself.
    QStringList evidenceNames() const;

    /// The term of that name, or else the senses of that word.
    std::vector<TermId> termsOf(std::string_view word) const;
};

/// Trained taxonomies, the newest first, then tables and WordNet, then the text if it has any matches.
QStringList sourceNames(Workspace &workspace);
QString sourceTitle(const QString &name);

/// Read once, then shared by all threads. \a scope names the part of the text that counts. With no \a name,
/// it opens the first of sourceNames().
std::shared_ptr<const Source> openSource(Workspace &workspace, const QString &name, const QString &scope,
                                         Progress &progress);

} // namespace semascope::taxonomy
