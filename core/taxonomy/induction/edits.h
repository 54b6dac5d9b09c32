#pragma once

#include "labelstore.h"

namespace semascope::taxonomy {

/// A hyponym and a hypernym.
using TermPair = std::pair<QString, QString>;

/// What the user has changed, replayed from the labels in the order that they were given. Labels name terms
/// and not resources, so they hold for every taxonomy and survive retraining.
struct Edits
{
    /// Gives a term another name: in all its edges, or in only one, which splits it.
    struct Renaming
    {
        QString from;
        QString to;
        std::optional<TermPair> onlyIn;
    };

    QList<Renaming> renamings;
    /// These two are by the names that terms have after all renamings.
    QMap<TermPair, Verdict> verdicts;
    QMap<QString, QString> parents;
    /// The labels that lie behind each verdict, which may have been given under earlier names.
    QMultiMap<TermPair, LabelTarget> verdictTargets;
    /// Differs when anything above does.
    std::size_t fingerprint = 0;

    static Edits read(Workspace &workspace);
    /// What a label answers: its field, except that rival names for one term have different fields.
    static QString questionOf(const Label &label);

    /// Whether the user has given a term this name, or accepted an edge of it.
    bool mentions(const QString &term) const;
    /// What an edge of the evidence is called now.
    TermPair renamed(TermPair edge) const;

    // These give the labels that make an edit. Names are normalised, and as they are shown now.

    /// Accepting an edge that is not there adds it.
    QList<Label> judge(const TermPair &edge, Verdict verdict) const;
    /// Accepts the edge, makes it the term's place in the tree, and rejects that to \a oldParent, if any.
    QList<Label> move(const TermPair &edge, const QString &oldParent) const;
    /// If \a name is taken, the two terms become one.
    static QList<Label> rename(const QString &term, const QString &name);
    /// Takes some of the term's \a edges to a new term.
    static QList<Label> split(const QString &term, const QString &name, const QList<TermPair> &edges);
};

LabelTarget edgeTarget(const TermPair &edge);

} // namespace semascope::taxonomy
