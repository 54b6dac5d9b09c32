#pragma once

#include "kwic.h"
#include "quantityestimate.h"
#include "taxonomy.h"

namespace semascope::profile {

// The parts of what a workspace knows of a word. Each is found by itself, so that a slow one holds up no
// other. They take the word as headwordOf() gives it, and the scope by its name.

/// Its distributions that have anything, the most telling first; or, for a word with none, its estimates.
struct WordQuantities
{
    static WordQuantities of(Workspace &workspace, const QString &scope, const QString &word,
                             Progress &progress);

    std::vector<quantities::Distribution> measured;
    std::vector<QuantityEstimate> estimated;
};

/// Its place in the taxonomy that the Taxonomy view opens with.
struct WordKin
{
    static WordKin of(Workspace &workspace, const QString &scope, const QString &word, Progress &progress);

    bool isKnown() const { return term != taxonomy::NoTerm; }
    QString definition() const;

    /// Null if the workspace has no is-a pairs.
    std::shared_ptr<const taxonomy::Taxonomy> tree;
    taxonomy::TermId term = taxonomy::NoTerm;
    /// From the parent upward.
    std::vector<taxonomy::TermId> ancestors;
    /// These two begin with the weightiest.
    std::vector<taxonomy::TermId> kinds;
    std::vector<taxonomy::TermId> siblings;
};

/// The kind of the labels that say whether two words are alike.
constexpr auto NeighbourLabelKind = "neighbour";

/// Its nearest words in a space of word vectors.
struct WordNeighbours
{
    struct Entry
    {
        QString word;
        double cosine = 0;
    };

    /// In the first space that has the word, unless a \a space is named.
    static WordNeighbours of(Workspace &workspace, const QString &space, const QString &word,
                             std::size_t count);
    static LabelTarget labelTarget(const QString &word, const QString &neighbour);

    /// Empty if none has the word.
    QString space;
    std::vector<Entry> entries;
};

/// The presupposition triggers that it governs; or, if it is a trigger, the words that govern it.
struct WordTriggers
{
    struct Entry
    {
        QString word;
        /// Of the trigger, without those that are labelled wrong.
        Hits hits;
    };

    static WordTriggers of(Workspace &workspace, const QString &scope, const QString &word);

    bool isTrigger = false;
    /// The commonest first.
    std::vector<Entry> entries;
};

/// All the parts but the sketch, as rows of `word`, `part`, `item`, `value` and `unit`.
Table profileTable(Workspace &workspace, const QString &scope, const QStringList &words, Progress &progress);

} // namespace semascope::profile
