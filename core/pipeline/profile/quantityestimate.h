#pragma once

#include "labeltarget.h"
#include "likewords.h"
#include "quantityevaluation.h"
#include "quantityindex.h"

namespace semascope::profile {

/// The kind of the labels that say whether a word is a fair guide to another's size. One that is labelled
/// wrong is left out of that estimate.
constexpr auto BasisLabelKind = "estimate";

/// A word's distribution as the measurements of its taxonomic and distributional neighbours suggest it.
struct QuantityEstimate
{
    /// Whether what measurements the word itself has count too.
    enum class Own : std::uint8_t { Ignored, Counted };

    struct Basis
    {
        LikeWord like;
        /// What the word suggests, in the estimate's dimension.
        double value = 0;
        /// Of the whole weight.
        double share = 0;
        /// That of the measurements which count most, and how many there are of all.
        quantities::Dimension measured = quantities::Dimension::Length;
        qint64 count = 0;
    };

    static QuantityEstimate of(const quantities::QuantityIndex &index, const QString &word,
                               quantities::Dimension dimension, Progress &progress, Own own = Own::Ignored);

    bool isEmpty() const { return distribution.isEmpty(); }
    /// Whether the neighbours are near enough for the estimate to be shown unasked. Those of a word that has
    /// no such measure, as "freedom" has no mass, are far off.
    bool isTelling() const;
    /// Those that count most.
    QStringList mainWords(std::size_t count = 5) const;
    LabelTarget labelTarget(const QString &neighbour) const;
    /// A row for each of the basis. The columns' names are keys.
    Table table() const;

    /// It has quantiles for values, no observations, and isEstimated set.
    quantities::Distribution distribution;
    /// The weightiest first.
    std::vector<Basis> basis;
    /// The neighbours that are labelled wrong, which have no share.
    std::vector<Basis> rejected;
};

/// Whether the word has no measurements, in one dimension or in any, as opposed to none that pass the filter.
bool isUnmeasured(const quantities::QuantityIndex &index, const QString &word,
                  std::optional<quantities::Dimension> dimension);

/// The estimates that are telling, among those in \a dimensions.
std::vector<QuantityEstimate> tellingEstimates(const quantities::QuantityIndex &index, const QString &word,
                                               std::span<const quantities::Dimension> dimensions,
                                               Progress &progress);

/// For which words a comparison takes an estimate.
enum class EstimateUse : std::uint8_t {
    /// Those with no measurements, and those with too few or too scattered ones to go by alone.
    Weak,
    Missing,
    None,
};

/// The option `estimates`, whose choices are in the order of EstimateUse.
quantities::ObservationFilter::Option estimateOption();

/// Gives each measured distribution back, or an estimate in its place. It refers to \a index and \a progress.
quantities::StandIn estimatesFor(const quantities::QuantityIndex &index, EstimateUse use, Progress &progress);

} // namespace semascope::profile
