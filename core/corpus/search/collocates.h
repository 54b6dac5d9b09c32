#pragma once

#include "attribute.h"
#include "kwic.h"
#include "scope.h"

namespace semascope {

struct CollocateSettings
{
    Attribute attribute;
    /// Tokens on each side, within the document.
    int before = 5;
    int after = 5;
    int minimumCount = 3;
};

struct Collocate
{
    std::string value;
    /// In the windows around the hits, and in the whole scope.
    qint64 together = 0;
    qint64 frequency = 0;
    qint64 documents = 0;

    double logDice = 0;
    double mutualInformation = 0;
    /// Negative for a word that is rarer near the hits than elsewhere.
    double logLikelihood = 0;
};

/// By falling logDice, without punctuation. A token in two windows counts once. \a hits are in the order of
/// the text.
std::vector<Collocate> findCollocates(Workspace &workspace, const Scope &scope, const Hits &hits,
                                      const CollocateSettings &settings, Progress &progress);

/// Each token that counted towards a collocate, after the hit that it stands near.
std::vector<std::pair<TextSpan, TextSpan>> collocationsOf(Workspace &workspace, const Scope &scope,
                                                          const Hits &hits, const CollocateSettings &settings,
                                                          const std::string &value, Progress &progress);

} // namespace semascope
