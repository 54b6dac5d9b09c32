#pragma once

#include "distribution.h"
#include "findings.h"
#include "labelstore.h"
#include "observationfilter.h"
#include "scope.h"

#include <QSet>

namespace semascope::quantities {

/// A word as terms are spelt: in lower case, with single spaces.
QString termOf(const QString &word);

/// The label that makes \a alias count as \a word; with no word, the label that ends that.
Label aliasLabel(const QString &alias, const QString &word);
/// From each alias to its word.
QMap<QString, QString> readAliases(Workspace &workspace);

/// Answers questions about the measurements in a scope. It is cheap to make once the workspace's cache is
/// warm.
class QuantityIndex
{
public:
    struct Part
    {
        Scope::Part scope;
        std::shared_ptr<const Findings> findings;
    };

    QuantityIndex(Workspace &workspace, const Scope &scope, ObservationFilter filter);
    /// From the options of a place or a command, "in" among them.
    QuantityIndex(Workspace &workspace, const QMap<QString, QString> &options);

    Workspace &workspace() const { return m_workspace; }
    const Scope &scope() const { return m_scope; }
    const ObservationFilter &filter() const { return m_filter; }
    /// Changes whenever an answer could, so it can be the version of a cached result.
    std::size_t version() const;
    QuantityIndex with(ObservationFilter filter) const { return {m_workspace, m_scope, std::move(filter)}; }
    /// With the source and the currency of \a word, so that other words can be set beside it. Money without a
    /// currency is taken in US dollars.
    QuantityIndex inTermsOf(const Distribution &word) const;

    /// Where the corpora say nothing of the word, the first precomputed table that does is read.
    Distribution distribution(const QString &word, Dimension dimension) const;
    /// The dimensions that have anything for the word, even if it is all filtered out; the fullest first.
    std::vector<Distribution> profile(const QString &word) const;

    /// Those that may have at least so many observations, in alphabetical order. A table gives at most
    /// MaxTableWords, the best attested.
    QStringList words(Dimension dimension, int leastCount) const;
    /// The phrases that add one word before \a word.
    QStringList phrasesEndingIn(const QString &word) const;
    /// Those with the most observations.
    QStringList complete(const QString &prefix, int count) const;

    /// With the findings of the filter's window, or of another tier.
    std::vector<Part> parts(Tier tier) const;

private:
    /// Each sentence once, whatever its facets.
    std::vector<Observation> observationsOf(const QString &term, std::optional<Dimension> dimension) const;
    Distribution distributionOf(const QString &term, Dimension dimension,
                                std::vector<Observation> found) const;
    bool passesFacets(const Observation &observation) const;
    bool reaches(const Mention &mention) const;
    void findCompanions();

    Workspace &m_workspace;
    Scope m_scope;
    ObservationFilter m_filter;
    std::vector<Part> m_parts;
    QList<Resource> m_tables;
    QMap<QString, QString> m_aliases;
    /// By word, the measurements that are not its.
    std::shared_ptr<const QMultiHash<QString, TextSpan>> m_markedWrong;
    /// The same for those that the label filter treats otherwise than an unlabelled one.
    QMultiHash<QString, TextSpan> m_labelExceptions;
    bool m_acceptsUnlabelled = true;
    QSet<std::pair<ResourceId, Position>> m_withCompanion;
};

} // namespace semascope::quantities
