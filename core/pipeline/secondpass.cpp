#include "secondpass.h"

#include "analyses.h"
#include "annotator.h"
#include "layerwriter.h"
#include "leftout.h"
#include "lemmakeys.h"
#include "orderedwork.h"
#include "pairstore.h"
#include "parsedsentence.h"
#include "translate.h"

#include <QThread>

#include <deque>

namespace semascope {
namespace {

using Extractors = std::vector<std::unique_ptr<Extractor>>;

Extractors makeExtractors(Workspace &workspace)
{
    Extractors extractors;
    for (const Analysis &analysis : analyses()) {
        if (analysis.makeExtractor) {
            extractors.push_back(analysis.makeExtractor(workspace));
            workspace.database().execute(extractors.back()->schema());
        }
    }
    return extractors;
}

/// Waits for any other job, so that the window and the command line finish one corpus between them.
std::unique_ptr<QLockFile> claimCorpus(Workspace &workspace, ResourceId corpus, Progress &progress)
{
    std::unique_ptr<QLockFile> claim = workspace.claim(corpus);
    if (claim)
        return claim;
    const QString stage = progress.state().stage;
    progress.beginStage(Tr::tr("Waiting for another job on %1").arg(workspace.resource(corpus).name));
    while (!claim) {
        QThread::msleep(100);
        progress.throwIfCancelled();
        claim = workspace.claim(corpus);
    }
    progress.beginStage(stage);
    return claim;
}

/// One trip through a corpus: with extractors, over the cued sentences; without, over all.
class Sweep
{
public:
    Sweep(Workspace &workspace, ResourceId corpus, const Extractors *extractors, Progress &progress)
        : m_workspace(workspace), m_claim(claimCorpus(workspace, corpus, progress)),
          m_corpus(workspace.resource(corpus)), m_extractors(extractors), m_progress(progress),
          m_layers(workspace, corpus, Layer::Lemma), m_annotator(annotatorOf(workspace, m_corpus)),
          m_leftOut(LeftOut::of(workspace, corpus))
    {
    }

    /// Stops early if the extraction is started over meanwhile.
    void run()
    {
        PassState state = PassState::of(m_corpus);
        std::uint32_t &done = m_extractors ? state.extracted : state.parsed;
        if (m_extractors && done == 0)
            dropEarlierFindings();

        std::deque<Reader> readers;
        while (readers.size() < tasksAhead())
            readers.emplace_back(m_workspace.file(), m_corpus.id);
        OrderedWork<Result> blocks(done, state.blocks, [this, &readers](std::size_t block) {
            return process(readers[block % readers.size()].corpus, std::uint32_t(block));
        });

        while (done < state.blocks) {
            const Result result = blocks.takeNext();
            Transaction transaction(m_workspace.database());
            if (PassState::of(m_workspace.resource(m_corpus.id)).restarts != state.restarts)
                return;
            store(result, done++);
            state.storeIn(m_corpus);
            m_workspace.updateSettings(m_corpus);
            transaction.commit();
            m_progress.report(done, state.blocks);
        }
    }

private:
    struct Reader
    {
        Reader(const WorkspaceFile &file, ResourceId id) : workspace(file), corpus(workspace, id) {}

        Workspace workspace;
        Corpus corpus;
    };

    struct Result
    {
        /// Empty if none of them changed.
        std::vector<Sentence> sentences;
        std::vector<Extractor::Store> findings;
    };

    void dropEarlierFindings()
    {
        for (const std::unique_ptr<Extractor> &extractor : *m_extractors) {
            for (const QString &table : extractor->tables())
                m_workspace.deleteRows(table, m_corpus.id);
        }
    }

