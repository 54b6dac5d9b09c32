#pragma once

#include "collection.h"

namespace semascope::topicality {

/// Bekkerman and Crammer's ways of finding the one topic that a core of the documents shares.
enum class Method { TopicAndBackground, CoClustering, Ratio };
/// In the order of Method.
QStringList methodNames();

struct ClusteringSettings
{
    static constexpr int MaxNumber = 9;

    Method method = Method::TopicAndBackground;
    /// A sum over a document's words favours the long ones.
    bool isPerWord = true;
    /// If not empty, the search starts from the documents that have one of these words, between blanks.
    QString towards;
    /// From 1. A later topic starts from the documents that the earlier ones left.
    int number = 1;

    bool operator==(const ClusteringSettings &) const = default;
};

struct Clustering
{
    static Clustering of(const Collection &collection, const ClusteringSettings &settings,
                         Progress &progress);

    /// Those that add most to the \a counts' score, the strongest first.
    Column topicalWords(std::span<const Collection::WordCount> counts, std::size_t most) const;

    /// By document.
    std::vector<double> scores;
    /// The documents, from core to outlier.
    Column order;
    /// How many of them the method would call the core.
    std::size_t suggestedCore = 0;
    /// By word: the log of what an occurrence multiplies the odds of the topic by.
    std::vector<double> weights;
    /// By word: whether it speaks for the topic, and is also rare enough in the reference to be worth
    /// marking.
    std::vector<bool> isTopical;
};

} // namespace semascope::topicality
