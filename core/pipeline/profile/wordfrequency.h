#pragma once

#include "kwic.h"
#include "scope.h"

namespace semascope::profile {

/// How often a word occurs as it is written, and where. These are the hits of the Concordance view.
struct WordFrequency
{
    static constexpr std::size_t SliceCount = 60;

    struct InCorpus
    {
        QString name;
        qint64 hits = 0;
        double perMillion = 0;
    };

    /// One of the equal parts of the scope's text.
    struct Slice
    {
        /// Its run of `hits`.
        std::size_t first = 0;
        std::size_t count = 0;
        /// The corpus at its middle, as an index into the scope's.
        std::size_t corpus = 0;
    };

    static WordFrequency of(Workspace &workspace, const Scope &scope, const QString &word,
                            Progress &progress);

    std::shared_ptr<const Hits> hits;
    double perMillion = 0;
    qint64 documents = 0;
    qint64 allDocuments = 0;
    /// See deviationOfProportions().
    double dispersion = 0;
    std::vector<Slice> slices;
    /// In the order of the scope.
    std::vector<InCorpus> corpora;
};

/// The lemma that the analyses know the word by: "lion" for "Lions", but "building" for "building". It goes
/// by a sample of the word's parsed occurrences, and is the word itself, folded, where there are none.
QString headwordOf(Workspace &workspace, const QString &word, Progress &progress);

/// A word that the workspace has much to say of; empty if it holds no words.
QString exampleWord(Workspace &workspace, const Scope &scope, Progress &progress);

/// Words of the texts that start with \a prefix, and where those are too few, words of the vectors and the
/// taxonomy.
QStringList completeAnyWord(Workspace &workspace, const QString &scope, const QString &prefix, int count);

/// In the order of the text, the first hit of each word in every sentence that has both.
std::vector<std::pair<TextSpan, TextSpan>> sentencesWithBoth(Workspace &workspace, const Scope &scope,
                                                             const QString &first, const QString &second,
                                                             Progress &progress);

} // namespace semascope::profile
