#pragma once

#include "ruleextractor.h"
#include "workspace.h"

namespace semascope::translation {

constexpr double MaxRuleBeam = 10;
constexpr int MaxComposedRules = 5;
/// The most source words from which rules are extracted at once.
constexpr std::size_t MaxExtractionWords = 10'000'000;

struct ExtractionRequest
{
    RuleLimits limits;
    /// A trained parser's name; empty for the English one.
    QString parser;
    /// Whether to parse even a corpus that brought its trees.
    bool parsesAnew = false;
    /// Rules with a lower count are not kept.
    double leastCount = 0.05;
    /// How many sentence pairs to use, from the first on; 0 for all.
    int pairs = 0;

    /// What these rules were extracted with.
    static ExtractionRequest of(const Resource &rules);
};

/// Stores the rules of a parallel corpus, in place of any that it has. Links marked wrong are left out.
Resource extractRules(Workspace &workspace, const Resource &parallel, const ExtractionRequest &request,
                      Progress &progress);

/// How the rules were made, and all that was left out, in a few sentences.
QStringList describeExtraction(const Resource &rules);

} // namespace semascope::translation
