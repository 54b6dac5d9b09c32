#include "sentencescores.h"

#include "fluencymodel.h"
#include "parallelwork.h"
#include "sentenceranking.h"
#include "translate.h"

#include <QCryptographicHash>

#include <bit>
#include <cmath>

namespace semascope::fluency {
namespace {

struct KnownWord
{
    BaseModel::Token token;
    std::uint64_t hash = 0;
};

/// FNV-1a. Unlike std::hash it is the same on every system, as what is stored must be.
std::uint64_t hashOfKey(std::string_view key)
{
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const char byte : key)
        hash = (hash ^ std::uint8_t(byte)) * 0x100000001B3U;
    return hash;
}

class SentenceScorer
{
public:
    SentenceScorer(const BaseModel &model, Corpus &corpus, Progress &progress) : m_model(model)
    {
        const StringList &keys = corpus.keys().keys;
        m_words.reserve(keys.size());
        for (std::uint32_t key = 0; key < keys.size(); ++key) {
            progress.throwIfCancelled();
            m_words.push_back({model.token(keys[key]), hashOfKey(keys[key])});
        }
    }

    ScoredSentence score(Corpus &corpus, const TextSpan &span) const
    {
        const Column &keyOfForm = corpus.keys().keyOfForm;
        ScoredSentence scored{.length = span.end - span.begin};
        std::vector<BaseModel::Token> tokens(scored.length + 1);
        for (Position at = span.begin; at < span.end; ++at) {
            const std::uint32_t form = corpus.idAt(Layer::Form, at);
            requireIntact(form < keyOfForm.size());
            const KnownWord &word = m_words[keyOfForm[form]];
            tokens[at - span.begin] = word.token;
            scored.hash = (std::rotl(scored.hash, 23) ^ word.hash) * 0x9E3779B97F4A7C15U;
        }
        for (const float bits : m_model.surprisals(tokens, BaseModel::OwnText::Discount))
            scored.bits += std::min(bits, SentenceRanking::MostBits);
        scored.bits /= float(tokens.size());
        return scored;
    }

private:
    const BaseModel &m_model;
    /// By key.
    std::vector<KnownWord> m_words;
};

std::vector<ScoredSentence> scoreAnew(Corpus &corpus, const BaseModel &model, const Scope::Part &part,
                                      Progress &progress)
{
    constexpr std::uint32_t BlocksPerTask = 16;
    const SentenceScorer scorer(model, corpus, progress);
    std::vector<std::vector<ScoredSentence>> byTask(corpus.blockCount() / BlocksPerTask + 1);
    inParallelRuns(corpus.blockCount(), BlocksPerTask, [&](std::size_t first, std::size_t endBlock) {
        progress.report(qint64(first), corpus.blockCount());
        Workspace reader(corpus.workspace().file());
        Corpus text(reader, corpus.id());
        const Position end = text.blockSpan(std::uint32_t(endBlock - 1)).end;
        std::vector<ScoredSentence> &scores = byTask[first / BlocksPerTask];
        for (Position at = text.blockSpan(std::uint32_t(first)).begin; at < end;) {
            if (const std::uint32_t document = text.documentAt(at); !part.contains(document))
                at = text.documentSpan(document).end;
            else
                at += scores.emplace_back(scorer.score(text, text.sentenceSpan(at))).length;
        }
    });
    std::vector<ScoredSentence> all;
    for (const std::vector<ScoredSentence> &scores : byTask)
        all.insert(all.end(), scores.begin(), scores.end());
    return all;
}

/// By the corpus's contents, since merging gives it another id.
std::string scoresBlobOf(Corpus &corpus)
{
    QCryptographicHash contents(QCryptographicHash::Md5);
    const auto documents = cachedDocuments(corpus.workspace(), corpus.id());
    for (const DocumentInfo &document : *documents)
        contents.addData(document.hash.toLatin1());
    return "scores." + contents.result().toHex().toStdString() + '.' + std::to_string(corpus.size());
}

/// Written last, so that nobody reads what a killed program left.
std::string endMarkOf(const std::string &name)
{
    return name + ".end";
}

void keepScores(Workspace &workspace, const Resource &model, const std::string &name,
                const std::vector<ScoredSentence> &scores)
try {
    // The claim keeps the model from being removed, and another reader from writing the same.
    const std::unique_ptr<QLockFile> claim = workspace.claim(model.id);
    BlobStore blobs(workspace, workspace.resource(model.id).id);
    if (!claim || blobs.partCount(endMarkOf(name)) > 0)
        return;
    workspace.database().run("DELETE FROM blobs WHERE resource = ? AND name = ?", model.id,
                             std::string_view(name));
    blobs.appendArray(name, scores);
    blobs.append(endMarkOf(name), "end");
} catch (const Failure &) {
    // A full disk or a lock only means that they are scored again next time.
}

std::optional<std::vector<ScoredSentence>> readScores(BlobStore &blobs, const std::string &name,
                                                      const Corpus &corpus, const Scope::Part &part)
{
    if (blobs.partCount(endMarkOf(name)) == 0)
        return std::nullopt;
    std::vector<ScoredSentence> chosen;
    Position at = 0;
    for (const ScoredSentence &sentence : blobs.readArray<ScoredSentence>(name)) {
        requireIntact(sentence.length > 0 && sentence.length <= Sentence::MaxWords &&
                      std::isfinite(sentence.bits));
        if (part.documents.empty() || part.contains(corpus.documentAt(at)))
            chosen.push_back(sentence);
        at += sentence.length;
        requireIntact(at <= corpus.size());
    }
    requireIntact(at == corpus.size());
    return chosen;
}

} // namespace

std::vector<ScoredSentence> scoreSentences(Workspace &workspace, const Resource &model,
                                           const Scope::Part &part, Progress &progress)
{
    progress.throwIfCancelled();
    Corpus corpus(workspace, part.corpus.id);
    BlobStore blobs(workspace, model.id);
    const std::string name = scoresBlobOf(corpus);
    if (auto stored = readScores(blobs, name, corpus, part))
        return std::move(*stored);

    const auto base = loadBaseModel(workspace, model, progress);
    progress.beginStage(Tr::tr("Scoring the sentences of %1").arg(part.corpus.name));
    std::vector<ScoredSentence> scores = scoreAnew(corpus, *base, part, progress);
    if (part.documents.empty() && !workspace.file().isReadOnly)
        keepScores(workspace, model, name, scores);
    return scores;
}

} // namespace semascope::fluency
