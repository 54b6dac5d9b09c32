#include "search.h"

#include "indexorder.h"
#include "labelfilter.h"
#include "largebuffer.h"
#include "matcher.h"
#include "postings.h"
#include "queryplan.h"
#include "textcard.h"

#include <deque>

namespace semascope {
namespace {

/// Whether the pattern is one token that its key alone decides, as a wildcard or a choice of words is.
bool dependsOnKeyAlone(const Pattern &pattern)
{
    if (pattern.type == Pattern::Type::Choice)
        return std::ranges::all_of(pattern.parts, dependsOnKeyAlone);
    return pattern.type == Pattern::Type::Token && pattern.test.type == TokenTest::Type::Value &&
           pattern.test.value.layer == Layer::Form && pattern.test.value.isFolded;
}

/// One query in one corpus.
class CorpusSearch
{
public:
    CorpusSearch(Workspace &workspace, const Scope::Part &part, const CorpusQuery &query, Progress &progress)
        : m_part(part), m_query(query), m_progress(progress), m_corpus(workspace, part.corpus.id),
          m_plan(QueryPlan::make(m_corpus, query.pattern))
    {
    }

    void appendHits(Hits &hits)
    {
        if (!isPhrase()) {
            matchPattern([&hits](const TextSpan &hit) { hits.push_back(hit); });
            return;
        }
        const std::vector<Position> starts = phraseStarts();
        const auto length = Position(m_plan.phrase.size());
        hits.resize(hits.size() + starts.size());
        std::ranges::transform(starts, hits.end() - std::ssize(starts),
                               [corpus = m_corpus.id(), length](Position start) {
                                   return TextSpan{corpus, start, start + length};
                               });
    }

    /// Known without searching for a word in a whole corpus; otherwise 0.
    qint64 knownCount()
    {
        return m_plan.phrase.size() == 1 && m_part.documents.empty()
                   ? m_corpus.keys().counts[m_plan.phrase.front()]
                   : 0;
    }

    qint64 count()
    {
        qint64 found = knownCount();
        if (!isPhrase())
            matchPattern([&found](const TextSpan &) { ++found; });
        else if (found == 0)
            found = std::ssize(phraseStarts());
        return found;
    }

private:
    bool isPhrase() const
    {
        return m_plan.phrase.size() == 1 || (!m_plan.phrase.empty() && !m_query.staysInSentence);
    }

    /// The end of the document at \a position, or 0 if that is out of scope. Positions must not go down.
    Position limitAt(Position position)
    {
        if (position >= m_documentEnd) {
            const std::uint32_t document = m_corpus.documentAt(position);
            m_documentEnd = m_corpus.documentSpan(document).end;
            m_limit = m_part.contains(document) ? m_documentEnd : 0;
        }
        return m_limit;
    }

    /// Starts from the rarest word, so that most of a common one's list is never decoded.
    std::vector<Position> phraseStarts()
    {
        const Column &keys = m_plan.phrase;
        const Column offsets =
            indicesBy(keys.size(), [&](Position offset) { return m_corpus.keys().counts[keys[offset]]; });

        Postings postings(m_corpus);
        std::vector<Position> starts = postings.positionsOf(keys[offsets.front()]);
        if (keys.size() == 1 && m_part.documents.empty())
            return starts;
        starts.erase(starts.begin(), std::ranges::lower_bound(starts, offsets.front()));
        for (Position &start : starts)
            start -= offsets.front();
        for (const Position offset : std::span(offsets).subspan(1))
            postings.keepFollowedBy(starts, keys[offset], offset);
        std::erase_if(starts, [&](Position start) { return start + keys.size() > limitAt(start); });
        return starts;
    }

