#include "collocates.h"

#include "hitcursor.h"
#include "loglikelihood.h"
#include "scopevalues.h"
#include "search.h"

#include <cmath>

namespace semascope {
namespace {

/// Calls visit(hit, window, document) for the stretches before and after each hit, which do not overlap. The
/// documents that have hits are numbered from 1.
template <typename Visit>
void visitWindows(Corpora &corpora, const Hits &hits, const CollocateSettings &settings, Progress &progress,
                  Visit visit)
{
    TextSpan document;
    std::uint32_t documents = 0;
    Position done = 0;
    for (std::size_t index = 0; index < hits.size(); ++index) {
        const TextSpan &hit = hits[index];
        if (!document.contains(hit)) {
            progress.report(qint64(index), std::ssize(hits));
            const Corpus &corpus = corpora[hit.corpus];
            document = corpus.documentSpan(corpus.documentAt(hit.begin));
            done = document.begin;
            ++documents;
        }
        // The tokens of a hit are nobody's collocates, so a window stops at the next hit, whose own window
        // goes on.
        const bool hasNext = index + 1 < hits.size() && document.contains(hits[index + 1]);
        const Position begin = std::max(done, hit.begin - std::min(hit.begin, Position(settings.before)));
        const Position end =
            std::min(hit.end + Position(settings.after), hasNext ? hits[index + 1].begin : document.end);
        for (const TextSpan &window :
             {TextSpan{hit.corpus, begin, hit.begin}, TextSpan{hit.corpus, std::max(begin, hit.end), end}}) {
            if (window.begin < window.end)
                visit(hit, window, documents);
        }
        done = std::max(end, hit.end);
    }
}

/// The same with visit(hit, position, value, document) for each token.
template <typename Visit>
void visitTokens(Workspace &workspace, const ScopeValues &values, const Hits &hits,
                 const CollocateSettings &settings, Progress &progress, Visit visit)
{
    Corpora corpora(workspace);
    ScopeValues::Reader reader;
    visitWindows(corpora, hits, settings, progress,
                 [&](const TextSpan &hit, const TextSpan &window, std::uint32_t document) {
                     if (!reader.corpus || reader.corpus->id() != window.corpus)
                         reader = values.readerOf(corpora[window.corpus]);
                     for (Position at = window.begin; at < window.end; ++at)
                         visit(hit, at, reader.at(at), document);
                 });
}

/// What the windows hold of one value. It is small, since there may be a million.
struct WindowTally
{
    std::uint32_t value = 0;
    std::uint32_t together = 0;
    std::uint32_t documents = 0;
    std::uint32_t lastDocument = 0;
};

void score(Collocate &collocate, double hits, double windowTokens, double allTokens)
{
    const auto together = double(collocate.together);
    const auto frequency = double(collocate.frequency);
    const double share = frequency / allTokens;
    collocate.logDice = 14 + std::log2(2 * together / (hits + frequency));
    collocate.mutualInformation = std::log2(together / (windowTokens * share));

    collocate.logLikelihood =
        signedLogLikelihood(together, windowTokens, frequency - together, allTokens - windowTokens);
}

} // namespace

std::vector<Collocate> findCollocates(Workspace &workspace, const Scope &scope, const Hits &hits,
                                      const CollocateSettings &settings, Progress &progress)
{
    const auto values = ScopeValues::of(workspace, scope, settings.attribute, progress);
    // In the order in which their values are met, from 1.
    std::vector<WindowTally> tallies(1);
    Column tallyOfValue(values->counts.size());
    qint64 windowTokens = 0;
    visitTokens(workspace, *values, hits, settings, progress,
                [&](const TextSpan &, Position, std::uint32_t value, std::uint32_t document) {
                    if (tallyOfValue[value] == 0) {
                        tallyOfValue[value] = std::uint32_t(tallies.size());
                        tallies.push_back({value});
                    }
                    WindowTally &tally = tallies[tallyOfValue[value]];
                    ++windowTokens;
                    ++tally.together;
                    tally.documents += std::uint32_t(std::exchange(tally.lastDocument, document) != document);
                });

    std::vector<Collocate> collocates;
    for (const WindowTally &tally : tallies) {
        if (qint64(tally.together) < std::max(settings.minimumCount, 1) || !values->isWord[tally.value])
            continue;
        // The second pass may have tagged more since the scope was counted.
        const qint64 frequency = std::max<qint64>(values->counts[tally.value], tally.together);
        collocates.push_back(
            {std::string(values->values[tally.value]), tally.together, frequency, tally.documents});
        score(collocates.back(), double(hits.size()), double(windowTokens), double(values->tokens));
    }
    std::ranges::stable_sort(collocates, std::greater(), &Collocate::logDice);
    return collocates;
}

std::vector<std::pair<TextSpan, TextSpan>> collocationsOf(Workspace &workspace, const Scope &scope,
                                                          const Hits &hits, const CollocateSettings &settings,
                                                          const std::string &value, Progress &progress)
{
    std::vector<std::pair<TextSpan, TextSpan>> found;
    if (settings.attribute != Attribute()) {
        const auto values = ScopeValues::of(workspace, scope, settings.attribute, progress);
        visitTokens(workspace, *values, hits, settings, progress,
                    [&, wanted = values->values.find(value)](const TextSpan &hit, Position at,
                                                             std::uint32_t seen, std::uint32_t) {
                        if (seen == wanted)
                            found.emplace_back(hit, TextSpan{hit.corpus, at, at + 1});
                    });
        return found;
    }

    // The index knows where a word is, so the text need not be read again.
    CorpusQuery query;
    query.pattern.test.type = TokenTest::Type::Value;
    query.pattern.test.value = {.isFolded = true, .literals = {value}};
    const Hits others = findHits(workspace, scope, query, progress);
    HitCursor cursor(others);
    Corpora corpora(workspace);
    visitWindows(corpora, hits, settings, progress,
                 [&](const TextSpan &hit, const TextSpan &window, std::uint32_t) {
                     for (std::size_t other = cursor.firstFrom(window.corpus, window.begin);
                          other < others.size() && window.contains(others[other]); ++other)
                         found.emplace_back(hit, others[other]);
                 });
    return found;
}

} // namespace semascope