    Result process(Corpus &corpus, std::uint32_t block) const
    {
        m_progress.throwIfCancelled();
        SentenceBatch batch{.corpus = corpus.id(), .origins = corpus.sentenceOrigins(block)};
        for (const SentenceOrigin &origin : batch.origins) {
            batch.sentences.push_back(corpus.sentenceAt(origin.position));
            if (m_extractors && !batch.documents.contains(origin.document))
                batch.documents.insert(origin.document, corpus.document(origin.document));
        }

        std::vector<bool> wanted(batch.sentences.size(), m_extractors == nullptr);
        std::vector<std::vector<std::size_t>> cued(m_extractors ? m_extractors->size() : 0);
        for (std::size_t extractor = 0; extractor < cued.size(); ++extractor) {
            for (std::size_t index = 0; index < batch.sentences.size(); ++index) {
                if ((*m_extractors)[extractor]->hasCue(batch.sentences[index]) &&
                    !m_leftOut->contains(batch.origins[index].position)) {
                    cued[extractor].push_back(index);
                    wanted[index] = true;
                }
            }
        }
        std::vector<Sentence *> toParse;
        for (std::size_t index = 0; index < wanted.size(); ++index) {
            if (wanted[index])
                toParse.push_back(&batch.sentences[index]);
        }
        const bool changed = annotateLacking(std::move(toParse), std::bind_front(&Sweep::annotate, this));

        Result result;
        for (std::size_t extractor = 0; extractor < cued.size(); ++extractor) {
            batch.cued = std::move(cued[extractor]);
            if (!batch.cued.empty())
                result.findings.push_back((*m_extractors)[extractor]->extract(batch));
        }
        if (changed)
            result.sentences = std::move(batch.sentences);
        return result;
    }

    /// In pieces, so that cancelling is prompt.
    void annotate(std::span<Sentence> sentences) const
    {
        constexpr std::size_t Piece = 512;
        for (std::size_t first = 0; first < sentences.size(); first += Piece) {
            m_progress.throwIfCancelled();
            m_annotator->annotate(sentences.subspan(first, std::min(Piece, sentences.size() - first)));
        }
    }

    void store(const Result &result, std::uint32_t block)
    {
        std::size_t tokens = 0;
        for (const Sentence &sentence : result.sentences) {
            for (const Word &word : sentence.words)
                m_layers.setAnnotation(tokens++, word);
        }
        m_layers.storeBlock(block, tokens);
        m_layers.storeLexicons();
        for (const Extractor::Store &storeFindings : result.findings) {
            if (storeFindings)
                storeFindings(m_workspace.database());
        }
    }

    Workspace &m_workspace;
    std::unique_ptr<QLockFile> m_claim;
    Resource m_corpus;
    const Extractors *m_extractors;
    Progress &m_progress;
    LayerWriter m_layers;
    std::shared_ptr<const Annotator> m_annotator;
    std::shared_ptr<const LeftOut> m_leftOut;
};

} // namespace

void runSecondPass(Workspace &workspace, const QList<Resource> &corpora, Progress &progress,
                   Extraction extraction)
{
    const Extractors extractors = makeExtractors(workspace);
    // A corpus that has been removed meanwhile counts as done.
    const auto stateOf = [&workspace](const Resource &corpus) {
        const std::optional<Resource> now = workspace.find(corpus.name);
        return now && now->id == corpus.id ? PassState::of(*now) : PassState();
    };
    for (const Resource &corpus : corpora) {
        if (extraction == Extraction::Anew)
            restartExtraction(workspace, corpus.id);
    }
    // A second round is needed only if sentences are left out, or put back, during the first.
    while (!std::ranges::all_of(corpora, &PassState::isComplete, stateOf)) {
        for (const Resource &corpus : corpora) {
            progress.beginStage(Tr::tr("Finding evidence in %1").arg(corpus.name));
            if (!stateOf(corpus).isExtracted())
                Sweep(workspace, corpus.id, &extractors, progress).run();
        }
        for (const Resource &corpus : corpora) {
            progress.beginStage(Tr::tr("Parsing %1").arg(corpus.name));
            if (const PassState state = stateOf(corpus); state.isExtracted() && !state.isComplete())
                Sweep(workspace, corpus.id, nullptr, progress).run();
        }
    }
    LemmaKeys::store(workspace, corpora, progress);
    preferences::storePairCounts(workspace, corpora, progress);
}

} // namespace semascope
