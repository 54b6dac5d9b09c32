#include "referencecounts.h"

#include "largebuffer.h"
#include "leftout.h"
#include "passstate.h"
#include "scopefingerprint.h"

#include <numeric>

namespace semascope::topicality {

ReferenceCounts::ReferenceCounts(Workspace &workspace, Scope scope, Progress &progress)
    : m_scope(std::move(scope)), m_words(ScopeValues::of(workspace, m_scope, {}, progress))
{
    const std::size_t version = qHashMulti(fingerprintOf(m_scope), PassState::of(m_scope).restarts);
    reserveLarge(m_counts, m_words->counts.size());
    m_counts = *workspace.cached(0, "topicality/reference", qint64(version), [&] {
        m_counts = m_words->counts;
        for (std::size_t word = 0; word < m_counts.size(); ++word)
            m_counts[word] = m_words->isWord[word] ? m_counts[word] : 0;
        for (const Scope::Part &part : m_scope.parts) {
            Corpus corpus(workspace, part.corpus.id);
            const auto leftOut = LeftOut::of(workspace, corpus.id());
            for (const LeftOut::Entry &entry : leftOut->entries()) {
                progress.report(entry.begin, corpus.size());
                takeOut(corpus, corpus.documentAt(entry.begin), {corpus.id(), entry.begin, entry.end});
            }
        }
        return m_counts;
    });
}

void ReferenceCounts::takeOut(Corpus &corpus, std::uint32_t document, const TextSpan &span)
{
    if (!m_scope.contains(corpus.id(), document))
        return;
    const ScopeValues::Reader words = m_words->readerOf(corpus);
    for (Position at = span.begin; at < span.end; ++at) {
        qint64 &count = m_counts[words.at(at)];
        count -= qint64(count > 0);
    }
}

qint64 ReferenceCounts::length() const
{
    return std::reduce(m_counts.begin(), m_counts.end());
}

qint64 ReferenceCounts::countOf(std::string_view word) const
{
    return m_counts[m_words->values.find(word).value_or(0)];
}

std::vector<std::string_view> ReferenceCounts::wordsCommonerThan(double count) const
{
    std::vector<std::string_view> words;
    for (std::uint32_t word = 0; word < m_counts.size(); ++word) {
        if (double(m_counts[word]) > count)
            words.push_back(m_words->values[word]);
    }
    return words;
}

} // namespace semascope::topicality
