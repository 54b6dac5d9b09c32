#include "evidence.h"

#include "labelfilter.h"
#include "storedplace.h"
#include "textcard.h"
#include "translate.h"

#include <QBuffer>

#include <span>

namespace semascope {

EvidenceList EvidenceList::of(const QString &title, const QList<Evidence> &items, const QString &summary)
{
    return {title, summary, items.size(),
            [items](Workspace &, qint64 first, qint64 count) { return items.mid(first, count); }};
}

ItemSource sourceOfHits(const QString &title, const std::shared_ptr<const Hits> &hits,
                        const std::function<Evidence(Workspace &, const TextSpan &)> &describe)
{
    return [title, describe, hits](Workspace &, Progress &) {
        std::shared_ptr<const Hits> sorted = hits;
        if (!std::ranges::is_sorted(*hits)) {
            Hits copy = *hits;
            std::ranges::sort(copy);
            sorted = std::make_shared<const Hits>(std::move(copy));
        }
        const auto fetch = [describe, sorted](Workspace &workspace, qint64 first, qint64 count) {
            QList<Evidence> items;
            for (const TextSpan &hit : std::span(*sorted).subspan(first, count))
                items << describe(workspace, hit);
            return items;
        };
        return EvidenceList{.title = title, .count = std::ssize(*sorted), .fetch = fetch, .spans = sorted};
    };
}

void forEachEvidence(Workspace &workspace, const EvidenceList &list, Progress &progress,
                     const std::function<void(qint64, const Evidence &)> &visit)
{
    constexpr qint64 PageSize = 100;
    for (qint64 first = 0; first < list.count; first += PageSize) {
        progress.report(first, list.count);
        qint64 index = first;
        for (const Evidence &evidence : list.fetch(workspace, first, std::min(PageSize, list.count - first)))
            visit(index++, evidence);
    }
}

EvidenceList evidenceAt(const EvidenceList &list, std::vector<qint64> indices)
{
    EvidenceList part = list;
    part.count = std::ssize(indices);
    part.spans = nullptr;
    part.fetch = [fetch = list.fetch, kept = std::make_shared<const std::vector<qint64>>(std::move(indices))](
                     Workspace &workspace, qint64 first, qint64 count) {
        QList<Evidence> items;
        // Neighbours are fetched together, which spares opening their corpus for each.
        for (qint64 begin = first, end = first; begin < first + count; begin = end) {
            while (end < first + count && (*kept)[end] - (*kept)[begin] == end - begin)
                ++end;
            items += fetch(workspace, (*kept)[begin], end - begin);
        }
        return items;
    };
    return part;
}

EvidenceList filteredEvidence(Workspace &workspace, const EvidenceList &list, const QString &filter,
                              Progress &progress)
{
    const LabelFilter labels(workspace, filter);
    if (!labels.isActive())
        return list;
    std::vector<qint64> kept;
    forEachEvidence(workspace, list, progress, [&](qint64 index, const Evidence &evidence) {
        if (!evidence.target.isValid() || labels.accepts(evidence.target))
            kept.push_back(index);
    });
    EvidenceList filtered = evidenceAt(list, std::move(kept));
    if (const auto hidden = int(list.count - filtered.count); hidden > 0) {
        const QString notice = Tr::tr("The label filter hides %Ln item(s).", nullptr, hidden);
        filtered.summary = (list.summary + '\n' + notice).trimmed();
    }
    return filtered;
}

ItemCard cardOf(const Evidence &evidence)
{
    QBuffer picture;
    if (!evidence.picture.isNull())
        evidence.picture.save(&picture, "PNG");
    return {.target = evidence.target,
            .text = evidence.text,
            .highlights = evidence.highlights,
            .source = evidence.source,
            .remark = evidence.remark,
            .claim = evidence.claim,
            .picture = picture.data(),
            .link = evidence.link ? evidence.link->toString() : QString()};
}

Evidence evidenceOfCard(const ItemCard &card)
{
    return {.text = card.text,
            .highlights = card.highlights,
            .source = card.source,
            .remark = card.remark,
            .picture = card.picture.isEmpty() ? QImage() : QImage::fromData(card.picture, "PNG"),
            .target = card.target,
            .link = card.link.isEmpty() ? std::nullopt : std::optional(storedPlace(card.link)),
            .claim = card.claim};
}

Evidence evidenceInText(Corpus &corpus, const TextSpan &span, const QString &labelKind,
                        const QList<TextSpan> &secondary, int sentencesBefore, int sentencesAfter)
{
    Evidence evidence =
        evidenceOfCard(cardInText(corpus, span, labelKind, secondary, sentencesBefore, sentencesAfter));
    evidence.span = span;
    return evidence;
}

} // namespace semascope
