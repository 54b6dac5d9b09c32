#pragma once

#include "corpus.h"
#include "place.h"

#include <QImage>

namespace semascope {

/// Marked text, in UTF-16 units.
struct Highlight
{
    /// The finding itself, such as a measurement; and what goes with it, such as the thing measured.
    enum class Role { Primary, Secondary };

    int begin = 0;
    int end = 0;
    Role role = Role::Primary;
};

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

    static EvidenceList of(const QString &title, const QList<Evidence> &items, const QString &summary = {});
};

/// The sentence around \a span, with that marked, and the \a secondary spans that fall within what is shown.
/// It has its source and its span, and a target of \a labelKind that points at the span.
Evidence evidenceInText(Corpus &corpus, const TextSpan &span, const QString &labelKind,
                        const QList<TextSpan> &secondary = {}, int sentencesBefore = 0,
                        int sentencesAfter = 0);

} // namespace semascope
