#include "edgeevidence.h"

#include "review.h"
#include "translate.h"
#include "unicode.h"

#include <QLocale>

namespace semascope::taxonomy {
namespace {

/// Beside a term. Its edge has them all.
constexpr std::size_t SentencesOfTerm = 5;

class EvidenceBuilder
{
public:
    EvidenceBuilder(Workspace &workspace, const Place &place, const Taxonomy &taxonomy)
        : m_workspace(workspace), m_place(place), m_taxonomy(taxonomy)
    {
    }

    void addEdge(const TermPair &edge, const Link *link)
    {
        Evidence card{.text = isASentence(edge.first.toStdString(), edge.second.toStdString()),
                      .source = sourceTitle(m_taxonomy.source().resource.name),
                      .remark =
                          link ? remarkOn(*link) : Tr::tr("Not in this taxonomy. Marking it right adds it."),
                      .target = edgeTarget(edge),
                      .link = placeOfEdge(m_place, m_place.word(), edge)};
        const auto parentAt = int(card.text.lastIndexOf(edge.second));
        const auto childAt = int(card.text.indexOf(edge.first));
        card.highlights = {{parentAt, parentAt + int(edge.second.size()), Highlight::Role::Secondary},
                           {childAt, childAt + int(edge.first.size())}};
        if (link) {
            const QString origin = link->count == 0  ? Tr::tr("inferred")
                                   : link->count < 2 ? Tr::tr("stated once")
                                                     : Tr::tr("stated repeatedly");
            card.facets = {{Tr::tr("support"), origin}, {Tr::tr("hypernym"), edge.second}};
        }
        add(card);
    }

    void addEdge(const Link &link) { addEdge(m_taxonomy.pairOf(link), &link); }

    void addScores(const TermPair &edge)
    {
        QStringList lines;
        for (const auto &[model, score] : scoresOf(m_taxonomy, edge)) {
            const int decimals = model == Model::Count && score == std::round(score) ? 0 : 2;
            lines << Tr::tr("%1: %2")
                         .arg(modelTitle(model), QLocale().toString(score, 'f', decimals))
                         .replace(": ", ":\u00A0");
        }
        if (!lines.isEmpty())
            add({.text = lines.join(" · "), .source = Tr::tr("Each model's score; higher is likelier")});
    }

    void addSupport(const Link &link)
    {
        if (link.count > 0 || link.isAdded)
            return;
        const Support support = supportFor(m_taxonomy, link);
        add({.text = support.explanation, .source = Tr::tr("Why it is inferred")});
        for (const Link *step : support.chain)
            addEdge(*step);
    }

    void addDefinition(TermId term)
    {
        const Glossary &glossary = m_taxonomy.source().glossary;
        if (glossary.definition(term).empty())
            return;
        QStringList words;
        std::ranges::transform(glossary.wordsOf(term), std::back_inserter(words), toQString);
        const QString heading = words.join(", ");
        add({.text = Tr::tr("%1: %2").arg(heading, toQString(glossary.definition(term))),
             .highlights = {{0, int(heading.size())}},
             .source = Tr::tr("%1 · %2").arg(m_taxonomy.title(term), m_taxonomy.source().resource.name),
             .link = placeOfTerm(m_place, m_taxonomy, term)});
    }

    /// Returns how many there are, in words. It can be called once.
    QString addSentences(const Link &link, std::size_t limit)
    {
        m_matches = sentencesFor(m_workspace, Scope::named(m_workspace, m_place.scope()), m_taxonomy, link);
        QSet<std::pair<ResourceId, std::uint32_t>> documents;
        for (const StoredMatch &match : m_matches)
            documents.insert({match.hyponymSpan.corpus, match.document});
        if (m_matches.empty())
            return m_taxonomy.source().isNoisy && link.count > 0
                       ? Tr::tr("Counted elsewhere: no sentence in this workspace states it.")
                       : QString();
        const QString all = Tr::tr("%Ln sentence(s)", nullptr, int(m_matches.size()));
        const QString from = Tr::tr("%Ln document(s)", nullptr, int(documents.size()));
        if (m_matches.size() <= limit)
            return Tr::tr("%1 in %2").arg(all, from);
        m_matches.resize(limit);
        return Tr::tr("%1 of %2 in %3; open the edge for all").arg(QString::number(limit), all, from);
    }

    EvidenceList finish(const QString &title, const QStringList &summary) const
    {
        const auto fetch = [before = m_before, matches = m_matches,
                            after = m_after](Workspace &workspace, qint64 first, qint64 count) {
            Corpora corpora(workspace);
            QList<Evidence> items;
            const qint64 endOfMatches = before.size() + std::ssize(matches);
            for (qint64 index = first; index < std::min(first + count, endOfMatches + after.size());
                 ++index) {
                if (index < before.size())
                    items << before[index];
                else if (index < endOfMatches)
                    items << sentenceOf(corpora, matches[std::size_t(index - before.size())]);
                else
                    items << after[index - endOfMatches];
            }
            return items;
        };
        QStringList parts = summary;
        parts.removeAll(QString());
        return {title, parts.join(" · "), m_before.size() + std::ssize(m_matches) + m_after.size(), fetch};
    }

private:
    static Evidence sentenceOf(Corpora &corpora, const StoredMatch &match)
    {
        Corpus &corpus = corpora[match.hyponymSpan.corpus];
        Evidence evidence = evidenceInText(corpus, match.hyponymSpan, MatchLabelKind, {match.hypernymSpan});
        evidence.target = match.labelTarget(corpus);
        evidence.remark = Tr::tr("Pattern: %1").arg(match.pattern);
        evidence.claim = isASentence(match.hyponym.toStdString(), match.hypernym.toStdString());
        evidence.facets = {{Tr::tr("pattern"), match.pattern}};
        return evidence;
    }

