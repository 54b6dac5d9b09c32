#pragma once

#include "corpus.h"

namespace semascope {

/// Sentences of one corpus, in their order there.
struct SentenceBatch
{
    ResourceId corpus = 0;
    /// All the sentences of a stretch of the corpus, so that context is at hand. Only the cued ones are sure
    /// to be parsed.
    std::vector<Sentence> sentences;
    /// Where each stands.
    std::vector<SentenceOrigin> origins;
    /// The indices of those that passed this extractor's cue test.
    std::vector<std::size_t> cued;
    /// The documents that the sentences come from, by number.
    QMap<std::uint32_t, DocumentInfo> documents;

    /// Of the words from \a first up to, and without, \a last.
    TextAnchor anchor(std::size_t sentence, std::size_t first, std::size_t last) const
    {
        return anchorOf(documents.value(origins[sentence].document).hash, origins[sentence],
                        sentences[sentence], first, last);
    }
};

/// What an analysis gives the second pass. The const functions are called from several threads at once.
class Extractor
{
public:
    /// Writes what was found. It runs inside the transaction that records the batch as done.
    using Store = std::function<void(Database &)>;

    Extractor() = default;
    Q_DISABLE_COPY_MOVE(Extractor)
    virtual ~Extractor() = default;

    /// SQL that makes the analysis's tables if they do not exist.
    virtual const char *schema() const = 0;
    /// The tables whose rows for a corpus are deleted when it is read anew.
    virtual QStringList tables() const = 0;

    /// Whether a sentence is worth parsing early. It sees only forms, and runs on every sentence, so it must
    /// be fast.
    virtual bool hasCue(const Sentence &sentence) const = 0;
    virtual Store extract(const SentenceBatch &batch) const = 0;
};

} // namespace semascope
