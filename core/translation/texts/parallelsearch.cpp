#include "parallelsearch.h"

#include "pairtokens.h"
#include "translationlabels.h"
#include "unicode.h"

#include <algorithm>

namespace semascope::translation {
namespace {

/// By number in the vocabulary.
using WordSet = std::vector<bool>;

const ParallelSide &sideOf(const ParallelCorpus &corpus, Side side)
{
    return side == Side::Source ? corpus.source : corpus.target;
}

/// Without backtracking past the last star, so no pattern is slow.
bool fitsWildcards(QStringView word, QStringView pattern)
{
    qsizetype at = 0;
    qsizetype next = 0;
    qsizetype star = -1;
    qsizetype resume = 0;
    while (at < word.size()) {
        if (next < pattern.size() && pattern[next] == '*') {
            star = next++;
            resume = at;
        } else if (next < pattern.size() && (pattern[next] == '?' || pattern[next] == word[at])) {
            ++next;
            ++at;
        } else if (star >= 0) {
            next = star + 1;
            at = ++resume;
        } else {
            return false;
        }
    }
    return std::ranges::all_of(pattern.sliced(next), [](QChar rest) { return rest == '*'; });
}

/// A term that is no word of the corpus is cut up as the corpus was, so "l'eau" and "汽车" are found as
/// phrases.
void addTerm(const Lexicon &vocabulary, const std::string &term, std::vector<WordSet> &phrase)
{
    const bool isWord = vocabulary.find(term).has_value() && term != "*";
    if (!isWord && term.find_first_of("*?|") != std::string::npos) {
        const QStringList patterns = toQString(term).split('|');
        WordSet &words = phrase.emplace_back(vocabulary.size());
        for (std::uint32_t word = 0; word < vocabulary.size(); ++word) {
            const QString text = toQString(vocabulary[word]);
            words[word] =
                std::ranges::any_of(patterns, [&](const QString &each) { return fitsWildcards(text, each); });
        }
        return;
    }
    for (const TokenSpan &token : isWord ? tokensAtSpaces(term) : tokeniseForAlignment(term)) {
        WordSet &words = phrase.emplace_back(vocabulary.size());
        if (const std::optional<std::uint32_t> word = vocabulary.find(token.in(term)))
            words[*word] = true;
    }
}

ParallelHits searchSide(const ParallelCorpus &corpus, const QString &query, Side which,
                        const Progress &progress)
{
    const ParallelSide &side = sideOf(corpus, which);
    std::vector<WordSet> phrase;
    for (const QString &term : query.simplified().split(' ')) {
        progress.throwIfCancelled();
        addTerm(side.vocabulary(), foldedKey(term.toStdString()), phrase);
        if (phrase.size() > MaxPairWords)
            return {};
    }
    ParallelHits hits;
    for (std::uint32_t pair = 0; pair < side.size() && !phrase.empty(); ++pair) {
        progress.throwIfCancelled();
        const std::span<const std::uint32_t> words = side.words(pair);
        for (std::size_t begin = 0; begin + phrase.size() <= words.size(); ++begin) {
            if (std::ranges::equal(phrase, words.subspan(begin, phrase.size()),
                                   [](const WordSet &wanted, std::uint32_t word) { return wanted[word]; }))
                hits.push_back({pair, std::uint16_t(begin), std::uint16_t(begin + phrase.size()), which});
        }
    }
    return hits;
}

QString spacedTokens(const ParallelSide &side, std::uint32_t pair)
{
    QStringList tokens;
    for (const TokenSpan &token : side.tokens(pair))
        tokens << toQString(token.in(side.text(pair))).replace(' ', QChar::Nbsp);
    return tokens.join(' ');
}

QStringList commonWords(const ParallelSide &side, const std::string &prefix, int count)
{
    std::vector<std::pair<qint64, std::uint32_t>> words(side.vocabulary().size());
    for (std::uint32_t pair = 0; pair < side.size(); ++pair) {
        for (const std::uint32_t word : side.words(pair))
            words[word] = {words[word].first - 1, word};
    }
    std::erase_if(words,
                  [&](const auto &word) { return !side.vocabulary()[word.second].starts_with(prefix); });
    const auto end = words.begin() + std::clamp<std::ptrdiff_t>(count, 0, std::ssize(words));
    std::partial_sort(words.begin(), end, words.end());
    QStringList found;
    for (auto word = words.begin(); word != end; ++word)
        found << toQString(side.spelling(word->second));
    return found;
}

} // namespace

MarkedWords::MarkedWords(const ParallelCorpus &corpus, const ParallelHit &hit)
{
    if (hit.side == Side::Source) {
        source = positionsBetween(hit.begin, hit.end);
        target = linkedTargets(corpus.links[hit.pair], source);
    } else {
        target = positionsBetween(hit.begin, hit.end);
        source = linkedSources(corpus.links[hit.pair], target);
    }
}

ParallelHits searchPairs(const ParallelCorpus &corpus, const QString &query, std::optional<Side> side,
                         Progress &progress)
{
    if (query.trimmed().isEmpty()) {
        ParallelHits hits(corpus.size());
        for (std::uint32_t pair = 0; pair < corpus.size(); ++pair)
            hits[pair].pair = pair;
        return hits;
    }
    ParallelHits hits = searchSide(corpus, query, side.value_or(Side::Source), progress);
    return hits.empty() && !side ? searchSide(corpus, query, Side::Target, progress) : hits;
}

QString equivalentOf(const ParallelCorpus &corpus, const ParallelHit &hit)
{
    const MarkedWords marked(corpus, hit);
    const std::string phrase = hit.side == Side::Source ? corpus.target.phrase(hit.pair, marked.target)
                                                        : corpus.source.phrase(hit.pair, marked.source);
    return toQString(phrase.empty() ? "—" : phrase);
}

QList<std::pair<QString, qint64>> countEquivalents(const ParallelCorpus &corpus, const ParallelHits &hits,
                                                   Progress &progress)
{
    QHash<QString, qint64> counts;
    for (const ParallelHit &hit : hits) {
        progress.throwIfCancelled();
        if (!hit.isWholePair())
            ++counts[equivalentOf(corpus, hit)];
    }
    QList<std::pair<QString, qint64>> equivalents(counts.constKeyValueBegin(), counts.constKeyValueEnd());
    std::ranges::sort(equivalents, [](const auto &left, const auto &right) {
        return std::tie(right.second, left.first) < std::tie(left.second, right.first);
    });
    return equivalents;
}

void keepEquivalent(const ParallelCorpus &corpus, ParallelHits &hits, const QString &equivalent,
                    Progress &progress)
{
    if (equivalent.isEmpty())
        return;
    std::erase_if(hits, [&, wanted = equivalent.toLower()](const ParallelHit &hit) {
        progress.throwIfCancelled();
        return equivalentOf(corpus, hit) != wanted;
    });
}

LabelTarget hitTarget(const ParallelCorpus &corpus, const ParallelHit &hit)
{
    const MarkedWords marked(corpus, hit);
    return hit.isWholePair() ? pairTarget(corpus, hit.pair)
                             : linkTarget(corpus, hit.pair, marked.source, marked.target);
}

void keepAccepted(const ParallelCorpus &corpus, ParallelHits &hits, const LabelFilter &filter,
                  Progress &progress)
{
    if (!filter.isActive())
        return;
    std::erase_if(hits, [&](const ParallelHit &hit) {
        progress.throwIfCancelled();
        return !filter.accepts(hitTarget(corpus, hit));
    });
}

void writePairHits(const ParallelCorpus &corpus, const ParallelHits &hits, TableSink &sink,
                   Progress &progress)
{
    sink.begin({"pair", "match", "equivalent", "source", "target"});
    qint64 done = 0;
    for (const ParallelHit &hit : hits) {
        progress.report(done++, std::ssize(hits));
        const QString match =
            toQString(sideOf(corpus, hit.side).phrase(hit.pair, positionsBetween(hit.begin, hit.end)));
        sink.addRow({hit.pair + 1, match, hit.isWholePair() ? QString() : equivalentOf(corpus, hit),
                     toQString(corpus.source.text(hit.pair)), toQString(corpus.target.text(hit.pair))});
    }
}

void writeAlignment(const ParallelCorpus &corpus, TableSink &sink, Progress &progress)
{
    sink.begin({"pair", "source", "target", "links"});
    for (std::uint32_t pair = 0; pair < corpus.size(); ++pair) {
        progress.report(pair, corpus.size());
        sink.addRow({pair + 1, spacedTokens(corpus.source, pair), spacedTokens(corpus.target, pair),
                     toQString(linksText(corpus.links[pair]))});
    }
}

QStringList completeParallelWord(const ParallelCorpus &corpus, const QString &prefix, int count)
{
    const std::string key = foldedKey(prefix.toStdString());
    QStringList words = commonWords(corpus.source, key, count);
    words += commonWords(corpus.target, key, count - int(words.size()));
    words.removeDuplicates();
    return words;
}

QString exampleSourceWord(const ParallelCorpus &corpus)
{
    constexpr int Candidates = 100;
    constexpr qsizetype MeaningfulLength = 7;
    const QStringList common = commonWords(corpus.source, {}, Candidates);
    const auto meaningfulLetters = [](const QString &word) {
        return std::min(word.size(), +MeaningfulLength);
    };
    return *std::ranges::max_element(common, {}, meaningfulLetters);
}

} // namespace semascope::translation
