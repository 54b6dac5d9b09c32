#pragma once

#include "kwic.h"

namespace semascope::topicality {

/// Calls visit(position, key) for the tokens of \a span, but for those within \a skipped, which is sorted.
/// The keys are those of Corpus::keys().
template <typename Visit>
void visitKeys(Corpus &corpus, const TextSpan &span, const Hits &skipped, Visit visit)
{
    const Column &keyOfForm = corpus.keys().keyOfForm;
    auto skip = std::ranges::lower_bound(skipped, TextSpan{span.corpus, span.begin});
    for (Position at = span.begin; at < span.end;) {
        if (skip != skipped.end() && skip->corpus == span.corpus && skip->begin <= at) {
            at = std::max(at, skip->end);
            ++skip;
            continue;
        }
        const std::uint32_t form = corpus.idAt(Layer::Form, at);
        requireIntact(form < keyOfForm.size());
        visit(at++, keyOfForm[form]);
    }
}

} // namespace semascope::topicality
