#pragma once

#include "parallelsearch.h"

namespace semascope::translation {

/// Two words that are linked somewhere in a corpus. Neighbouring characters of a script without spaces are
/// one word where they share a link.
struct AlignedWords
{
    std::string source;
    std::string target;
    qint64 count = 0;
    /// Of all the links of the source word, and of the target word.
    double shareOfSource = 0;
    double shareOfTarget = 0;
    Verdict verdict = Verdict::None;
};

/// What makes a pair good enough for a dictionary, unless it has been marked.
struct DictionaryLimits
{
    int count = 2;
    /// The least of both shares.
    double share = 0.1;

    bool accepts(const AlignedWords &words) const;
};

/// Commonest first, and only words with letters. Links that are marked wrong do not count.
std::vector<AlignedWords> countAlignedWords(Workspace &workspace, const Resource &parallel,
                                            Progress &progress);

void readVerdicts(Workspace &workspace, const QString &corpusName, std::span<AlignedWords> pairs);

/// The source words' places.
ParallelHits findAlignedWords(const ParallelCorpus &corpus, std::string_view source, std::string_view target,
                              Progress &progress);

void writeAlignedWords(std::span<const AlignedWords> pairs, TableSink &sink);

} // namespace semascope::translation
