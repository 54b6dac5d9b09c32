#pragma once

#include "workspace.h"

namespace semascope {

struct WordVectorRequest
{
    static constexpr int MaxDimensions = 1000;
    static constexpr int MaxWindow = 50;

    QString name;
    /// For Scope::named().
    QString scope;
    int dimensions = 100;
    /// Words on each side that count as context; the nearer, the more.
    int window = 5;
    int minCount = 5;
    /// The most frequent ones are taken.
    int maxWords = 30'000;
    int seed = 1;
};

/// Makes a space from the words of corpora, in order of frequency and with case folded: the truncated SVD of
/// their positive pointwise mutual information with the 10,000 commonest words.
Resource buildWordVectors(Workspace &workspace, const WordVectorRequest &request, Progress &progress);

} // namespace semascope
