#pragma once

#include "kwic.h"
#include "scope.h"

namespace semascope::fluency {

/// A scope's sentences by how much they surprise the trigram. Those of the model's own text are scored as if
/// it had not seen them.
struct SentenceRanking
{
    /// No token counts for more, so that one foreign name does not make a sentence junk.
    static constexpr float MostBits = 24;

    /// One wording, letter case aside.
    struct Wording
    {
        /// Its first copy.
        TextSpan span;
        /// The mean surprisal of its tokens and its end.
        float bits = 0;
        std::uint32_t copies = 0;

        Position length() const { return span.end - span.begin; }
    };

    struct Copy
    {
        TextSpan span;
        std::uint32_t wording = 0;
    };

    /// Shared for as long as the model and the scope stay the same.
    static std::shared_ptr<const SentenceRanking> of(Workspace &workspace, const Resource &model,
                                                     const Scope &scope, Progress &progress);

    /// In the order of their first copies.
    std::vector<Wording> wordings;
    /// The wordings, from the most fluent to the most surprising.
    Column order;
    /// Every sentence, in the order of the text.
    std::vector<Copy> copies;
    qint64 tokens = 0;

    double medianBits() const { return order.empty() ? 0 : wordings[order[order.size() / 2]].bits; }
    /// The sentence in which \a span begins; null if that is not in the scope.
    const Copy *copyAt(const TextSpan &span) const;
    Hits copiesOf(std::uint32_t wording) const;
};

} // namespace semascope::fluency
