#include "collection.h"

#include "hitcursor.h"
#include "keyreader.h"
#include "largebuffer.h"
#include "leftout.h"
#include "parallelwork.h"
#include "passstate.h"
#include "postings.h"
#include "referencecounts.h"
#include "scopefingerprint.h"
#include "search.h"
#include "translate.h"
#include "unicode.h"

namespace semascope::topicality {
namespace {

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
    TextSpan lastSentence;
    for (std::size_t index = 0; index < hits.size(); ++index) {
        progress.report(qint64(index), std::ssize(hits));
        const TextSpan &hit = hits[index];
        if (index == 0 || hits[index - 1].corpus != hit.corpus)
            leftOut = LeftOut::of(workspace, hit.corpus);
        if (leftOut->contains(hit.begin))
            continue;
        collection.hits.push_back(hit);
        if (std::exchange(lastSentence, corpora[hit.corpus].sentenceSpan(hit.end - 1)).contains(hit))
            continue;
        Corpus &corpus = corpora[hit.corpus];
        const std::uint32_t number = corpus.documentAt(hit.begin);
        if (documents.empty() || documents.back().corpus != hit.corpus || documents.back().number != number)
            documents.push_back({hit.corpus, number});
        appendJoining(documents.back().spans, context == CollectionRequest::WholeDocuments
                                                  ? corpus.documentSpan(number)
                                                  : sentencesAround(corpus, hit, context, context));
    }
}

/// For the documents of one corpus.
void countWordsOf(Corpus &corpus, std::span<Collection::Document> documents, Collection &collection,
                  ReferenceCounts &reference, Progress &progress)
{
    constexpr std::uint32_t Unseen = ~0U;
    constexpr std::uint32_t NoWord = Unseen - 1;
    const StringList &keys = corpus.keys().keys;
    const auto leftOut = LeftOut::of(corpus.workspace(), corpus.id());
    // By key: its word, and its count in the document at hand.
    std::vector<Collection::WordCount> tallies;
    reserveLarge(tallies, keys.size());
    tallies.resize(keys.size(), {Unseen});
    Column met;
    for (Collection::Document &document : documents) {
        for (const TextSpan &span : std::exchange(document.spans, {}))
            std::ranges::copy(leftOut->keptParts(span), std::back_inserter(document.spans));
        for (const TextSpan &span : document.spans) {
            progress.report(span.begin, corpus.size());
            visitKeys(corpus, span, collection.hits, [&](Position, std::uint32_t key) {
                if (tallies[key].count++ == 0)
                    met.push_back(key);
            });
            reference.takeOut(corpus, document.number, span);
        }
        document.counts.reserve(met.size());
        for (const std::uint32_t key : met) {
            Collection::WordCount &tally = tallies[key];
            if (tally.word == Unseen) {
                tally.word = hasLetterOrDigit(keys[key]) ? collection.words.intern(keys[key]) : NoWord;
                collection.totals.resize(collection.words.size());
            }
            // Punctuation keeps its count, and so is not met again.
            if (tally.word == NoWord)
                continue;
            document.counts.push_back(tally);
            document.length += tally.count;
            collection.totals[tally.word].count += std::exchange(tally.count, 0);
            ++collection.totals[tally.word].documents;
        }
        met.clear();
        collection.length += document.length;
    }
}

void addReference(const ReferenceCounts &reference, Collection &collection)
{
    collection.referenceLength = reference.length();
    if (collection.referenceLength == 0)
        throw Collection::NoReference();
    const double expectedOnce = double(collection.referenceLength) / double(collection.length);
    for (const std::string_view word : reference.wordsCommonerThan(expectedOnce))
        collection.words.intern(word);
    collection.totals.resize(collection.words.size());
    constexpr std::size_t WordsAtOnce = 4096;
    inParallelRuns(collection.totals.size(), WordsAtOnce, [&](std::size_t first, std::size_t end) {
        for (auto word = std::uint32_t(first); word < end; ++word)
            collection.totals[word].referenceCount = reference.countOf(collection.words[word]);
    });
}

void countBothSides(Workspace &workspace, const Scope &referenceScope, Collection &collection,
                    Progress &progress)
{
    progress.beginStage(Tr::tr("Counting the words of the reference"));
    ReferenceCounts reference(workspace, referenceScope, progress);
    for (std::span<Collection::Document> rest = collection.documents; !rest.empty();) {
        Corpus corpus(workspace, rest.front().corpus);
        progress.beginStage(Tr::tr("Counting the words of %1").arg(workspace.resource(corpus.id()).name));
        const std::span<Collection::Document> own =
            std::ranges::equal_range(rest, corpus.id(), {}, &Collection::Document::corpus);
        countWordsOf(corpus, own, collection, reference, progress);
        rest = rest.subspan(own.size());
    }
    if (collection.length > 0)
        addReference(reference, collection);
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
    HitCursor cursor(hits);
    const auto isCounted = [&](const TextSpan &token) {
        const std::size_t next = cursor.firstFrom(token.corpus, token.end);
        return next == 0 || !hits[next - 1].contains(token);
    };
    Hits found;
    for (std::span<const Document> rest = documents; !rest.empty();) {
        Corpus corpus(workspace, rest.front().corpus);
        const std::span<const Document> own =
            std::ranges::equal_range(rest, corpus.id(), {}, &Document::corpus);
        rest = rest.subspan(own.size());
        const std::optional<std::uint32_t> key = corpus.keys().find(words[word]);
        const std::vector<Position> positions = key ? Postings(corpus).positionsOf(*key) : Column();
        for (const Document &document : own) {
            progress.throwIfCancelled();
            for (const TextSpan &span : document.spans) {
                for (auto at = std::ranges::lower_bound(positions, span.begin);
                     at != positions.end() && *at < span.end; ++at) {
                    if (const TextSpan token{span.corpus, *at, *at + 1}; isCounted(token))
                        found.push_back(token);
                }
            }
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
