#pragma once

#include "linearmap.h"
#include "nearestindex.h"

#include <array>

namespace semascope::mapping {

/// The values of RetrievalSettings::hubNeighbours that validation tells apart.
inline constexpr std::array TriedHubNeighbours{10, 4};

/// Shares from 0 to 1.
struct ValidationScore
{
    double precision = 0;
    double pollution = 0;
    /// The mean reciprocal rank within the first five, which is steadier than the precision.
    double merit = 0;
};

/// A validation query's likeliest answers, with all that a retrieval's score is made of, so that many
/// settings can be tried for the price of one search.
struct Shortlist
{
    struct Entry
    {
        float cosine = 0;
        /// The mean cosine with the nearest mapped sources, for each of TriedHubNeighbours.
        std::array<float, 2> crowding{};
        float frequencyGap = 0;
        bool isTraining = false;
        bool isGold = false;

        float score(const RetrievalSettings &settings) const;
    };

    std::vector<Entry> entries;
    bool hasTrainingGold = false;
};

ValidationScore scoreShortlists(const std::vector<Shortlist> &lists, const RetrievalSettings &settings);

/// The training penalty that takes away half of the pollution beyond what the gold answers themselves have; 0
/// if there is little. Validation labels are all unseen, so the most precise penalty would be an endless one,
/// which would make the map useless on the things it was trained on.
double halvingPenalty(const std::vector<Shortlist> &lists, const RetrievalSettings &settings);

/// Searches part of the target space for held-out pairs.
class Shortlister
{
public:
    Shortlister(const MappingTask &task, const RowPairs &heldOut, Rows searched, const Projection &target);

    ValidationScore scoreByCosine(const Projection &source) const;
    std::vector<Shortlist> listsWithCrowding(const Projection &source) const;

private:
    std::vector<Shortlist> lists(const Projection &source, std::size_t length,
                                 const DenseMatrix &nearest) const;

    std::shared_ptr<const VectorSpace> m_source;
    std::vector<Query> m_queries;
    std::vector<bool> m_isTraining;
    Rows m_searched;
    DenseMatrix m_candidates;
    NearestIndex m_index;
};

} // namespace semascope::mapping
