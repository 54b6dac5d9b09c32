#pragma once

#include "leftout.h"
#include "sentenceranking.h"

namespace semascope::fluency {

/// The kind of label that a sentence takes. Its detail is the nameOf() the sort that was proposed for it.
constexpr auto SentenceLabelKind = "fluency";

enum class Sort : std::uint8_t { Prose, Boilerplate, Junk };

/// For tables and labels, and not translated.
QString nameOf(Sort sort);

/// What counts as boilerplate and as junk. A limit of 0 turns its test off.
struct ScreeningRule
{
    /// A shorter sentence is neither: it is easily repeated by chance, and its mean says little.
    int shortest = 8;
    /// Boilerplate is repeated this often, or is more fluent than this share of the median surprisal.
    int copies = 5;
    double fluent = 0.25;
    /// Junk is more surprising than this multiple of the median.
    double junk = 2;

    /// From the options of a place or a command, which have the members' names. Throws a Failure for a value
    /// that makes no sense.
    static ScreeningRule from(const QMap<QString, QString> &options);
};

/// By corpus.
using LeftOutLists = std::map<ResourceId, std::vector<LeftOut::Entry>>;

/// Stores all the lists, and returns those that would undo it.
LeftOutLists storeLeftOut(Workspace &workspace, LeftOutLists lists);
/// The lists with nothing of \a scope in them.
LeftOutLists listsPuttingBack(Workspace &workspace, const Scope &scope);

/// A ranking's sentences sorted by a rule and then by the user's labels.
class Screening
{
public:
    struct Amount
    {
        qint64 sentences = 0;
        qint64 tokens = 0;
    };

    enum class Listing { Surprising, Fluent, Repeated, Boilerplate, Junk, LeftOut };
    /// In the order of Listing.
    static QStringList listingNames();

    struct Selection
    {
        Listing listing = Listing::Surprising;
        /// If not empty: only sentences with a hit of this query.
        QString query;
        /// The text of a LabelFilter.
        QString marked;
        /// In bits per token; the end is exclusive.
        double from = 0;
        double to = std::numeric_limits<double>::infinity();
    };

    Screening(Workspace &workspace, const Resource &model, Scope scope, const ScreeningRule &rule,
              Progress &progress);

    /// Shared until a label is given or something is left out.
    static std::shared_ptr<const Screening> of(Workspace &workspace, const Resource &model,
                                               const Scope &scope, const ScreeningRule &rule,
                                               Progress &progress);

    const SentenceRanking &ranking() const { return *m_ranking; }
    const ScreeningRule &rule() const { return m_rule; }
    double fluentBits() const { return m_rule.fluent * m_ranking->medianBits(); }
    double junkBits() const { return m_rule.junk * m_ranking->medianBits(); }

    /// These take the number of a wording. The first goes by the rule alone.
    Sort proposed(std::uint32_t wording) const;
    Sort sort(std::uint32_t wording) const { return m_sorts[wording]; }
    bool isLeftOut(std::uint32_t wording) const { return m_isLeftOut[wording]; }

    Amount amount(Sort sort) const { return m_amounts[std::size_t(sort)]; }
    /// What the analyses pass over at present.
    Amount leftOut() const { return m_leftOut; }
    /// Whether that is just the boilerplate and the junk.
    bool isInForce() const { return m_isInForce; }

    /// The numbers of the wordings, in the listing's order.
    Column select(Workspace &workspace, const Selection &selection, Progress &progress) const;
    /// The lists that leave out the boilerplate and the junk. Outside the scope they stay as they are.
    LeftOutLists listsLeavingOut(Workspace &workspace) const;

private:
    void applyLabels(Workspace &workspace);
    bool isListed(std::uint32_t wording, Listing listing) const;

    Scope m_scope;
    ScreeningRule m_rule;
    std::shared_ptr<const SentenceRanking> m_ranking;
    std::vector<Sort> m_sorts;
    std::vector<bool> m_isLeftOut;
    std::array<Amount, 3> m_amounts;
    Amount m_leftOut;
    bool m_isInForce = true;
};

} // namespace semascope::fluency
