#include "collocates.h"

#include "loglikelihood.h"
#include "unicode.h"

#include <cmath>

namespace semascope {
namespace {

/// Calls visit(hit, position, value, document) once for each token in the windows. The documents that
/// have hits are numbered from 1.
template <typename Visit>
void visitWindows(AttributeValues &tokens, const Hits &hits, const CollocateSettings &settings,
                  Progress &progress, Visit visit)
{
    TextSpan document;
    std::uint32_t documents = 0;
    Position done = 0;
    for (std::size_t index = 0; index < hits.size(); ++index) {
        const TextSpan &hit = hits[index];
        if (!document.contains(hit)) {
            progress.report(qint64(index), std::ssize(hits));
            document =
                tokens.corpus(hit.corpus).documentSpan(tokens.corpus(hit.corpus).documentAt(hit.begin));
            done = document.begin;
            ++documents;
        }
        // The tokens of a hit are nobody's collocates, so a window stops at the next hit, whose own window
        // goes on.
        const bool hasNext = index + 1 < hits.size() && document.contains(hits[index + 1]);
        const Position end =
            std::min(hit.end + Position(settings.after), hasNext ? hits[index + 1].begin : document.end);
        for (Position at = std::max(done, hit.begin - std::min(hit.begin, Position(settings.before)));
             at < std::max(end, hit.begin); ++at) {
            if (at < hit.begin || at >= hit.end)
                visit(hit, at, tokens.at(hit.corpus, at), documents);
        }
        done = std::max(end, hit.end);
    }
}

/// What the windows hold of one value. It is small, since there may be a million.
struct WindowTally
{
    std::uint32_t together = 0;
    std::uint32_t documents = 0;
    std::uint32_t lastDocument = 0;
};

/// Adds the part's count of each of the \a wanted values to \a frequencies, which are by value. Returns the
/// size of the part in tokens.
qint64 countInPart(AttributeValues &tokens, const Attribute &attribute, const Scope::Part &part,
                   const Column &wanted, std::vector<qint64> &frequencies, Progress &progress)
{
    Corpus &corpus = tokens.corpus(part.corpus.id);
    if (attribute == Attribute() && part.documents.empty()) {
        // A search among the keys costs as much as looking up some twenty of them among the values.
        constexpr std::size_t SearchCost = 20;
        const KeyTable &table = corpus.keys();
        progress.throwIfCancelled();
        if (wanted.size() * SearchCost < table.keys.size()) {
            for (const std::uint32_t value : wanted) {
                if (const auto key = table.find(tokens.values()[value]))
                    frequencies[value] += table.counts[*key];
            }
        } else {
            for (std::uint32_t key = 0; key < table.keys.size(); ++key) {
                if (const auto value = tokens.values().find(table.keys[key]);
                    value && *value < frequencies.size())
                    frequencies[*value] += table.counts[key];
            }
        }
        return corpus.size();
    }

    qint64 size = 0;
    for (std::uint32_t document = 0; document < corpus.documentCount(); ++document) {
        progress.throwIfCancelled();
        const TextSpan span = part.contains(document) ? corpus.documentSpan(document) : TextSpan();
        size += span.end - span.begin;
        for (Position at = span.begin; at < span.end; ++at) {
            if (const std::uint32_t value = tokens.ofId(corpus.id(), corpus.idAt(attribute.layer, at));
                value < frequencies.size())
                ++frequencies[value];
        }
    }
    return size;
}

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
    AttributeValues tokens(workspace, settings.attribute);
    std::vector<WindowTally> tallies;
    qint64 windowTokens = 0;
    visitWindows(tokens, hits, settings, progress,
                 [&](const TextSpan &, Position, std::uint32_t value, std::uint32_t document) {
                     if (value >= tallies.size())
                         tallies.resize(value + 1);
                     ++windowTokens;
                     ++tallies[value].together;
                     tallies[value].documents +=
                         std::uint32_t(std::exchange(tallies[value].lastDocument, document) != document);
                 });

    Column wanted;
    for (std::uint32_t value = 0; value < tallies.size(); ++value) {
        if (qint64(tallies[value].together) >= std::max(settings.minimumCount, 1) &&
            hasLetterOrDigit(tokens.values()[value]))
            wanted.push_back(value);
    }
    std::vector<qint64> frequencies(tallies.size());
    qint64 allTokens = 0;
    for (const Scope::Part &part : scope.parts)
        allTokens += countInPart(tokens, settings.attribute, part, wanted, frequencies, progress);

    std::vector<Collocate> collocates;
    collocates.reserve(wanted.size());
    for (const std::uint32_t value : wanted) {
        collocates.push_back({std::string(tokens.values()[value]), tallies[value].together,
                              frequencies[value], tallies[value].documents});
        score(collocates.back(), double(hits.size()), double(windowTokens), double(allTokens));
    }
    std::ranges::stable_sort(collocates, std::greater(), &Collocate::logDice);
    return collocates;
}

std::vector<std::pair<TextSpan, TextSpan>> collocationsOf(Workspace &workspace, const Hits &hits,
                                                          const CollocateSettings &settings,
                                                          const std::string &value, Progress &progress)
{
    AttributeValues tokens(workspace, settings.attribute);
    std::vector<std::pair<TextSpan, TextSpan>> found;
    std::optional<std::uint32_t> wanted;
    std::uint32_t compared = 0;
    visitWindows(tokens, hits, settings, progress,
                 [&](const TextSpan &hit, Position at, std::uint32_t seen, std::uint32_t) {
                     for (; compared < tokens.values().size(); ++compared)
                         wanted = tokens.values()[compared] == value ? compared : wanted;
                     if (seen == wanted)
                         found.emplace_back(hit, TextSpan{hit.corpus, at, at + 1});
                 });
    return found;
}

} // namespace semascope
