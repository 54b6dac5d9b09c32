#include "topic.h"

#include "keyreader.h"
#include "labelfilter.h"
#include "subcorpus.h"
#include "translate.h"
#include "unicode.h"

#include <cmath>

namespace semascope::topicality {
namespace {

/// The collection's documents that a label of this topic points at.
Column documentsAt(Workspace &workspace, const Topic &topic, const LabelTarget &target)
{
    const std::optional<TextAnchor> anchor = target.anchor();
    if (!anchor || target.detail() != topic.name())
        return {};
    const std::vector<Collection::Document> &documents = topic.collection->documents;
    const auto placeOf = [](const Collection::Document &document) {
        return std::pair(document.corpus, document.number);
    };
    Column found;
    for (const Resource &corpus : workspace.resources(CorpusKind)) {
        for (const std::uint32_t number : findDocuments(workspace, corpus.id, anchor->documentHash)) {
            const auto at = std::ranges::lower_bound(documents, std::pair(corpus.id, number), {}, placeOf);
            if (at != documents.end() && at->corpus == corpus.id && at->number == number)
                found.push_back(std::uint32_t(at - documents.begin()));
        }
    }
    return found;
}

QStringList spell(const Collection &collection, const Column &words)
{
    QStringList texts;
    for (const std::uint32_t word : words)
        texts << toQString(collection.words[word]);
    return texts;
}

} // namespace

QString Topic::name() const
{
    const QString subject = request.query.isEmpty() ? request.scope : request.query.toLower();
    QStringList choices{settings.towards.simplified().toLower(),
                        settings.number > 1 ? QString::number(settings.number) : QString()};
    choices.removeAll(QString());
    return choices.isEmpty() ? subject : subject + " (" + choices.join(", ") + ')';
}

LabelTarget Topic::targetOf(Corpus &corpus, std::uint32_t document) const
{
    const TextSpan first =
        corpus.sentenceSpan(corpus.documentSpan(collection->documents[document].number).begin);
    return LabelTarget::inText(TopicLabelKind, corpus.anchor(first.begin, first.end), name());
}

std::vector<Topic::MarkedSentence> Topic::sentencesOf(Corpus &corpus, std::uint32_t document) const
{
    const Collection::Document &text = collection->documents[document];
    const Hits &hits = collection->hits;
    std::vector<MarkedSentence> sentences;
    for (const TextSpan &span : text.spans) {
        for (Position at = span.begin; at < span.end; at = corpus.sentenceSpan(at).end) {
            MarkedSentence sentence{corpus.sentenceSpan(at)};
            sentence.hits.assign(std::ranges::lower_bound(hits, TextSpan{span.corpus, at}),
                                 std::ranges::lower_bound(hits, TextSpan{span.corpus, sentence.span.end}));
            visitKeys(corpus, sentence.span, hits, [&](Position position, std::uint32_t key) {
                const auto word = collection->words.find(corpus.keys().keys[key]);
                if (word && clustering.isTopical[*word]) {
                    sentence.topicalWords.push_back({span.corpus, position, position + 1});
                    sentence.weight += clustering.weights[*word];
                }
            });
            sentence.weight /= std::sqrt(double(sentence.span.end - at));
            if (!sentence.hits.empty() || !sentence.topicalWords.empty())
                sentences.push_back(std::move(sentence));
        }
    }
    if (sentences.empty())
        sentences.push_back({corpus.sentenceSpan(corpus.documentSpan(text.number).begin)});
    std::ranges::sort(sentences, {}, [](const MarkedSentence &sentence) {
        return std::tuple(sentence.hits.empty(), -sentence.weight, sentence.span.begin);
    });
    return sentences;
}

QStringList Topic::leadingWords(const std::vector<bool> &isCore, int most) const
{
    std::vector<Collection::WordCount> spread(collection->words.size());
    for (std::size_t document = 0; document < isCore.size(); ++document) {
        if (!isCore[document])
            continue;
        for (const Collection::WordCount &each : collection->documents[document].counts)
            spread[each.word] = {each.word, spread[each.word].count + 1};
    }
    return spell(*collection, clustering.topicalWords(spread, std::size_t(most)));
}

QStringList Topic::topicalWordsOf(std::uint32_t document) const
{
    constexpr std::size_t Most = 6;
    return spell(*collection, clustering.topicalWords(collection->documents[document].counts, Most));
}

std::size_t Core::parseSize(const QString &text, const Clustering &clustering)
{
    if (text.isEmpty())
        return clustering.suggestedCore;
    const bool isShare = text.endsWith('%');
    const std::optional<double> number = parseNumber(text.chopped(isShare ? 1 : 0).toStdString());
    if (!number || *number < 0 || (isShare ? *number > 100 : *number != std::floor(*number)))
        throw Failure(
            Tr::tr("The core is a number of documents or a share such as 30%, not “%1”.").arg(text));
    const auto all = double(clustering.order.size());
    return std::size_t(std::min(all, std::round(isShare ? *number / 100 * all : *number)));
}

Core::Core(Workspace &workspace, const Topic &topic, std::size_t size)
    : cut(size), contains(topic.collection->documents.size()), verdicts(contains.size())
{
    for (const std::uint32_t document : std::span(topic.clustering.order).first(size))
        contains[document] = true;
    for (const Label &label : LabelStore(workspace).labels(TopicLabelKind, Label::VerdictField)) {
        for (const std::uint32_t document : documentsAt(workspace, topic, label.target)) {
            verdicts[document] = toVerdict(label.value);
            if (verdicts[document] != Verdict::None)
                contains[document] = verdicts[document] == Verdict::Right;
        }
    }
}

Resource Core::save(Workspace &workspace, const Topic &topic, const QString &name, Side side) const
{
    Scope scope;
    for (std::size_t index = 0; index < contains.size(); ++index) {
        const Collection::Document &document = topic.collection->documents[index];
        if (contains[index] != (side == Side::Core))
            continue;
        if (scope.parts.empty() || scope.parts.back().corpus.id != document.corpus)
            scope.parts.push_back({workspace.resource(document.corpus), {}});
        scope.parts.back().documents.resize(document.number + 1);
        scope.parts.back().documents.back() = true;
    }
    const QString origin = side == Side::Core ? Tr::tr("The core of the topic “%1”")
                                              : Tr::tr("Outside the core of the topic “%1”");
    return saveDocumentList(workspace, name, scope, origin.arg(topic.name()));
}

Column listDocuments(Workspace &workspace, const Topic &topic, const QString &marked)
{
    const LabelFilter filter(workspace, marked, TopicLabelKind);
    std::vector<bool> isListed(topic.collection->documents.size(), filter.acceptsUnlabelled());
    for (const LabelTarget &target : filter.exceptions()) {
        for (const std::uint32_t document : documentsAt(workspace, topic, target))
            isListed[document] = !filter.acceptsUnlabelled();
    }
    Column listed = topic.clustering.order;
    std::erase_if(listed, [&isListed](std::uint32_t document) { return !isListed[document]; });
    return listed;
}

} // namespace semascope::topicality
