#pragma once

#include "labelstore.h"
#include "oneclass.h"

namespace semascope::topicality {

/// The kind of label that a document takes: right if it is on the topic.
constexpr auto TopicLabelKind = "topic";

/// A collection with its documents ranked.
struct Topic
{
    CollectionRequest request;
    ClusteringSettings settings;
    std::shared_ptr<const Collection> collection;
    Clustering clustering;

    /// What labels and saved cores call it: the query, or else the scope, and which of its topics it is.
    QString name() const;
    /// It points at the document's first sentence, and so holds for every method, reference and context.
    LabelTarget targetOf(Corpus &corpus, std::uint32_t document) const;

    struct MarkedSentence
    {
        TextSpan span;
        Hits hits;
        Hits topicalWords;
        double weight = 0;
    };
    /// Those of a document that have a hit or a topical word, or else its first; the most topical are first.
    std::vector<MarkedSentence> sentencesOf(Corpus &corpus, std::uint32_t document) const;
    /// The core's words, by how much of its score they make.
    QStringList leadingWords(const std::vector<bool> &isCore, int most) const;
    QStringList topicalWordsOf(std::uint32_t document) const;
};

/// Which of a topic's documents are its core: the first so many, and then whatever the labels say.
struct Core
{
    /// From a number of documents or a percentage such as `30%`; the method's own from an empty text. Throws
    /// a Failure for anything else.
    static std::size_t parseSize(const QString &text, const Clustering &clustering);

    Core(Workspace &workspace, const Topic &topic, std::size_t size);

    enum class Side { Core, Rest };
    /// As a sub-corpus that lists the documents.
    Resource save(Workspace &workspace, const Topic &topic, const QString &name, Side side) const;

    std::size_t count() const { return std::size_t(std::ranges::count(contains, true)); }

    std::size_t cut = 0;
    /// By document.
    std::vector<bool> contains;
    std::vector<Verdict> verdicts;
};

/// The documents from core to outlier, but only those whose labels pass \a marked: see LabelFilter.
Column listDocuments(Workspace &workspace, const Topic &topic, const QString &marked);

} // namespace semascope::topicality
