#pragma once

#include "corpus.h"
#include "itemcard.h"
#include "place.h"

#include <QImage>

namespace semascope {

/// One item in the evidence panel.
struct Evidence
{
    /// Plain text.
    QString text;
    QList<Highlight> highlights;
    /// Where it comes from.
    QString source;
    /// What the program made of it, such as "190 kg, adult male".
    QString remark;
    QImage picture;

    /// What right and wrong apply to. Without it the item takes no labels.
    LabelTarget target;
    /// With this, opening the item shows its wider context and its tree.
    std::optional<TextSpan> span;
    /// Otherwise, opening it goes here.
    std::optional<Place> link;

    /// What is to be judged, if the text alone does not say. It stands in for the remark in a blind review.
    QString claim;
    /// What a sample can be stratified by, such as {"pattern", "such as"}.
    QMap<QString, QString> facets;
    /// It is known only from a label or a sample: the workspace no longer has it.
    bool isGone = false;
};

/// What lies behind one mark on screen.
struct EvidenceList
{
    QString title;
    /// A line below the title, such as from how many documents the items come.
    QString summary;
    qint64 count = 0;
    /// Gives the items from \a first on, as they are scrolled to. It runs on a worker thread, so it captures
    /// values only.
    std::function<QList<Evidence>(Workspace &, qint64 first, qint64 count)> fetch;
    /// If set, called when the last item has been labelled, for the view to move on to its next mark.
    std::function<void()> moveOn;
    /// If set, where in the text each item is, so that a long list is stratified without being fetched.
    std::shared_ptr<const std::vector<TextSpan>> spans;
    /// Whether to show only the user's own labels.
    bool isBlind = false;

    static EvidenceList of(const QString &title, const QList<Evidence> &items, const QString &summary = {});
};

/// Gives a list of items on a worker thread, so it captures values only. Empty if there are none.
using ItemSource = std::function<EvidenceList(Workspace &, Progress &)>;

/// An item for each hit. They are in the order of the text, so that a sample does not depend on the order
/// shown.
ItemSource sourceOfHits(const QString &title, const std::shared_ptr<const std::vector<TextSpan>> &hits,
                        const std::function<Evidence(Workspace &, const TextSpan &)> &describe);

/// Fetches the whole list, a page at a time.
void forEachEvidence(Workspace &workspace, const EvidenceList &list, Progress &progress,
                     const std::function<void(qint64 index, const Evidence &)> &visit);
/// The items at these \a indices.
EvidenceList evidenceAt(const EvidenceList &list, std::vector<qint64> indices);
/// Without the items whose labels fail the \a filter, which is the text of a LabelFilter.
EvidenceList filteredEvidence(Workspace &workspace, const EvidenceList &list, const QString &filter,
                              Progress &progress);

ItemCard cardOf(const Evidence &evidence);
/// It has no span, which only a workspace can tell.
Evidence evidenceOfCard(const ItemCard &card);

/// The sentence around \a span, with that marked, and the \a secondary spans that fall within what is shown.
/// It has its source and its span, and a target of \a labelKind that points at the span.
Evidence evidenceInText(Corpus &corpus, const TextSpan &span, const QString &labelKind,
                        const QList<TextSpan> &secondary = {}, int sentencesBefore = 0,
                        int sentencesAfter = 0);

} // namespace semascope
