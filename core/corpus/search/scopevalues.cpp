#include "scopevalues.h"

#include "passstate.h"
#include "scopefingerprint.h"
#include "unicode.h"

namespace semascope {
namespace {

Column internAll(Lexicon &values, const StringList &strings, bool mustBeFolded, const Progress &progress)
{
    Column numbers(strings.size());
    for (std::uint32_t id = 0; id < strings.size(); ++id) {
        progress.throwIfCancelled();
        numbers[id] = mustBeFolded ? values.intern(foldedKey(strings[id])) : values.intern(strings[id]);
    }
    return numbers;
}

void addPart(ScopeValues &joined, Corpus &corpus, const Scope::Part &part, const Attribute &attribute,
             Progress &progress)
{
    // The index has the folded forms, and their counts in the whole corpus.
    const bool isIndexed = attribute == Attribute();
    const Column numbers =
        internAll(joined.values, isIndexed ? corpus.keys().keys : corpus.lexicon(attribute.layer),
                  attribute.isFolded && !isIndexed, progress);
    Column &valueOfId = joined.valueOfId[corpus.id()] = isIndexed ? corpus.keys().keyOfForm : numbers;
    if (isIndexed)
        std::ranges::transform(valueOfId, valueOfId.begin(),
                               [&numbers](std::uint32_t key) { return numbers[key]; });

    joined.counts.resize(joined.values.size());
    if (isIndexed && part.documents.empty()) {
        for (std::size_t key = 0; key < numbers.size(); ++key)
            joined.counts[numbers[key]] += corpus.keys().counts[key];
        joined.tokens += corpus.size();
        return;
    }
    const ScopeValues::Reader reader = joined.readerOf(corpus);
    for (std::uint32_t document = 0; document < corpus.documentCount(); ++document) {
        progress.report(document, corpus.documentCount());
        const TextSpan span = part.contains(document) ? corpus.documentSpan(document) : TextSpan();
        joined.tokens += span.end - span.begin;
        for (Position at = span.begin; at < span.end; ++at)
            ++joined.counts[reader.at(at)];
    }
}

} // namespace

std::shared_ptr<const ScopeValues> ScopeValues::of(Workspace &workspace, const Scope &scope,
                                                   const Attribute &attribute, Progress &progress)
{
    const PassState state = attribute.layer == Layer::Form ? PassState() : PassState::of(scope);
    const std::size_t version = qHashMulti(fingerprintOf(scope), int(attribute.layer), attribute.isFolded,
                                           state.findingsVersion(), state.parsed);
    // They are large, so a few entries serve all scopes and attributes.
    const std::size_t entry = qHashMulti(fingerprintOf(scope), int(attribute.layer)) % 4;
    return workspace.cached(0, "values/" + QString::number(entry), qint64(version), [&] {
        ScopeValues joined{attribute.layer};
        joined.values.intern("");
        for (const Scope::Part &part : scope.parts) {
            Corpus corpus(workspace, part.corpus.id);
            addPart(joined, corpus, part, attribute, progress);
        }
        joined.counts.resize(joined.values.size());
        for (std::uint32_t value = 0; value < joined.values.size(); ++value)
            joined.isWord.push_back(hasLetterOrDigit(joined.values[value]));
        return joined;
    });
}

} // namespace semascope
