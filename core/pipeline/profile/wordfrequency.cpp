#include "wordfrequency.h"

#include "completion.h"
#include "dispersion.h"
#include "hypernymimporter.h"
#include "induction.h"
#include "passstate.h"
#include "preferencestore.h"
#include "search.h"
#include "sentencejoin.h"
#include "unicode.h"
#include "wordlists.h"
#include "wordspaces.h"

namespace semascope::profile {
namespace {

/// A neighbour or a term may hold characters that a query cannot, and then occurs nowhere.
std::optional<CorpusQuery> queryForWord(const QString &word)
{
    try {
        return parseQuery(word);
    } catch (const QueryError &) {
        return std::nullopt;
    }
}

Hits hitsOfWord(Workspace &workspace, const Scope &scope, const QString &word, Progress &progress)
{
    const std::optional<CorpusQuery> query = queryForWord(word);
    return query ? findHits(workspace, scope, *query, progress) : Hits();
}

/// From the corpus that has most of them parsed. Reading one lexicon of lemmas instead of all is what makes a
/// session's first word quick.
Hits hitsToSample(Workspace &workspace, const Scope &scope, const QString &word, Progress &progress)
{
    const std::optional<CorpusQuery> query = queryForWord(word);
    if (!query || scope.parts.empty())
        return {};
    const auto parsedHits = [&](const Scope::Part &part) {
        const PassState state = PassState::of(part.corpus);
        const double share = double(state.parsed + 1) / double(state.blocks + 1);
        return share * double(countHits(workspace, {{part}}, *query, progress));
    };
    std::vector<double> merits;
    std::ranges::transform(scope.parts, std::back_inserter(merits), parsedHits);
    const auto best = std::size_t(std::ranges::max_element(merits) - merits.begin());
    return findHits(workspace, {{scope.parts[best]}}, *query, progress);
}

std::vector<WordFrequency::Slice> slicesOf(const std::vector<DocumentHits> &documents, const Hits &hits)
{
    qint64 tokens = 0;
    for (const DocumentHits &document : documents)
        tokens += document.span.end - document.span.begin;
    std::vector<WordFrequency::Slice> slices(
        std::size_t(std::min(tokens, qint64(WordFrequency::SliceCount))));

    qint64 before = 0;
    std::size_t corpus = 0;
    std::size_t named = 0;
    for (const DocumentHits &document : documents) {
        corpus +=
            &document != documents.data() && document.span.corpus != (&document - 1)->span.corpus ? 1 : 0;
        const auto sliceOf = [&](const TextSpan &hit) {
            return std::size_t((before + hit.begin - document.span.begin) * std::ssize(slices) / tokens);
        };
        for (std::span<const TextSpan> rest = document.among(hits); !rest.empty();) {
            const std::size_t slice = sliceOf(rest.front());
            const auto count = std::size_t(std::ranges::upper_bound(rest, slice, {}, sliceOf) - rest.begin());
            slices[slice].count += count;
            rest = rest.subspan(count);
        }
        before += document.span.end - document.span.begin;
        for (; named < slices.size() && qint64(2 * named + 1) * tokens <= 2 * std::ssize(slices) * before;
             ++named)
            slices[named].corpus = corpus;
    }
    for (std::size_t index = 1; index < slices.size(); ++index)
        slices[index].first = slices[index - 1].first + slices[index - 1].count;
    return slices;
}

/// From the start of the scope. Where that is not parsed yet, a long word stands in for a noun.
QString commonestNoun(Workspace &workspace, const Scope::Part &part)
{
    constexpr Position Sample = 100'000;
    constexpr std::size_t LongWord = 6;
    Corpus corpus(workspace, part.corpus.id);
    const auto first = std::uint32_t(std::ranges::find(part.documents, true) - part.documents.begin());
    const Position begin = corpus.documentSpan(first).begin;
    std::map<std::string_view, qint64> merits;
    for (Position position = begin; position < std::min(corpus.size(), begin + Sample); ++position) {
        const std::string_view form = corpus.stringAt(Layer::Form, position);
        if (!part.contains(corpus.documentAt(position)) || !hasLetterOrDigit(form))
            continue;
        if (corpus.stringAt(Layer::Upos, position) == "NOUN")
            merits[corpus.stringAt(Layer::Lemma, position)] += Sample;
        else
            merits[form] += form.size() >= LongWord ? 1 : 0;
    }
    const auto best = std::ranges::max_element(merits, {}, [](const auto &each) { return each.second; });
    return best == merits.end() ? QString() : toQString(foldedKey(best->first));
}

} // namespace

WordFrequency WordFrequency::of(Workspace &workspace, const Scope &scope, const QString &word,
                                Progress &progress)
{
    const auto hits = std::make_shared<const Hits>(findHits(workspace, scope, parseQuery(word), progress));
    const std::vector<DocumentHits> documents = hitsByDocument(workspace, scope, *hits);
    WordFrequency frequency{.hits = hits,
                            .allDocuments = std::ssize(documents),
                            .dispersion = deviationOfProportions(documents),
                            .slices = slicesOf(documents, *hits)};
    qint64 allWords = 0;
    auto document = documents.begin();
    for (const Scope::Part &part : scope.parts) {
        InCorpus &corpus = frequency.corpora.emplace_back(InCorpus{part.corpus.name});
        qint64 words = 0;
        for (; document != documents.end() && document->span.corpus == part.corpus.id; ++document) {
            corpus.hits += qint64(document->hitCount);
            frequency.documents += document->hitCount > 0 ? 1 : 0;
            words += document->words;
        }
        corpus.perMillion = semascope::perMillion(corpus.hits, words);
        allWords += words;
    }
    frequency.perMillion = semascope::perMillion(std::ssize(*hits), allWords);
    return frequency;
}

QString headwordOf(Workspace &workspace, const QString &word, Progress &progress)
{
    const QString folded = quantities::termOf(word);
    const Scope scope = Scope::named(workspace, {});
    const PassState state = PassState::of(scope);
    const auto version = qint64(qHashMulti(0, state.blocks, state.extracted, state.parsed, folded));
    // Each part of a profile asks. A few entries serve all words, so that they push nothing else out.
    return *workspace.cached(0, "headword/" + QString::number(qHash(folded) % 16), version, [&] {
        constexpr std::size_t Samples = 24;
        const Hits hits = hitsToSample(workspace, scope, folded, progress);
        Corpora corpora(workspace);
        std::map<std::string, int> votes;
        int cast = 0;
        for (std::size_t index = 0; index < hits.size(); index += hits.size() / Samples + 1) {
            Corpus &corpus = corpora[hits[index].corpus];
            const Position last = hits[index].end - 1;
            const std::string form = foldedKey(corpus.stringAt(Layer::Form, last));
            const std::string lemma = foldedKey(corpus.stringAt(Layer::Lemma, last));
            if (std::string phrase = folded.toStdString(); !lemma.empty() && phrase.ends_with(form)) {
                ++votes[phrase.replace(phrase.size() - form.size(), form.size(), lemma)];
                ++cast;
            }
        }
        // A word that is a lemma in a third of its uses is taken to be meant as one.
        if (3 * votes[folded.toStdString()] >= cast)
            return folded;
        return toQString(
            std::ranges::max_element(votes, {}, [](const auto &each) { return each.second; })->first);
    });
}

QString exampleWord(Workspace &workspace, const Scope &scope, Progress &progress)
{
    constexpr qint64 EnoughHits = 50;
    const QStringList familiar{"lion", "horse", "coffee", "house"};
    for (const QString &word : familiar) {
        if (countHits(workspace, scope, parseQuery(word), progress) >= EnoughHits)
            return word;
    }
    if (!scope.parts.empty())
        return commonestNoun(workspace, scope.parts.front());

    if (const auto example = chooseExample(quantities::QuantityIndex(workspace, scope, {}), progress))
        return example->first;
    if (!taxonomy::sourceNames(workspace).isEmpty()) {
        const std::shared_ptr<const taxonomy::Taxonomy> tree =
            taxonomy::openTaxonomy(workspace, {}, progress);
        const taxonomy::TermId known = tree->find(familiar.first());
        return tree->shortTitle(known == taxonomy::NoTerm ? tree->example() : known);
    }
    for (const QString &word : familiar) {
        if (!WordSpace::knowing(workspace, word).empty())
            return word;
    }
    // Spaces mostly begin with their commonest words, which are the dullest.
    constexpr qint64 PastFunctionWords = 1000;
    if (const QList<Resource> spaces = workspace.resources(VectorsKind); !spaces.isEmpty()) {
        const std::shared_ptr<const VectorSpace> space = loadSpace(workspace, spaces.first().id);
        return toQString(space->label(VectorRow(std::min(qint64(space->size() / 2), PastFunctionWords))));
    }
    const std::optional<Resource> model = preferences::findPreferenceModel(workspace);
    const auto counts = model ? preferences::loadPairCounts(workspace, *model) : nullptr;
    return counts && counts->words().size() > 0 ? toQString(counts->words()[0]) : QString();
}

QStringList completeAnyWord(Workspace &workspace, const QString &scope, const QString &prefix, int count)
{
    QStringList words = completeWord(workspace, Scope::named(workspace, scope), prefix, count);
    for (const Resource &space : workspace.resources(VectorsKind)) {
        if (words.size() < count)
            words << loadSpace(workspace, space.id)->labelsStartingWith(prefix, count);
    }
    if (Progress unwatched; words.size() < count && !workspace.resources(taxonomy::HypernymsKind).isEmpty())
        words << taxonomy::openTaxonomy(workspace, {.scope = scope}, unwatched)->complete(prefix, count);
    words.removeDuplicates();
    return words.mid(0, count);
}

std::vector<std::pair<TextSpan, TextSpan>> sentencesWithBoth(Workspace &workspace, const Scope &scope,
                                                             const QString &first, const QString &second,
                                                             Progress &progress)
{
    const Hits others = hitsOfWord(workspace, scope, second, progress);
    SentenceJoin join(workspace, others);
    std::vector<std::pair<TextSpan, TextSpan>> found;
    for (const TextSpan &hit : hitsOfWord(workspace, scope, first, progress)) {
        progress.throwIfCancelled();
        const TextSpan *other = join.firstBeside(hit);
        if (other && (found.empty() || found.back().second != *other))
            found.emplace_back(hit, *other);
    }
    return found;
}

} // namespace semascope::profile
