#pragma once

#include "extractor.h"
#include "isagraph.h"
#include "merger.h"
#include "relocation.h"
#include "scope.h"

namespace semascope::taxonomy {

/// The kind of the labels on single sentences.
constexpr auto MatchLabelKind = "hypernym";

/// One sentence's statement that a hyponym is a hypernym.
struct StoredMatch
{
    QString hyponym;
    QString hypernym;
    QString pattern;
    std::uint32_t document = 0;
    TextSpan hyponymSpan;
    TextSpan hypernymSpan;

    /// Points at the hyponym's words, and names the pair.
    LabelTarget labelTarget(Corpus &corpus) const;
};

std::unique_ptr<Extractor> makeHearstExtractor(Workspace &workspace);
PortableFindings portableMatches();
FindingsMerger matchMerger();

bool hasMatches(Workspace &workspace, const Scope &scope);
std::vector<StoredMatch> matchesOf(Workspace &workspace, const Scope &scope, std::string_view hyponym,
                                   std::string_view hypernym);

/// Counts the pairs that at least \a leastPatterns different patterns found, without the sentences that are
/// labelled wrong.
IsaGraph graphOfMatches(Workspace &workspace, const Scope &scope, int leastPatterns, Progress &progress);

} // namespace semascope::taxonomy
