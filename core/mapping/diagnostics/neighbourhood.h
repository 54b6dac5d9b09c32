#pragma once

#include "evaluation.h"

#include <QPointF>

namespace semascope::mapping {

/// One query and all that lies around it.
struct Neighbourhood
{
    struct Answer
    {
        VectorRow row = 0;
        /// From 1, in the whole space; 0 if it is left out of the search.
        std::size_t rank = 0;
        float cosine = 0;
        bool isGold = false;
        bool isTraining = false;
        bool isHub = false;
        /// On the local map, where the query is at the origin.
        QPointF position;
    };

    struct TrainingPair
    {
        RowPair pair;
        /// With the query, in the source space.
        float cosine = 0;
    };

    Query query;
    bool isTrainingSource = false;
    /// The nearest, and after them the best gold answer if it is not among them.
    std::vector<Answer> answers;
    /// 0 if there is no gold answer.
    std::size_t goldRank = 0;
    std::vector<TrainingPair> nearestTraining;
    /// The training label that max-margin ranking would now push this query away from, with its s.
    std::optional<ScoredRow> intruder;
    /// The share of the local variance that the map's two axes show.
    double shownVariance = 0;

    static Neighbourhood of(const Inspection &inspection, VectorRow source, std::size_t count);
};

/// A source row that shows the mapping well: a test query whose gold answer is near, with hubs and training
/// labels around it.
VectorRow exampleQuery(const Evaluation &evaluation);

/// The source row that \a label names, \a occurrence counting from 0 among those of one label.
std::optional<VectorRow> findOccurrence(const VectorSpace &space, std::string_view label,
                                        std::size_t occurrence);
std::size_t occurrenceOf(const VectorSpace &space, VectorRow row);

/// The training pairs whose inputs a target word's chimera is the mean of, with the cosines of their labels
/// to it. For a mapping trained without chimeras, those that a chimera of five would be made of.
std::vector<Neighbourhood::TrainingPair> chimeraOf(const Mapping &mapping, VectorRow word);

/// A query that one of two mappings gets right and the other wrong.
struct Change
{
    /// Its places among the queries of each.
    VectorRow before = 0;
    VectorRow after = 0;
    bool isFixed = false;
};

/// Queries are matched by their labels, so the two may start from different spaces.
std::vector<Change> changesBetween(const Evaluation &before, const Evaluation &after);

} // namespace semascope::mapping
