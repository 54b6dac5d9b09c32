#include "kwic.h"

#include "unicode.h"

namespace semascope {

KwicLine kwicLine(Corpus &corpus, const TextSpan &hit, int tokens)
{
    const std::uint32_t number = corpus.documentAt(hit.begin);
    const TextSpan document = corpus.documentSpan(number);
    const Position match = corpus.startOfToken(hit.begin);
    const Position begin = match - std::min(Position(tokens), match - document.begin);
    const Position end = std::min(hit.end + Position(tokens), document.end);
    const auto oneLine = [&corpus](Position from, Position to) {
        return toQString(corpus.text(from, to)).simplified();
    };
    return {corpus.document(number), oneLine(begin, match), oneLine(match, hit.end), oneLine(hit.end, end)};
}

TextSpan sentencesAround(Corpus &corpus, const TextSpan &span, int before, int after)
{
    const TextSpan document = corpus.documentSpan(corpus.documentAt(span.begin));
    TextSpan around{span.corpus, corpus.sentenceSpan(span.begin).begin,
                    corpus.sentenceSpan(span.end - 1).end};
    for (; before > 0 && around.begin > document.begin; --before)
        around.begin = corpus.sentenceSpan(around.begin - 1).begin;
    for (; after > 0 && around.end < document.end; --after)
        around.end = corpus.sentenceSpan(around.end).end;
    return around;
}

qint64 countDocuments(Workspace &workspace, const Hits &hits)
{
    Corpora corpora(workspace);
    std::vector<std::pair<ResourceId, Position>> starts;
    TextSpan document;
    for (const TextSpan &hit : hits) {
        if (document.contains(hit))
            continue;
        Corpus &corpus = corpora[hit.corpus];
        document = corpus.documentSpan(corpus.documentAt(hit.begin));
        starts.emplace_back(hit.corpus, document.begin);
    }
    std::ranges::sort(starts);
    return std::unique(starts.begin(), starts.end()) - starts.begin();
}

} // namespace semascope
