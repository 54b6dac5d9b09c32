#include "collocates.h"

#include "loglikelihood.h"
#include "unicode.h"

#include <cmath>

namespace semascope {
namespace {

/// Calls visit(hit, position, value, start of document) once for each token in the windows.
template <typename Visit>
void visitWindows(AttributeValues &tokens, const Hits &hits, const CollocateSettings &settings,
                  Progress &progress, Visit visit)
{
    TextSpan document;
    Position done = 0;
    for (std::size_t index = 0; index < hits.size(); ++index) {
        const TextSpan &hit = hits[index];
        if (!document.contains(hit)) {
            progress.report(qint64(index), std::ssize(hits));
            document =
                tokens.corpus(hit.corpus).documentSpan(tokens.corpus(hit.corpus).documentAt(hit.begin));
            done = document.begin;
        }
        // The tokens of a hit are nobody's collocates, so a window stops at the next hit, whose own window
        // goes on.
        const bool hasNext = index + 1 < hits.size() && document.contains(hits[index + 1]);
        const Position end =
            std::min(hit.end + Position(settings.after), hasNext ? hits[index + 1].begin : document.end);
        for (Position at = std::max(done, hit.begin - std::min(hit.begin, Position(settings.before)));
             at < std::max(end, hit.begin); ++at) {
            if (at < hit.begin || at >= hit.end)
                visit(hit, at, tokens.at(hit.corpus, at), document);
        }
        done = std::max(end, hit.end);
    }
}

/// Adds to the collocates' frequencies, which are by value, and returns the size of the part in tokens.
qint64 countInPart(AttributeValues &tokens, const Attribute &attribute, const Scope::Part &part,
                   std::vector<Collocate> &collocates, Progress &progress)
{
    Corpus &corpus = tokens.corpus(part.corpus.id);
    if (attribute == Attribute() && part.documents.empty()) {
        for (Collocate &collocate : collocates) {
            if (const auto key = collocate.value.empty() ? std::nullopt : corpus.keys().find(collocate.value))
                collocate.frequency += corpus.keys().counts[*key];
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
                value < collocates.size())
                ++collocates[value].frequency;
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
    std::vector<Collocate> collocates;
    std::vector<TextSpan> lastSeenIn;
    qint64 windowTokens = 0;
    visitWindows(tokens, hits, settings, progress,
                 [&](const TextSpan &, Position, std::uint32_t value, const TextSpan &document) {
                     if (value >= collocates.size()) {
                         collocates.resize(value + 1);
                         lastSeenIn.resize(value + 1);
                     }
                     ++windowTokens;
                     ++collocates[value].together;
                     collocates[value].documents +=
                         int(std::exchange(lastSeenIn[value], document) != document);
                 });

    for (std::uint32_t value = 0; value < collocates.size(); ++value) {
        if (collocates[value].together >= settings.minimumCount && hasLetterOrDigit(tokens.values()[value]))
            collocates[value].value = tokens.values()[value];
    }
    qint64 allTokens = 0;
    for (const Scope::Part &part : scope.parts)
        allTokens += countInPart(tokens, settings.attribute, part, collocates, progress);

    std::erase_if(collocates, [](const Collocate &collocate) { return collocate.value.empty(); });
    for (Collocate &collocate : collocates)
        score(collocate, double(hits.size()), double(windowTokens), double(allTokens));
    std::ranges::stable_sort(collocates, std::greater(), &Collocate::logDice);
    return collocates;
}

std::vector<std::pair<TextSpan, TextSpan>> collocationsOf(Workspace &workspace, const Hits &hits,
                                                          const CollocateSettings &settings,
                                                          const std::string &value, Progress &progress)
{
    AttributeValues tokens(workspace, settings.attribute);
    std::vector<std::pair<TextSpan, TextSpan>> found;
    visitWindows(tokens, hits, settings, progress,
                 [&](const TextSpan &hit, Position at, std::uint32_t seen, const TextSpan &) {
                     if (tokens.values()[seen] == value)
                         found.emplace_back(hit, TextSpan{hit.corpus, at, at + 1});
                 });
    return found;
}

} // namespace semascope