    QString remarkOn(const Link &link) const
    {
        if (!m_taxonomy.source().isNoisy)
            return link.isKept() && !link.isAccepted ? QString() : explain(link);
        QStringList parts{explain(link)};
        if (link.count > 0)
            parts << Tr::tr("%Ln mention(s).", nullptr, int(std::min(std::ceil(link.count), 1e9F)));
        if (!link.isAdded && m_taxonomy.source().models.has(Model::Blend))
            parts << Tr::tr("Confidence %L1.").arg(link.confidence, 0, 'f', 2);
        return parts.join(' ');
    }

    void add(const Evidence &item) { (m_matches.empty() ? m_before : m_after) << item; }

    Workspace &m_workspace;
    const Place &m_place;
    const Taxonomy &m_taxonomy;
    /// The sentences, which are fetched only when scrolled to, lie between these two.
    QList<Evidence> m_before;
    QList<Evidence> m_after;
    std::vector<StoredMatch> m_matches;
};

} // namespace

Place placeOfTerm(const Place &base, const Taxonomy &taxonomy, TermId term)
{
    // The node above several roots has no name, and no word at all would mean the example.
    return base.withPath({taxonomy.isTerm(term) ? taxonomy.title(term) : "*"});
}

Place placeOfEdge(const Place &base, const QString &focus, const TermPair &edge)
{
    return base.withPath(focus == edge.first ? QStringList{focus, edge.second}
                                             : QStringList{focus, edge.first, edge.second});
}

EvidenceList evidenceForEdges(const QString &title, const Place &place,
                              const std::shared_ptr<const Taxonomy> &taxonomy, QList<Finding> edges)
{
    std::ranges::sort(edges, {}, &Finding::edge);
    const auto fetch = [place, taxonomy, edges](Workspace &workspace, qint64 first, qint64 count) {
        EvidenceBuilder builder(workspace, place, *taxonomy);
        for (const Finding &finding : edges.mid(first, count))
            builder.addEdge(finding.edge, taxonomy->link(taxonomy->find(finding.edge.first),
                                                         taxonomy->find(finding.edge.second)));
        return builder.finish({}, {}).fetch(workspace, 0, count);
    };
    return {title, {}, edges.size(), fetch};
}

EvidenceList evidenceForEdge(Workspace &workspace, const Place &place, const Taxonomy &taxonomy,
                             const TermPair &edge)
{
    const TermId child = taxonomy.find(edge.first);
    const TermId parent = taxonomy.find(edge.second);
    const Link *link = taxonomy.link(child, parent);
    EvidenceBuilder builder(workspace, place, taxonomy);
    builder.addEdge(link ? taxonomy.pairOf(*link) : edge, link);
    builder.addScores(edge);
    builder.addDefinition(child);
    builder.addDefinition(parent);
    QString summary;
    if (link) {
        builder.addSupport(*link);
        summary = builder.addSentences(*link, std::numeric_limits<std::size_t>::max());
    }
    return builder.finish(isASentence(edge.first.toStdString(), edge.second.toStdString()), {summary});
}

EvidenceList evidenceForTerm(Workspace &workspace, const Place &place, const Taxonomy &taxonomy, TermId term)
{
    EvidenceBuilder builder(workspace, place, taxonomy);
    const auto below = int(taxonomy.subtreeSize(term)) - 1;
    QStringList summary{below > 0 ? Tr::tr("%Ln term(s) below", nullptr, below) : QString()};
    builder.addDefinition(term);
    const Link *own = taxonomy.link(term, taxonomy.parent(term));
    if (own) {
        builder.addEdge(*own);

        builder.addSupport(*own);
        summary << builder.addSentences(*own, SentencesOfTerm);
    }

    std::vector<const Link *> others;
    for (const Link &link : taxonomy.linksUp(term)) {
        if (&link != own)
            others.push_back(&link);
    }
    std::ranges::stable_sort(others, std::greater(),
                             [](const Link *link) { return std::pair(link->isKept(), link->count); });
    // A root is known by what is under it.
    constexpr std::size_t ChildrenOfRoot = 12;
    const std::span<const TermId> children = taxonomy.children(term);
    for (const TermId child : children.first(own ? 0 : std::min(children.size(), ChildrenOfRoot))) {
        if (const Link *link = taxonomy.link(child, term))
            builder.addEdge(*link);
    }
    for (const Link *link : others)
        builder.addEdge(*link);
    for (const TermId sense : taxonomy.source().glossary.sensesOf(withoutSense(taxonomy.name(term)))) {
        if (sense != term && taxonomy.isTerm(sense))
            builder.addDefinition(sense);
    }
    return builder.finish(taxonomy.title(term), summary);
}

} // namespace semascope::taxonomy
