#pragma once

#include "kwic.h"
#include "scope.h"

namespace semascope::topicality {

/// Names a collection and the general language that it is held against.
struct CollectionRequest
{
    static constexpr int WholeDocuments = -1;
    static constexpr int UsualContext = 1;

    /// Both for Scope::named().
    QString scope;
    QString against;
    /// If not empty, the collection is the text around the hits.
    QString query;
    /// The sentences on each side of a hit's own.
    int context = UsualContext;

    /// From a number or "document"; the usual one from an empty text. Throws a Failure for anything else.
    static int parseContext(const QString &text);
};

/// Documents as bags of words, and the same words' counts in a reference. Words are folded forms other than
/// punctuation. Sentences that are left out count on neither side, and the reference is taken without the
/// collection's own text.
struct Collection
{
    struct WordCount
    {
        std::uint32_t word = 0;
        std::uint32_t count = 0;
    };

    struct Document
    {
        ResourceId corpus = 0;
        std::uint32_t number = 0;
        /// What is read of it, in order.
        std::vector<TextSpan> spans;
        std::vector<WordCount> counts;
        qint64 length = 0;
    };

    struct WordTotals
    {
        qint64 count = 0;
        qint64 documents = 0;
        qint64 referenceCount = 0;
    };

    /// The request has nothing to compare with.
    class NoReference : public Failure
    {
    public:
        NoReference();
    };

    /// The last one asked for is shared, for as long as its text stays the same.
    static std::shared_ptr<const Collection> of(Workspace &workspace, const CollectionRequest &request,
                                                Progress &progress);
    static Collection ofDocuments(Workspace &workspace, const Scope &scope, const Scope &reference,
                                  Progress &progress);

    /// The word's probability in the reference, where half an occurrence is added so that none is 0.
    double generalShare(std::uint32_t word) const
    {
        return (double(totals[word].referenceCount) + 0.5) / double(referenceLength);
    }
    /// The topicality ratio.
    double ratio(std::uint32_t word) const
    {
        return double(totals[word].count) / double(length) / generalShare(word);
    }
    /// Where a word occurs in the collection, in the order of the text.
    Hits occurrences(Workspace &workspace, std::uint32_t word, Progress &progress) const;
    QString describe() const;

    /// In the order of the text.
    std::vector<Document> documents;
    /// Of the query. Every document has one, so their words are not counted.
    Hits hits;
    /// With those of the reference that are conspicuous by their absence.
    Lexicon words;
    std::vector<WordTotals> totals;
    qint64 length = 0;
    qint64 referenceLength = 0;
};

} // namespace semascope::topicality
