#include "textcard.h"

#include "hitgroups.h"
#include "translate.h"
#include "unicode.h"

namespace semascope {

ItemCard cardInText(Corpus &corpus, const TextSpan &span, const QString &labelKind,
                    const QList<TextSpan> &secondary, int sentencesBefore, int sentencesAfter)
{
    const TextSpan shown = sentencesAround(corpus, span, sentencesBefore, sentencesAfter);
    const DocumentInfo document = corpus.document(corpus.documentAt(span.begin));
    const QString corpusName = corpus.workspace().resource(corpus.id()).name;
    ItemCard card{.target = LabelTarget::inText(labelKind, corpus.anchor(span.begin, span.end)),
                  .text = toQString(corpus.text(shown.begin, shown.end)),
                  .source = document.title.isEmpty() || document.title == corpusName
                                ? corpusName
                                : Tr::tr("%1 · %2").arg(document.title, corpusName)};

    const auto mark = [&](const TextSpan &part, Highlight::Role role) {
        if (part.begin < shown.begin || part.end > shown.end)
            return;
        const auto lengthOf = [&corpus](Position begin, Position end) {
            return int(toQString(corpus.text(begin, end)).size());
        };
        const Position begin = corpus.startOfToken(part.begin);
        const int end = lengthOf(shown.begin, part.end);
        card.highlights << Highlight{end - lengthOf(begin, part.end), end, role};
    };
    for (const TextSpan &part : secondary)
        mark(part, Highlight::Role::Secondary);
    mark(span, Highlight::Role::Primary);
    return card;
}

Hits locateTargets(Workspace &workspace, const Scope &scope, const QList<LabelTarget> &targets)
{
    Hits hits;
    for (const Scope::Part &part : scope.parts) {
        Corpus corpus(workspace, part.corpus.id);
        for (const LabelTarget &target : targets) {
            if (const std::optional<TextAnchor> anchor = target.anchor())
                std::ranges::copy_if(
                    corpus.locate(*anchor), std::back_inserter(hits),
                    [&](const TextSpan &span) { return part.contains(corpus.documentAt(span.begin)); });
        }
    }
    std::ranges::sort(hits);
    hits.erase(std::unique(hits.begin(), hits.end()), hits.end());
    return hits;
}

std::function<QString(qint64)> strataOfHits(Workspace &workspace, const Hits &hits, const QString &key,
                                            Progress &progress)
{
    return [groups =
                std::make_shared<HitGroups>(HitGroups::make(workspace, hits, HitKey::parse(key), progress))](
               qint64 index) { return toQString(groups->values[groups->groupOfHit[std::size_t(index)]]); };
}

} // namespace semascope
