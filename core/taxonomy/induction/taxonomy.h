#pragma once

#include "edits.h"
#include "source.h"

namespace semascope::taxonomy {

enum class LinkStatus : std::uint8_t { Extracted, Inferred, Added, Rejected };
enum class Objection : std::uint8_t { None, User, LowScore, Reversed, Cycle };

/// An edge, and what induction made of it.
struct Link
{
    TermId child = 0;
    TermId parent = 0;
    /// 0 if the evidence does not state it.
    float count = 0;
    /// From 0 to 1.
    float confidence = 1;
    Objection objection = Objection::None;
    bool isAccepted = false;
    /// By the user, where neither the evidence nor a model proposed it.
    bool isAdded = false;

    bool isKept() const { return objection == Objection::None; }
    LinkStatus status() const;
};

/// As in exports: "extracted", "inferred", "added", "rejected".
QString statusKey(LinkStatus status);
QString statusTitle(LinkStatus status);

/// Terms and links, of which those that are kept have no cycle. One kept link of each term is its place in a
/// tree. Terms have the numbers that they have in the source, and those that the user named come after.
class Taxonomy
{
public:
    struct Parts
    {
        std::shared_ptr<const Source> source;
        Edits edits;
        Lexicon terms;
        /// Sorted by child, then by parent.
        std::vector<Link> links;
        /// By term; NoTerm for a root.
        std::vector<TermId> parents;
        std::vector<bool> isMember;
        /// Of links that were renamed: the edges of the source that they stand for.
        QMultiHash<std::pair<TermId, TermId>, std::pair<TermId, TermId>> origins;
    };

    explicit Taxonomy(Parts parts);

    const Source &source() const { return *m_parts.source; }
    const Edits &edits() const { return m_parts.edits; }

    /// One more than the greatest number that a term can have.
    TermId idCount() const { return TermId(m_parts.parents.size()); }
    /// How many terms it has.
    TermId size() const { return m_sizes[top()] - (isTerm(top()) ? 0 : 1); }
    bool isTerm(TermId term) const { return term < m_parts.isMember.size() && m_parts.isMember[term]; }
    std::string_view name(TermId term) const
    {
        return isTerm(term) ? m_parts.terms[term] : std::string_view();
    }
    QString title(TermId term) const;
    /// Without the brackets that tell apart the senses of a lexical database.
    QString shortTitle(TermId term) const;
    /// By its name, its name before it was renamed, or the commonest sense of a word; else NoTerm.
    TermId find(const QString &word) const;
    /// Throws a Failure where find() has no term.
    TermId require(const QString &word) const;
    /// Up to \a count names that start with \a prefix, the weightiest first.
    QStringList complete(const QString &prefix, int count) const;

    /// The only root; or, if there are several, a node above them that is no term.
    TermId top() const { return m_top; }
    TermId parent(TermId term) const { return m_parts.parents[term]; }
    /// The weightiest first.
    std::span<const TermId> children(TermId term) const { return m_children[term]; }
    /// The term's place among its siblings.
    std::uint32_t rank(TermId term) const { return m_ranks[term]; }
    /// Of the term's subtree, itself included.
    TermId subtreeSize(TermId term) const { return m_sizes[term]; }
    std::uint32_t depth(TermId term) const { return m_depths[term]; }
    /// Grows with the subtree and with how often the term is mentioned.
    float weight(TermId term) const { return m_weights[term]; }
    /// From top() down to the term.
    std::vector<TermId> pathTo(TermId term) const;
    bool isUnder(TermId term, TermId ancestor) const;
    /// A term that shows the taxonomy well.
    TermId example() const;

    const std::vector<Link> &links() const { return m_parts.links; }
    std::span<const Link> linksUp(TermId child) const;
    std::vector<const Link *> linksDown(TermId parent) const;
    const Link *link(TermId child, TermId parent) const;
    bool isInTree(const Link &link) const { return parent(link.child) == link.parent; }
    TermPair pairOf(const Link &link) const { return {title(link.child), title(link.parent)}; }
    /// The pairs of the source's terms that the link stands for.
    QList<std::pair<TermId, TermId>> originsOf(const Link &link) const;

    // The labels that make an edit. Each throws a Failure that says why, if the edit cannot be made.

    /// One of the two may be a new term.
    QList<Label> adding(const QString &hyponym, const QString &hypernym) const;
    /// The parent may be a new term.
    QList<Label> moving(TermId term, const QString &newParent) const;
    QList<Label> renaming(TermId term, const QString &newName) const;

    /// The links that pass, as a graph with numbers of its own.
    IsaGraph graphOf(const std::function<bool(const Link &)> &isWanted) const;

private:
    void measureTree();
    /// Of the term that \a word finds, or as a new term would have it.
    QString nameFor(const QString &word) const;

    Parts m_parts;
    TermId m_top = 0;
    std::vector<std::uint32_t> m_firstLink;
    Grouping m_linksByParent;
    Grouping m_children;
    std::vector<TermId> m_sizes;
    std::vector<std::uint32_t> m_depths;
    std::vector<std::uint32_t> m_ranks;
    std::vector<float> m_weights;
};

} // namespace semascope::taxonomy
