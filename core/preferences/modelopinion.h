#pragma once

#include "preferencemodel.h"
#include "wordsketch.h"

namespace semascope::preferences {

/// What a model adds to one column of a sketch.
struct ModelOpinion
{
    struct Entry
    {
        std::string partner;
        Judgement judgement;
        /// Whether the user finds the pair plausible.
        Verdict verdict = Verdict::None;
    };

    /// One for each of the sketch's columns that is of a selecting relation, and for its first word. Each
    /// list has at most \a count entries. \a marked is for LabelFilter.
    static std::vector<ModelOpinion> on(Workspace &workspace, const WordSketch &sketch,
                                        const PreferenceModel &model, std::size_t count,
                                        const QString &marked, Progress &progress);

    Role role;
    /// Pairs that neither the sketch nor the model has seen and that the model accepts, the likeliest first.
    /// Names are passed over.
    std::vector<Entry> unseen;
    /// Pairs of the sketch that the model refuses, the oddest first.
    std::vector<Entry> odd;
};

/// In a sentence or two: the nouns that this one is like, and what it has in common with them or lacks.
QString describe(const Explanation &explanation, const Dependency &pair, bool isAccepted);

/// A row for each entry, with its reasons. The columns' names are keys.
Table tableOf(const std::vector<ModelOpinion> &opinions, const std::string &word,
              const PreferenceModel &model);

} // namespace semascope::preferences
