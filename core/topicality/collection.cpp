#include "collection.h"

#include "keyreader.h"
#include "leftout.h"
#include "passstate.h"
#include "scopefingerprint.h"
#include "search.h"
#include "translate.h"
#include "unicode.h"

namespace semascope::topicality {
namespace {

/// By key.
std::shared_ptr<const std::vector<bool>> whichKeysAreWords(Corpus &corpus)
{
    const StringList &keys = corpus.keys().keys;
    return corpus.workspace().cached(corpus.id(), "keysThatAreWords", 0, [&keys] {
        std::vector<bool> isWord(keys.size());
        for (std::uint32_t key = 0; key < keys.size(); ++key)
            isWord[key] = hasLetterOrDigit(keys[key]);
        return isWord;
    });
}

/// Spans must come in the order of their beginnings.
void appendJoining(std::vector<TextSpan> &spans, const TextSpan &span)
{
    if (!spans.empty() && span.begin <= spans.back().end)
        spans.back().end = std::max(spans.back().end, span.end);
    else
        spans.push_back(span);
}

void addWholeDocuments(Workspace &workspace, const Scope &scope, Collection &collection)
{
    for (const Scope::Part &part : scope.parts) {
        const Corpus corpus(workspace, part.corpus.id);
        for (std::uint32_t document = 0; document < corpus.documentCount(); ++document) {
            if (part.contains(document))
                collection.documents.push_back({corpus.id(), document, {corpus.documentSpan(document)}});
        }
    }
}

void addContextsOfHits(Workspace &workspace, const Hits &hits, int context, Collection &collection,
                       Progress &progress)
{
    Corpora corpora(workspace);
    std::vector<Collection::Document> &documents = collection.documents;
    std::shared_ptr<const LeftOut> leftOut;
    for (std::size_t index = 0; index < hits.size(); ++index) {
        progress.report(qint64(index), std::ssize(hits));
        const TextSpan &hit = hits[index];
        if (index == 0 || hits[index - 1].corpus != hit.corpus)
            leftOut = LeftOut::of(workspace, hit.corpus);
        if (leftOut->contains(hit.begin))
            continue;
        Corpus &corpus = corpora[hit.corpus];
        const std::uint32_t number = corpus.documentAt(hit.begin);
        if (documents.empty() || documents.back().corpus != hit.corpus || documents.back().number != number)
            documents.push_back({hit.corpus, number});
        appendJoining(documents.back().spans, context == CollectionRequest::WholeDocuments
                                                  ? corpus.documentSpan(number)
                                                  : sentencesAround(corpus, hit, context, context));
        collection.hits.push_back(hit);
    }
}

/// For the documents of one corpus.
void countWordsOf(Corpus &corpus, std::span<Collection::Document> documents, Collection &collection,
                  Progress &progress)
{
    constexpr std::uint32_t Unseen = ~0U;
    const StringList &keys = corpus.keys().keys;
    const auto isWord = whichKeysAreWords(corpus);
    const auto leftOut = LeftOut::of(corpus.workspace(), corpus.id());
    Column wordOfKey(keys.size(), Unseen);
    Column tally(keys.size());
    Column met;
    for (Collection::Document &document : documents) {
        for (const TextSpan &span : std::exchange(document.spans, {}))
            std::ranges::copy(leftOut->keptParts(span), std::back_inserter(document.spans));
        for (const TextSpan &span : document.spans) {
            progress.report(span.begin, corpus.size());
            visitKeys(corpus, span, collection.hits, [&](Position, std::uint32_t key) {
                if (tally[key]++ == 0 && (*isWord)[key])
                    met.push_back(key);
            });
        }
        document.counts.reserve(met.size());
        for (const std::uint32_t key : met) {
            if (wordOfKey[key] == Unseen) {
                wordOfKey[key] = collection.words.intern(keys[key]);
                collection.totals.resize(collection.words.size());
            }
            const std::uint32_t count = std::exchange(tally[key], 0);
            document.counts.push_back({wordOfKey[key], count});
            document.length += count;
            collection.totals[wordOfKey[key]].count += count;
            ++collection.totals[wordOfKey[key]].documents;
        }
        met.clear();
        collection.length += document.length;
    }
}

/// Sorted, and apart from each other.
std::vector<TextSpan> spansOutsideReference(const Corpus &corpus, const Scope::Part &part,
                                            const Collection &collection)
{
    std::vector<TextSpan> spans;
    for (std::uint32_t document = 0; document < corpus.documentCount(); ++document) {
        if (!part.contains(document))
            spans.push_back(corpus.documentSpan(document));
    }
    const auto leftOut = LeftOut::of(corpus.workspace(), corpus.id());
    for (const LeftOut::Entry &entry : leftOut->entries())
        spans.push_back({corpus.id(), entry.begin, entry.end});
    for (const Collection::Document &document : collection.documents) {
        if (document.corpus == corpus.id())
            spans.insert(spans.end(), document.spans.begin(), document.spans.end());
    }
    std::ranges::sort(spans);
    std::vector<TextSpan> joined;
    for (const TextSpan &span : spans)
        appendJoining(joined, span);
    return joined;
}

/// By key. The corpus knows its totals, so only the smaller of its two parts is read.
Column countOutside(Corpus &corpus, const std::vector<TextSpan> &excluded, Progress &progress)
{
    std::vector<TextSpan> included;
    Position begin = 0;
    Position excludedTokens = 0;
    for (const TextSpan &span : excluded) {
        included.push_back({corpus.id(), std::exchange(begin, span.end), span.begin});
        excludedTokens += span.end - span.begin;
    }
    included.push_back({corpus.id(), begin, corpus.size()});

    const bool subtracts = excludedTokens < corpus.size() / 2;
    Column counts(corpus.keys().counts.size());
    for (const TextSpan &span : subtracts ? excluded : included) {
        visitKeys(corpus, span, {}, [&](Position at, std::uint32_t key) {
            if (at % BlockTokens == 0)
                progress.report(at, corpus.size());
            ++counts[key];
        });
    }
    if (subtracts)
        std::ranges::transform(corpus.keys().counts, counts, counts.begin(), std::minus());
    return counts;
}

void countReference(Workspace &workspace, const Scope &reference, Collection &collection, Progress &progress)
{
    Corpora corpora(workspace);
    std::vector<std::pair<const StringList *, Column>> parts;
    for (const Scope::Part &part : reference.parts) {
        Corpus &corpus = corpora[part.corpus.id];
        Column counts = countOutside(corpus, spansOutsideReference(corpus, part, collection), progress);
        const auto isWord = whichKeysAreWords(corpus);
        for (std::uint32_t key = 0; key < counts.size(); ++key) {
            counts[key] = (*isWord)[key] ? counts[key] : 0;
            collection.referenceLength += counts[key];
        }
        parts.emplace_back(&corpus.keys().keys, std::move(counts));
    }
    if (collection.referenceLength == 0)
        throw Collection::NoReference();

    const double expectedOnce = double(collection.referenceLength) / double(collection.length);
    for (const auto &[keys, counts] : parts) {
        for (std::uint32_t key = 0; key < counts.size(); ++key) {
            if (counts[key] > expectedOnce)
                collection.words.intern((*keys)[key]);
        }
    }
    collection.totals.resize(collection.words.size());
    for (const auto &[keys, counts] : parts) {
        progress.throwIfCancelled();
        for (std::uint32_t key = 0; key < counts.size(); ++key) {
            if (const auto word = counts[key] > 0 ? collection.words.find((*keys)[key]) : std::nullopt)
                collection.totals[*word].referenceCount += counts[key];
        }
    }
}

void countBothSides(Workspace &workspace, const Scope &reference, Collection &collection, Progress &progress)
{
    for (std::span<Collection::Document> rest = collection.documents; !rest.empty();) {
        Corpus corpus(workspace, rest.front().corpus);
        progress.beginStage(Tr::tr("Counting the words of %1").arg(workspace.resource(corpus.id()).name));
        const std::span<Collection::Document> own =
            std::ranges::equal_range(rest, corpus.id(), {}, &Collection::Document::corpus);
        countWordsOf(corpus, own, collection, progress);
        rest = rest.subspan(own.size());
    }
    progress.beginStage(Tr::tr("Counting the words of the reference"));
    if (collection.length > 0)
        countReference(workspace, reference, collection, progress);
}

} // namespace

int CollectionRequest::parseContext(const QString &text)
{
    constexpr int MaxContext = 100;
    if (text.isEmpty())
        return UsualContext;
    if (text == "document")
        return WholeDocuments;
    const std::optional<qint64> sentences = parseInteger(text.toStdString());
    if (!sentences || *sentences < 0 || *sentences > MaxContext)
        throw Failure(Tr::tr("The context is a number of sentences from 0 to %1, or “document”, not “%2”.")
                          .arg(QString::number(MaxContext), text));
    return int(*sentences);
}

Collection::NoReference::NoReference()
    : Failure(Tr::tr(
          "The reference has no text outside the collection. Choose another reference, a smaller collection, or a word."))
{
}

std::shared_ptr<const Collection> Collection::of(Workspace &workspace, const CollectionRequest &request,
                                                 Progress &progress)
{
    const Scope scope = Scope::named(workspace, request.scope);
    const Scope reference = Scope::named(workspace, request.against);
    if (request.query.isEmpty() && request.scope == request.against)
        throw NoReference();

    const qint64 labels = request.query.contains("label:") ? LabelStore(workspace).revision() : 0;
    const std::size_t version = qHashMulti(0, request.query, request.context, labels, fingerprintOf(scope),
                                           fingerprintOf(reference), PassState::of(scope).findingsVersion(),
                                           PassState::of(scope).parsed, PassState::of(reference).restarts);
    return workspace.cached(0, "topicality/collection", qint64(version), [&] {
        if (request.query.isEmpty())
            return ofDocuments(workspace, scope, reference, progress);
        Collection collection;
        progress.beginStage(Tr::tr("Reading around the hits"));
        addContextsOfHits(workspace, searchText(workspace, scope, request.query, false, progress),
                          request.context, collection, progress);
        countBothSides(workspace, reference, collection, progress);
        return collection;
    });
}

Collection Collection::ofDocuments(Workspace &workspace, const Scope &scope, const Scope &reference,
                                   Progress &progress)
{
    Collection collection;
    addWholeDocuments(workspace, scope, collection);
    countBothSides(workspace, reference, collection, progress);
    return collection;
}

Hits Collection::occurrences(Workspace &workspace, std::uint32_t word, Progress &progress) const
{
    Corpora corpora(workspace);
    Hits found;
    for (const Document &document : documents) {
        progress.throwIfCancelled();
        if (std::ranges::find(document.counts, word, &WordCount::word) == document.counts.end())
            continue;
        Corpus &corpus = corpora[document.corpus];
        const std::optional<std::uint32_t> wanted = corpus.keys().find(words[word]);
        for (const TextSpan &span : document.spans) {
            visitKeys(corpus, span, hits, [&](Position at, std::uint32_t key) {
                if (key == wanted)
                    found.push_back({span.corpus, at, at + 1});
            });
        }
    }
    return found;
}

QString Collection::describe() const
{
    return Tr::tr("%L1 words in %Ln document(s), against %L2 words outside them.", nullptr,
                  int(documents.size()))
        .arg(length)
        .arg(referenceLength);
}

} // namespace semascope::topicality
