#include "evidencesampling.h"

#include "bookmarks.h"
#include "dispersion.h"
#include "labelleditems.h"
#include "textcard.h"
#include "translate.h"

#include <QSet>

namespace semascope::review {
namespace {

QList<Evidence> firstItems(Workspace &workspace, const EvidenceList &list)
{
    constexpr qint64 EnoughToTell = 30;
    return list.count == 0 ? QList<Evidence>() : list.fetch(workspace, 0, std::min(EnoughToTell, list.count));
}

/// What a reading of a whole list finds of the items that take labels.
struct Census
{
    std::vector<qint64> indices;
    QStringList facets;
    Hits spans;
    /// For each item, where its span is among those; -1 if it has none.
    std::vector<qint64> spanNumbers;

    Census(Workspace &workspace, const EvidenceList &list, const QString &facet, Progress &progress)
    {
        progress.beginStage(Tr::tr("Reading the items"));
        QSet<std::pair<QString, QString>> seen;
        forEachEvidence(workspace, list, progress, [&](qint64 index, const Evidence &evidence) {
            const std::pair target(evidence.target.kind, evidence.target.item);
            if (!evidence.target.isValid() || seen.contains(target))
                return;
            seen << target;
            indices.push_back(index);
            facets << evidence.facets.value(facet);
            spanNumbers.push_back(evidence.span ? std::ssize(spans) : -1);
            if (evidence.span)
                spans.push_back(*evidence.span);
        });
    }
};

} // namespace

QList<std::pair<QString, QString>> strataChoices(Workspace &workspace, const EvidenceList &list,
                                                 const QString &scope)
{
    QStringList names;
    bool isInText = false;
    for (const Evidence &evidence : firstItems(workspace, list)) {
        names += evidence.facets.keys();
        isInText = isInText || (evidence.span && evidence.target.isValid());
    }
    names.removeDuplicates();
    QList<std::pair<QString, QString>> choices;
    for (const QString &name : std::as_const(names))
        choices.emplace_back(name, name);
    if (!isInText)
        return choices;
    choices +=
        {{"corpus", Tr::tr("corpus")}, {"title", Tr::tr("document")}, {"match", Tr::tr("the marked words")}};
    for (const QString &field : metadataFields(workspace, Scope::named(workspace, scope))) {
        if (!names.contains(field))
            choices.emplace_back(field, field);
    }
    return choices;
}

Sample sampleOfEvidence(Workspace &workspace, const EvidenceList &list, const SampleDesign &design,
                        Progress &progress)
{
    const QString &key = design.stratifiedBy;
    const bool isByFacet = std::ranges::any_of(firstItems(workspace, list), [&key](const Evidence &evidence) {
        return evidence.facets.contains(key);
    });
    const bool isByText = !key.isEmpty() && !isByFacet;
    const auto cardAt = [&](qint64 index) { return cardOf(list.fetch(workspace, index, 1).value(0)); };
    if (list.spans && !isByFacet)
        return drawSample(
            {list.count, cardAt, isByText ? strataOfHits(workspace, *list.spans, key, progress) : nullptr},
            design, progress);

    // A long list is nearly always of one kind of item, and then need not be read.
    if (constexpr qint64 LongList = 5000; key.isEmpty() && list.count > LongList) {
        Sample sample = drawSample({list.count, cardAt}, design, progress);
        if (std::ranges::all_of(sample.items,
                                [](const Sample::Item &item) { return item.card.target.isValid(); }))
            return sample;
    }

    const Census census(workspace, list, key, progress);
    const auto stratumOfSpan = isByText ? strataOfHits(workspace, census.spans, key, progress) : nullptr;
    const auto stratumAt = [&](qint64 item) {
        const qint64 span = census.spanNumbers[item];
        return isByText && span >= 0 ? stratumOfSpan(span) : census.facets[item];
    };
    return drawSample(
        {std::ssize(census.indices), [&](qint64 item) { return cardAt(census.indices[item]); }, stratumAt},
        design, progress);
}

ItemCard visibleCard(const Sample &sample, int item)
{
    ItemCard card = sample.items[item].card;
    if (sample.isBlind)
        card.source = card.remark = card.link = QString();
    return card;
}

EvidenceList evidenceOfSample(const QString &title, const std::shared_ptr<const Sample> &sample,
                              const QList<int> &items)
{
    const auto fetch = [sample, items](Workspace &workspace, qint64 first, qint64 count) {
        LabelledItemFinder finder(workspace);
        // A workspace that was handed out never had the items' sources.
        const bool isHandout = workspace.resources().isEmpty() && Bookmarks::read(workspace).areShownFirst;
        QList<Evidence> found;
        for (const int item : items.mid(first, count)) {
            Evidence evidence = evidenceOfCard(visibleCard(*sample, item));
            evidence.span = finder.locate(evidence.target);
            evidence.isGone = !isHandout && finder.isGone(evidence.target);
            found << evidence;
        }
        return found;
    };
    return {.title = title, .count = items.size(), .fetch = fetch, .isBlind = sample->isBlind};
}

} // namespace semascope::review