    std::vector<Position> anchoredStarts()
    {
        Postings postings(m_corpus);
        std::vector<Position> starts;
        for (const QueryPlan::Anchor &anchor : *m_plan.anchors) {
            m_progress.throwIfCancelled();
            for (const Position position : postings.positionsOf(anchor.key)) {
                for (auto offset = qint64(std::min(Position(anchor.farthest), position));
                     offset >= anchor.nearest; --offset)
                    starts.push_back(position - Position(offset));
            }
        }
        // The starts come in sorted runs, which a merge sort is quick on.
        if (!std::ranges::is_sorted(starts))
            std::ranges::stable_sort(starts);
        starts.erase(std::unique(starts.begin(), starts.end()), starts.end());
        return starts;
    }

    template <typename Sink>
    void matchPattern(Sink addHit)
    {
        if (!m_plan.pattern)
            return;
        if (m_plan.anchors && dependsOnKeyAlone(*m_plan.pattern)) {
            for (const Position start : anchoredStarts()) {
                if (limitAt(start) > 0)
                    addHit({m_corpus.id(), start, start + 1});
            }
            return;
        }

        Matcher matcher(m_corpus, *m_plan.pattern, m_query.pattern);
        Position lastEnd = 0;
        const auto tryAt = [&](Position start) {
            if (limitAt(start) == 0 || !matcher.canStartAt(start))
                return;
            m_progress.throwIfCancelled();
            const Position end =
                matcher.match(start, m_query.staysInSentence ? m_corpus.sentenceSpan(start).end : m_limit);
            if (end > std::max(start, lastEnd))
                addHit({m_corpus.id(), start, lastEnd = end});
        };

        if (m_plan.anchors) {
            std::ranges::for_each(anchoredStarts(), tryAt);
            return;
        }
        for (std::uint32_t document = 0; document < m_corpus.documentCount(); ++document) {
            m_progress.report(document, m_corpus.documentCount());
            const TextSpan span = m_part.contains(document) ? m_corpus.documentSpan(document) : TextSpan();
            for (Position start = span.begin; start < span.end; ++start)
                tryAt(start);
        }
    }

    const Scope::Part &m_part;
    const CorpusQuery &m_query;
    Progress &m_progress;
    Corpus m_corpus;
    QueryPlan m_plan;
    Position m_documentEnd = 0;
    Position m_limit = 0;
};

} // namespace

Hits findHits(Workspace &workspace, const Scope &scope, const CorpusQuery &query, Progress &progress)
{
    std::deque<CorpusSearch> searches;
    std::size_t expected = 0;
    for (const Scope::Part &part : scope.parts)
        expected += searches.emplace_back(workspace, part, query, progress).knownCount();
    Hits hits;
    reserveLarge(hits, expected);
    for (CorpusSearch &search : searches)
        search.appendHits(hits);
    return hits;
}

qint64 countHits(Workspace &workspace, const Scope &scope, const CorpusQuery &query, Progress &progress)
{
    qint64 count = 0;
    for (const Scope::Part &part : scope.parts)
        count += CorpusSearch(workspace, part, query, progress).count();
    return count;
}

Hits labelledHits(Workspace &workspace, const Scope &scope, const QString &kind, Verdict verdict)
{
    const LabelFilter filter(workspace, Label::verdict({}, verdict).value, kind);
    return locateTargets(workspace, scope, filter.exceptions());
}

void filterByLabels(Workspace &workspace, const Scope &scope, Hits &hits, const QString &kind,
                    const QString &filter)
{
    const LabelFilter labels(workspace, filter, kind);
    if (!labels.isActive())
        return;
    const Hits exceptions = locateTargets(workspace, scope, labels.exceptions());
    std::erase_if(hits, [&](const TextSpan &hit) {
        return std::ranges::binary_search(exceptions, hit) == labels.acceptsUnlabelled();
    });
}

Hits searchText(Workspace &workspace, const Scope &scope, const QString &text, bool matchCase,
                Progress &progress)
{
    static const QRegularExpression labelQuery(R"(^label:(?:([\w-]+)=)?(right|wrong)$)");
    if (const QRegularExpressionMatch label = labelQuery.match(text.trimmed()); label.hasMatch())
        return labelledHits(workspace, scope, label.captured(1), toVerdict(label.captured(2)));
    return findHits(workspace, scope, parseQuery(text, matchCase), progress);
}

} // namespace semascope
