#pragma once

#include "scope.h"

namespace semascope::profile {

/// A word that is like another, and in what way.
struct LikeWord
{
    QString word;
    /// The narrowest class that holds both; empty if there is none.
    QString sharedClass;
    /// From 0, for a class that holds all the candidates, to 1.
    float kinship = 0;
    /// The cosine of their vectors; without vectors, how typically the texts list the two together. From 0
    /// to 1.
    float similarity = 0;

    float likeness() const { return kinship + similarity; }
};

/// The words among which neighbours are sought.
struct Candidates
{
    /// Sorted.
    QStringList words;
    /// These two key what is cached about them.
    QString name;
    qint64 version = 0;
};

/// The \a count candidates that are most like \a word in the workspace's taxonomies and vectors, the likest
/// first. The word itself is not among them.
std::vector<LikeWord> findLikeWords(Workspace &workspace, const Scope &scope, const QString &word,
                                    const Candidates &candidates, std::size_t count, Progress &progress);

} // namespace semascope::profile
