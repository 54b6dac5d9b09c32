#pragma once

#include "scopevalues.h"

namespace semascope::topicality {

/// How often each word occurs in a reference, but for the sentences that are left out.
class ReferenceCounts
{
public:
    ReferenceCounts(Workspace &workspace, Scope scope, Progress &progress);

    /// Does nothing if the reference lacks the \a document. No token may be taken out twice.
    void takeOut(Corpus &corpus, std::uint32_t document, const TextSpan &span);

    qint64 length() const;
    qint64 countOf(std::string_view word) const;
    std::vector<std::string_view> wordsCommonerThan(double count) const;

private:
    Scope m_scope;
    std::shared_ptr<const ScopeValues> m_words;
    /// By word, and 0 for punctuation.
    std::vector<qint64> m_counts;
};

} // namespace semascope::topicality
