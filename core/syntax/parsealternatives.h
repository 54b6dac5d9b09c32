#pragma once

#include "projectivechart.h"

#include <functional>

namespace semascope::syntax {

class Vocabulary;

/// The tags and arcs of all projective parses of a sentence that cost at most \c beam more than the best one.
/// A cost is a negative log probability, less that of the best choice in its place. The names are views into
/// the parser's model, or into the sentence whose own tree this is.
struct ParseAlternatives
{
    struct Tag
    {
        std::string_view upos;
        float cost = 0;
    };

    struct Arc
    {
        int head = Word::Root;
        std::string_view relation;
        /// Of the head and the relation together.
        float cost = 0;
    };

    float beam = 0;
    ProjectiveChart chart;
    /// By word. Arcs from one head stand together.
    std::vector<std::vector<Tag>> tags;
    std::vector<std::vector<Arc>> arcs;

    /// Gives each word's row of relation scores under these heads.
    using LabelScorer = std::function<neural::Tensor(std::span<const int> heads)>;

    static ParseAlternatives fromScores(const Vocabulary &vocabulary, neural::ConstView tagScores,
                                        neural::Tensor arcScores, const LabelScorer &scoreLabels, float beam);
    /// The sentence's own tags and tree. Arcs that cross others are lifted to a higher head.
    static ParseAlternatives fromTree(const Sentence &sentence);
};

} // namespace semascope::syntax
