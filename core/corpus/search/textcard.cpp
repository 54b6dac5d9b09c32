#include "textcard.h"

#include "excerpts.h"
#include "hitgroups.h"
#include "translate.h"
#include "unicode.h"

namespace semascope {
namespace {

/// Stands for text that is not here.
constexpr QStringView Omission = u" … ";

/// Neighbouring excerpts were not neighbours in the text, so only those that hold a mark are shown.
Hits excerptsHolding(Corpus &corpus, const QList<TextSpan> &marks)
{
    Hits excerpts;
    for (const TextSpan &mark : marks)
        excerpts.push_back(corpus.sentenceSpan(mark.begin));
    std::ranges::sort(excerpts);
    excerpts.erase(std::ranges::unique(excerpts).begin(), excerpts.end());
    return excerpts;
}

} // namespace

ItemCard cardInText(Corpus &corpus, const TextSpan &span, const QString &labelKind,
                    const QList<TextSpan> &secondary, int sentencesBefore, int sentencesAfter)
{
    const DocumentInfo document = corpus.document(corpus.documentAt(span.begin));
    const Resource resource = corpus.workspace().resource(corpus.id());
    ItemCard card{.target = LabelTarget::inText(labelKind, corpus.anchor(span.begin, span.end)),
                  .source = document.title.isEmpty() || document.title == resource.name
                                ? resource.name
                                : Tr::tr("%1 · %2").arg(document.title, resource.name)};

    const QList<TextSpan> marks = secondary + QList{span};
    const std::optional<ExcerptExtent> extent = excerptExtentOf(resource);
    const Hits stretches = extent ? excerptsHolding(corpus, marks)
                                  : Hits{sentencesAround(corpus, span, sentencesBefore, sentencesAfter)};
    QList<int> starts;
    for (const TextSpan &stretch : stretches) {
        if (!card.text.isEmpty())
            card.text += Omission;
        else if (extent == ExcerptExtent::Finding)
            card.text += Omission.sliced(1);
        starts << int(card.text.size());
        card.text += toQString(corpus.text(stretch.begin, stretch.end));
    }
    if (extent == ExcerptExtent::Finding)
        card.text += Omission.chopped(1);

    const auto lengthOf = [&corpus](Position begin, Position end) {
        return int(toQString(corpus.text(begin, end)).size());
    };
    for (const TextSpan &mark : marks) {
        const auto stretch = std::ranges::find_if(stretches, [&mark](const TextSpan &each) {
            return mark.begin >= each.begin && mark.end <= each.end;
        });
        if (stretch == stretches.end())
            continue;
        const int end = starts[stretch - stretches.begin()] + lengthOf(stretch->begin, mark.end);
        card.highlights << Highlight{end - lengthOf(corpus.startOfToken(mark.begin), mark.end), end,
                                     &mark == &marks.last() ? Highlight::Role::Primary
                                                            : Highlight::Role::Secondary};
    }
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
    HitGroups groups = HitGroups::make(workspace, hits, HitKey::parse(key), progress);
    QStringList names;
    for (std::uint32_t group = 0; group < groups.values.size(); ++group)
        names << toQString(groups.values[group]);
    return [names, groupOfHit = std::move(groups.groupOfHit)](qint64 index) {
        return names[groupOfHit[std::size_t(index)]];
    };
}

} // namespace semascope
