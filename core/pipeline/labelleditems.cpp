#include "labelleditems.h"

#include "comparisonlabel.h"
#include "documenttable.h"
#include "edits.h"
#include "evaluation.h"
#include "matchstore.h"
#include "parallelstore.h"
#include "quantityindex.h"
#include "source.h"
#include "textcard.h"
#include "translationlabels.h"
#include "vectorstore.h"

#include <QSet>

namespace semascope {
namespace {

/// An item of four terms would pass for an anchor, but not for one that covers any text.
bool isInText(const LabelTarget &target)
{
    const std::optional<TextAnchor> anchor = target.anchor();
    return anchor && anchor->begin < anchor->end;
}

} // namespace

class LabelledItemFinder::Lookups
{
public:
    explicit Lookups(Workspace &workspace) : m_workspace(workspace), m_scope(Scope::named(workspace, {})) {}

    Hits locate(const LabelTarget &target)
    {
        return locateTargets(m_workspace, {m_scope.partsWithFindings()}, {target});
    }

    bool hasDocument(const QString &hash)
    {
        return std::ranges::any_of(m_scope.parts, [&](const Scope::Part &part) {
            return !findDocuments(m_workspace, part.corpus.id, hash).empty();
        });
    }

    bool hasMeasurement(const Hits &spans, const QString &word)
    {
        using quantities::Tier;
        const quantities::QuantityIndex &index = measurements();
        const QStringList names = QStringList{word} + m_aliases.keys(word);
        return std::ranges::any_of(std::array{Tier::Attached, Tier::Windows}, [&](Tier tier) {
            return std::ranges::any_of(index.parts(tier), [&](const auto &part) {
                return std::ranges::any_of(names,
                                           [&](const QString &name) { return mentions(part, name, spans); });
            });
        });
    }

    /// Of a comparisonTarget().
    bool hasBothWords(const QStringList &terms)
    {
        return std::ranges::all_of(terms.mid(0, 2), [&](const QString &word) {
            return std::ranges::any_of(measurements().profile(word),
                                       [&](const quantities::Distribution &found) {
                                           return quantities::nameOf(found.dimension) == terms.value(2);
                                       });
        });
    }

    bool hasMatch(const Hits &spans, const QString &pair)
    {
        const auto matches = taxonomy::matchesOf(m_workspace, m_scope, pair.section('\t', 0, 0).toStdString(),
                                                 pair.section('\t', 1).toStdString());
        return std::ranges::any_of(matches, [&](const taxonomy::StoredMatch &match) {
            return std::ranges::binary_search(spans, match.hyponymSpan);
        });
    }

    /// An edge can be inferred or added wherever its terms are.
    bool hasTerms(const QStringList &terms)
    {
        if (!m_edits) {
            m_edits = taxonomy::Edits::read(m_workspace);
            m_sourceNames = taxonomy::sourceNames(m_workspace);
        }
        Progress progress;
        return std::ranges::any_of(m_sourceNames, [&](const QString &name) {
            const auto source = taxonomy::openSource(m_workspace, name, {}, progress);
            const auto isRead = [&](const QString &term) {
                return !source->termsOf(term.toStdString()).empty();
            };
            const auto isRenamed = [&](const QString &term) {
                return std::ranges::count(m_edits->renamings, term, &taxonomy::Edits::Renaming::to) > 0;
            };
            return (std::ranges::any_of(terms, isRead) || std::ranges::any_of(terms, isRenamed)) &&
                   std::ranges::all_of(
                       terms, [&](const QString &term) { return isRead(term) || m_edits->mentions(term); });
        });
    }

    bool hasVectors(const QStringList &labels)
    {
        const QList<Resource> spaces = vectorSpaces(m_workspace);
        return std::ranges::all_of(labels, [&](const QString &label) {
            return std::ranges::any_of(spaces, [&](const Resource &space) {
                return loadSpace(m_workspace, space.id)->find(label.toStdString()).has_value();
            });
        });
    }

    bool hasParallelCorpus(const QString &name)
    {
        const std::optional<Resource> resource = m_workspace.find(name);
        return resource && resource->kind == translation::ParallelKind;
    }

    bool hasSentencePair(const QString &key)
    {
        if (!m_sentencePairs) {
            m_sentencePairs.emplace();
            Progress progress;
            for (const Resource &resource : m_workspace.resources(translation::ParallelKind)) {
                const auto corpus = translation::loadParallel(m_workspace, resource, progress);
                for (std::uint32_t pair = 0; pair < corpus->size(); ++pair)
                    m_sentencePairs->insert(translation::pairTarget(*corpus, pair).item);
            }
        }
        return m_sentencePairs->contains(key);
    }

private:
    const quantities::QuantityIndex &measurements()
    {
        if (!m_measurements) {
            m_measurements.emplace(m_workspace, m_scope, quantities::ObservationFilter());
            m_aliases = quantities::readAliases(m_workspace);
        }
        return *m_measurements;
    }

    static bool mentions(const quantities::QuantityIndex::Part &part, const QString &name, const Hits &spans)
    {
        const auto term = part.findings->names.find(name.toStdString());
        return term && std::ranges::any_of(part.findings->mentionsOf(*term), [&](const auto &mention) {
                   const quantities::MeasurementRecord &record = part.findings->records[mention.record];
                   return std::ranges::binary_search(spans, TextSpan{part.scope.corpus.id, record.position,
                                                                     record.position + record.length});
               });
    }

    Workspace &m_workspace;
    Scope m_scope;
    std::optional<quantities::QuantityIndex> m_measurements;
    QMap<QString, QString> m_aliases;
    std::optional<taxonomy::Edits> m_edits;
    QStringList m_sourceNames;
    std::optional<QSet<QString>> m_sentencePairs;
};

LabelledItemFinder::LabelledItemFinder(Workspace &workspace) : m_lookups(std::make_unique<Lookups>(workspace))
{
}

LabelledItemFinder::~LabelledItemFinder() = default;

bool LabelledItemFinder::isGone(const LabelTarget &target)
{
    if (target.kind == taxonomy::edgeTarget({}).kind)
        return !m_lookups->hasTerms(target.terms());
    if (target.kind == mapping::answerTarget({}, {}).kind)
        return !m_lookups->hasVectors(target.terms());
    if (target.kind == quantities::ComparisonLabel)
        return !m_lookups->hasBothWords(target.terms());
    if (target.kind == DocumentLabelKind)
        return !m_lookups->hasDocument(target.item);
    if (target.kind == translation::WordPairLabelKind || target.kind == translation::RuleLabelKind)
        return !m_lookups->hasParallelCorpus(target.terms().value(0));
    if (target.kind == translation::PairLabelKind || target.kind == translation::LinkLabelKind ||
        target.kind == translation::RuleUseLabelKind)
        return !m_lookups->hasSentencePair(target.terms().value(0));
    if (!isInText(target))
        return false;

    const Hits spans = m_lookups->locate(target);
    if (spans.empty())
        return true;
    if (target.kind == quantities::MeasurementLabel)
        return !m_lookups->hasMeasurement(spans, target.detail());
    return target.kind == taxonomy::MatchLabelKind && !m_lookups->hasMatch(spans, target.detail());
}

std::optional<TextSpan> LabelledItemFinder::locate(const LabelTarget &target)
{
    const Hits spans = isInText(target) ? m_lookups->locate(target) : Hits();
    return spans.empty() ? std::nullopt : std::optional(spans.front());
}

} // namespace semascope
